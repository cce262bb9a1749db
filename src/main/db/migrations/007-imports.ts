export const imports = [
  'alter table import_batches add column imported_by text',
  "alter table import_batches add column taken_numbers text not null default '[]'",
  'create table import_dismissals (batch_id text primary key not null) strict',

  `create table import_matches (
     layout text not null,
     key text not null,
     field text,
     matched_at text not null,
     primary key (layout, key)
   ) strict`,
];
