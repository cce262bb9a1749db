// No foreign keys: a child can be pulled before its parent.
export function pulledTable(name: string, columns: string): string {
  return `create table ${name} (
    id text primary key not null,
    version integer not null,
    generation integer not null default 0,
    is_removed integer not null default 0,
    ${columns}
  ) strict`;
}
