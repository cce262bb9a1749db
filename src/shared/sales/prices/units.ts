// The unit that a price is for, as people write it.
import { refuse } from '../../platform/errors.ts';
import { plain } from '../../platform/search.ts';
import { MILEAGE } from './items.ts';

/** `unit` is null for a part that is counted. `count` is how many of them the price is for. */
export interface PriceUnit {
  unit: string | null;
  count: number;
}

const EACH = ['', 'ea', 'each', 'pc', 'pcs', 'piece', 'pieces', 'unit', 'units', 'item'];
const SPELLINGS = {
  ft: ['ft', 'foot', 'feet', 'lf', 'lin ft', 'linear foot', 'linear ft', "'"],
  m: ['m', 'meter', 'meters', 'metre', 'metres', 'mtr'],
  in: ['in', 'inch', 'inches'],
  lb: ['lb', 'lbs', 'pound', 'pounds'],
  gal: ['gal', 'gallon', 'gallons'],
  hour: ['h', 'hr', 'hrs', 'hour', 'hours', 'hourly'],
  mile: ['mi', 'mile', 'miles'],
  pair: ['pr', 'pair', 'pairs'],
  box: ['bx', 'box', 'boxes'],
};
const COUNTS: Record<string, number> = { c: 100, hundred: 100, thousand: 1000 };

/** Only hundreds and thousands are divided out. Any other count is a package, such as "5 gal pail", and names the unit. */
export function readUnit(typed: string): PriceUnit {
  const words = plain(typed)
    .replace(/^(\/|per\b)|\.(?!\d)/g, '')
    .trim();
  if (COUNTS[words]) return { unit: null, count: COUNTS[words] };
  const [, count = '1', name = ''] = /^(?:(1|100|1,?000)(?![\d.,/]))? *(.*)$/s.exec(words) ?? [];
  const known = Object.entries(SPELLINGS).find(([, spellings]) => spellings.includes(name))?.[0];
  if (EACH.includes(name) || known)
    return { unit: known ?? null, count: Number(count.replace(',', '')) };
  return { unit: /^\d+$/.test(words) ? `pack of ${words}` : words, count: 1 };
}

/** Splits "$4.10/ft" or "12.50 per 100". A word with no "per" is a unit only if it is a usual one. */
export function splitUnit(typed: string): { figure: string; unit: string | null } {
  const [, figure = '', joint, unit = ''] =
    /^(.*?\d(?: *(?:USD|\$))?) *(\/|\b(?:per|an?) )? *((?<=\/ *|per +)\d.*|[a-z'].*)$/i.exec(
      typed.trim(),
    ) ?? [];
  const isUsual = [...EACH, ...Object.values(SPELLINGS).flat()].includes(
    plain(unit).replace('.', ''),
  );
  const isFraction = joint === '/' && /^\d+$/.test(unit) && !/^10+$/.test(unit);
  return unit !== '' && (joint || isUsual) && !isFraction
    ? { figure, unit }
    : { figure: typed, unit: null };
}

/** Refuses a price for another unit than its item is counted in. */
export function checkUnit(
  item: string,
  { unit, count }: PriceUnit,
  part: { unit: string | null } | null | undefined,
): void {
  const counted = part ? part.unit : unitOfService(item);
  const isFitting =
    unit === counted || (!part && (unit === null || counted === null) && unit !== 'hour');
  if (isFitting && count === 1) return;
  const wanted = counted === null ? 'for each one' : `per ${counted}`;
  refuse(
    'price',
    `That price is per ${[count > 1 && count, unit ?? 'piece'].filter(Boolean).join(' ')}, but this is priced ${wanted}.`,
  );
}

export function unitOfService(item: string): string | null {
  if (item.startsWith('time:')) return 'hour';
  return item === MILEAGE ? 'mile' : null;
}
