// Tells the rows of a price list that are labor or an inspection from those that are parts.
import { TIME_KINDS, timeKindSchema } from '../../pay/time-cards/kinds.ts';
import { plain } from '../../platform/search.ts';
import { itemOf, labelOfTime } from '../../sales/prices/items.ts';
import { keyOf } from './cells.ts';
import type { Row } from './row.ts';

const PART_SORTS = [
  'Part',
  'Parts',
  'Material',
  'Materials',
  'Inventory',
  'Inventory Part',
  'Non-inventory Part',
  'Non-inventory',
].map(keyOf);
const WORK_SORTS = [
  'Labor',
  'Labour',
  'Time',
  'Rate',
  'Service',
  'Services',
  'Inspection',
  'Inspections',
].map(keyOf);

const LABOR_WORDS = /\b(labou?r|rates?|hourly|per hour|time)\b/g;
const INSPECTION_WORDS = /\b(inspections?|crane|per|each)\b/g;

export interface Service {
  item: string;
  label: string;
  sort: string;
}

/** Removes the words that all labor or inspection rows share: "Labor - On-site (per hour)" becomes "onsite". */
function distinctWords(name: string, usualWords: RegExp): string {
  return plain(name)
    .replace(usualWords, '')
    .replace(/[^a-z0-9]/g, '');
}

/** Null for a part. Unknown labor throws, because otherwise it would be listed and taxed as a part. */
export function serviceIn(
  { cell }: Row,
  inspections: readonly { id: string; name: string }[],
): Service | null {
  const names = [cell('part_number'), cell('part_name')].filter(Boolean);
  const sort = keyOf(cell('item_sort'));
  if (PART_SORTS.includes(sort)) return null;
  const isNamed = (candidate: string, usualWords: RegExp): boolean =>
    names.some(
      (name) =>
        distinctWords(name, usualWords) === (distinctWords(candidate, usualWords) || candidate),
    );

  const isPlainLabor =
    /^(field|standard|regular|straight)?$/.test(distinctWords(names.at(-1) ?? '', LABOR_WORDS)) &&
    /labou?r/i.test(names.join());
  const kind =
    timeKindSchema.options.find((one) =>
      TIME_KINDS[one].some((name) => isNamed(name, LABOR_WORDS)),
    ) ?? (isPlainLabor ? 'on_site' : null);
  if (kind) return { item: itemOf.time(kind), label: labelOfTime(kind), sort: 'Labor' };
  const inspection = inspections.find(({ name }) => isNamed(name, INSPECTION_WORDS));
  if (inspection)
    return { item: itemOf.inspection(inspection.id), label: inspection.name, sort: 'Inspection' };

  if (!WORK_SORTS.includes(sort) && !names.some((name) => /\b(labou?r|inspection$)/i.test(name)))
    return null;
  const known = [...Object.values(TIME_KINDS).flat(), ...inspections.map(({ name }) => name)];
  throw new Error(
    `"${names.at(-1)}" is none of these: ${known.join(', ')}. To list it with the parts, give it the Kind "Part".`,
  );
}
