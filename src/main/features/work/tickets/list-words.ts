// A ticket's visits and cranes in words, for a clash or the summary of a change.
import type { CraneToInspect, TicketLists } from '#shared/work/tickets/tables.ts';
import { crewOf, describeVisits } from '#shared/work/visits/visits.ts';
import type { Database } from '#main/db/open.ts';
import { among, idsOf } from '#main/db/search.ts';
import { DISPLAY_NAME } from '#main/features/platform/accounts/names.ts';

export const LIST_LABELS = { visits: 'Visits', cranes: 'Cranes' };
export type ListName = keyof typeof LIST_LABELS;

export async function describeList(
  db: Database,
  name: ListName,
  { visits, cranes }: Partial<TicketLists>,
): Promise<string> {
  if (name === 'cranes') return describeCranes(db, cranes ?? []);
  const people = await db
    .selectFrom('profiles')
    .select(['id', DISPLAY_NAME.as('name')])
    .where(among('id', crewOf(visits ?? [])))
    .execute();
  return describeVisits(visits ?? [], new Map(people.map((person) => [person.id, person.name])));
}

/** Such as "Frequent Inspection: 1, 2; Periodic Inspection: 3". */
async function describeCranes(db: Database, listed: CraneToInspect[]): Promise<string> {
  const cranes = await db
    .selectFrom('equipment')
    .select(['id', 'unit_number'])
    .where(among('id', idsOf(listed)))
    .execute();
  const numberOf = new Map(cranes.map(({ id, unit_number }) => [id, unit_number]));
  const templates = await db.selectFrom('form_templates').select(['key', 'name']).execute();

  const groups = [...Map.groupBy(listed, ({ template_id }) => template_id)].map(([key, group]) => {
    const name = templates.find((template) => template.key === key)?.name ?? 'Inspection';
    const numbers = group
      .map(({ id }) => numberOf.get(id) ?? 'a crane')
      .sort((left, right) => left.localeCompare(right, 'en', { numeric: true }));
    return `${name}: ${numbers.join(', ')}`;
  });
  return groups.sort().join('; ') || 'No cranes';
}
