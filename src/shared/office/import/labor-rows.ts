// Tells the rows of a price list that are labor, travel charges or an inspection from those that are parts.
import { isForTicket, TIME_KINDS, timeKindSchema } from '../../pay/time-cards/kinds.ts';
import { plain } from '../../platform/search.ts';
import {
  bandSchema,
  itemOf,
  labelOfTime,
  MILEAGE,
  OTHER_LABELS,
  TRIP,
  type Band,
} from '../../sales/prices/items.ts';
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

const LABOR_WORDS = /\b(labou?r|rates?|hourly|per hour|time|hours?)\b/g;
const INSPECTION_WORDS = /\b(inspections?|crane|per|each)\b/g;

const PER_DIEM = /^per.?diem\b/i;

const BAND_WORDS: Record<Band, RegExp> = {
  after_hours: /\b(after[- ]?hours?|over[- ]?time|time and a half|ot|nights?|evenings?)\b/g,
  weekend: /\b(weekends?|saturdays?|sundays?)\b/g,
  holiday: /\bholidays?\b/g,
};
const TRAVEL_CHARGES = [
  { item: MILEAGE, words: /^(truck|vehicle|travel)?(mileage|miles)(charge|fee|rate)?(permile)?$/ },
  { item: TRIP, words: /^(trip|truck)(charge|fee)(pertrip|pervisit)?$/ },
] as const;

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

/** One row can name several bands, as in "Weekend and holiday labor". */
function laborIn(name: string): Service[] {
  const bands = bandSchema.options.filter((band) => plain(name).search(BAND_WORDS[band]) >= 0);
  const withoutBands = bands.reduce(
    (rest, band) => rest.replace(BAND_WORDS[band], ''),
    plain(name),
  );
  const rest = distinctWords(
    withoutBands
      .replace(/\b(and|or|regular|standard|straight)\b/g, '')
      .replace(/\bdriv(e|ing)(?= time| rate| hours)/, 'travel'),
    LABOR_WORDS,
  );
  const isPlainLabor =
    /^(field|service|technician|tech)?$/.test(rest) &&
    (bands.length > 0 ||
      /labou?r|hourly|(regular|standard|straight) (time|rate|hours)/i.test(name));
  const kind = isPlainLabor
    ? 'on_site'
    : timeKindSchema.options.find((one) =>
        TIME_KINDS[one].some((label) => distinctWords(label, LABOR_WORDS) === rest),
      );
  if (kind === undefined || (bands.length > 0 && !isForTicket(kind))) return [];
  return (bands.length > 0 ? bands : [null]).map((band) => ({
    item: itemOf.time(kind, band),
    label: labelOfTime(kind, band),
    sort: 'Labor',
  }));
}

/** None for a part. Unknown labor throws, because otherwise it would be listed and taxed as a part. */
export function servicesIn(
  { cell }: Row,
  inspections: readonly { id: string; name: string }[],
  isHourly: boolean,
): Service[] {
  const names = [cell('part_number'), cell('part_name')].filter(Boolean);
  const sort = keyOf(cell('item_sort'));
  if (PART_SORTS.includes(sort)) return [];
  if (names.some((name) => PER_DIEM.test(name)))
    throw new Error(
      'Technicians record this as an expense. To list it with the parts, give it the Kind "Part".',
    );

  const travel = TRAVEL_CHARGES.find(({ words }) =>
    names.some((name) => words.test(plain(name).replace(/[^a-z]/g, ''))),
  );
  if (travel) return [{ item: travel.item, label: OTHER_LABELS[travel.item], sort: 'Travel' }];
  const [code = '', description = code] = names;
  // The code SHOP is labor beside "Fabrication, per hour", but not beside "Shop supplies".
  const isWork =
    WORK_SORTS.includes(sort) || isHourly || description.toLowerCase().search(LABOR_WORDS) >= 0;
  const isKindOfTime = /^(on.?site|travel|shop|training)\b/i.test(code);
  const labor = [laborIn(description), isWork && isKindOfTime ? laborIn(code) : []].find(
    (found) => found.length > 0,
  );
  if (labor) return labor;
  const inspection = inspections.find(({ name: known }) =>
    names.some(
      (name) =>
        distinctWords(name, INSPECTION_WORDS) === (distinctWords(known, INSPECTION_WORDS) || known),
    ),
  );
  if (inspection)
    return [{ item: itemOf.inspection(inspection.id), label: inspection.name, sort: 'Inspection' }];

  if (
    names.some((name) =>
      /\b(call.?out|service call)\b.*\bmin|\bminimum (charge|hours|call)/i.test(name),
    )
  )
    throw new Error('A call-out minimum is a number of hours. Set it under Prices.');
  if (
    !WORK_SORTS.includes(sort) &&
    !isHourly &&
    !names.some((name) =>
      /\b(labou?r|inspection$|double time|(emergency|premium) rate)/i.test(name),
    )
  )
    return [];
  const known = [
    ...Object.values(TIME_KINDS).flat(),
    ...['After hours', 'Weekend', 'Holiday', OTHER_LABELS[TRIP], OTHER_LABELS[MILEAGE]],
    ...inspections.map(({ name }) => name),
  ];
  throw new Error(
    `"${names.at(-1)}" is none of these: ${known.join(', ')}. To list it with the parts, give it the Kind "Part".`,
  );
}
