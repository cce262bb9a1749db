/**
 * Names that differ only in case or spacing look the same in a list.
 * The server has this rule too, as `private.plain_name`. forms-agreement.test.ts checks that they agree.
 */
export function isSameName(one: string, other: string): boolean {
  const plain = (name: string): string => name.trim().replace(/\s+/g, ' ').toLowerCase();
  return plain(one) === plain(other);
}

interface Named {
  id: string;
  name: string;
}

/** A template that already has the same name as another may keep it. */
export function findNameProblem({ id, name }: Named, all: readonly Named[]): string | null {
  const holders = all.filter((template) => isSameName(template.name, name));
  const [holder] = holders;
  return holder === undefined || holders.some((template) => template.id === id)
    ? null
    : `There is already a template named "${holder.name}". Give this one another name.`;
}
