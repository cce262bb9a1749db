// Reads QuickBase values as people enter them. A value that cannot be read throws an error that names it.
import { format, isValid, parse } from 'date-fns';
import { lettersOf } from '../../inspection/forms/field-types.ts';
import { calendarDate } from '../../platform/values.ts';

// For a date that was typed into a text field. Numbers alone are read the US way, month first.
const DATE_SPELLINGS = [
  'M/d/yy',
  'M/d/yyyy',
  'yyyy/M/d',
  'MMMM/d/yyyy',
  'd/MMMM/yy',
  'd/MMMM/yyyy',
];

export function text(value: unknown): string | null {
  if (Array.isArray(value)) return text(value.map(text).filter(Boolean).join(', '));
  if (typeof value !== 'string' && typeof value !== 'number' && typeof value !== 'boolean') {
    return null;
  }
  return String(value).toWellFormed().replaceAll('\0', '').trim() || null;
}

export function required<Value>(value: Value | null, label: string): Value {
  if (value === null) throw new Error(`${label} is blank.`);
  return value;
}

export function number(value: unknown, label: string): number | null {
  const typed = text(value);
  if (typed === null) return null;
  if (!Number.isFinite(Number(typed))) throw new Error(`${label} "${typed}" is not a number.`);
  return Number(typed);
}

export function date(value: unknown, label: string): string | null {
  const typed = text(value);
  if (typed === null) return null;
  const exact = calendarDate.safeParse(typed.slice(0, 10));
  if (exact.success) return exact.data;

  const parts = typed.replace(/[\s,./-]+/g, '/');
  const found = DATE_SPELLINGS.map((spelling) => parse(parts, spelling, new Date(2030, 0))).find(
    (candidate) => isValid(candidate) && candidate.getFullYear() >= 1900,
  );
  if (found === undefined) throw new Error(`${label} "${typed}" is not a date.`);
  return format(found, 'yyyy-MM-dd');
}

/** The choice that has `value` among its spellings, whatever the case, spacing and punctuation. */
export function choice<Choice extends string>(
  value: unknown,
  label: string,
  spellings: Record<Choice, string[]>,
): Choice | null {
  const typed = text(value);
  if (typed === null) return null;

  const reduce = (word: string): string => lettersOf(word) || word;
  const choices = Object.keys(spellings) as Choice[];
  const found = choices.find((key) => spellings[key].map(reduce).includes(reduce(typed)));
  if (found === undefined) {
    const known = choices.map((key) => spellings[key][0]).join(', ');
    throw new Error(`${label} "${typed}" is not one of: ${known}.`);
  }
  return found;
}

export function flag(value: unknown, label: string): boolean | null {
  const answer = choice(value, label, {
    yes: ['Yes', 'y', 'true', '1', 'x', 'active', 'required'],
    no: ['No', 'n', 'false', '0', 'inactive', 'optional'],
  });
  return answer === null ? null : answer === 'yes';
}

/** Undefined for a field that the company does not have, so that the app's own value stays. */
export function textIfMapped(value: unknown): string | null | undefined {
  return value === undefined ? undefined : text(value);
}
