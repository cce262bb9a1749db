// Whether one of a company's fields can stand for one of ours.
import {
  BUILT_IN_FIELDS,
  DIRECTIONS,
  type FieldDefinition,
  type FieldKind,
  type TableName,
} from './app-tables.ts';
import type { Survey, SurveyedField, SurveyedTable } from './survey.ts';

const TEXT_TYPES = ['text', 'text-multi-line', 'text-multiple-choice', 'email', 'multitext'];
const NUMBER_TYPES = ['numeric', 'recordid'];

/** QuickBase's types that hold what each kind of ours needs. */
const FITTING_TYPES: Record<FieldKind, string[]> = {
  text: [...TEXT_TYPES, ...NUMBER_TYPES, 'address'],
  'text-multi-line': ['text', 'text-multi-line'],
  numeric: NUMBER_TYPES,
  date: ['date', 'text'],
  timestamp: ['timestamp', 'datetime'],
  checkbox: ['checkbox', 'text', 'text-multiple-choice'],
  file: ['file'],
};

/** Added to a new field's label when the table already has that label on a field of another type. */
const OUR_MARK = ' (Portal)';

export function isNamed(label: string, names: readonly string[]): boolean {
  const reduce = (name: string): string =>
    name
      .replace(OUR_MARK, '')
      .toLowerCase()
      .replace(/[^\p{L}\d#]/gu, '');
  return names.map(reduce).includes(reduce(label));
}

export function labelsOf({ label, also = [] }: FieldDefinition): string[] {
  return [label, ...also];
}

/** A reference field needs the same kind as the key that it refers to. */
export function kindOf({ kind, refersTo }: FieldDefinition, { tables }: Survey): FieldKind {
  const parent = refersTo === undefined ? null : tables[refersTo as TableName];
  const key = parent?.fields.find(({ id }) => id === parent.keyFieldId);
  return key === undefined || NUMBER_TYPES.includes(key.type) ? kind : 'text';
}

export function hasFittingType(
  field: SurveyedField,
  wanted: FieldDefinition,
  survey: Survey,
): boolean {
  return (wanted.unique ? ['text'] : FITTING_TYPES[kindOf(wanted, survey)]).includes(field.type);
}

/** Null for a field that takes a plain value. */
export function whyUnwritable({ id, mode, type, isAppendOnly }: SurveyedField): string | null {
  if (id === BUILT_IN_FIELDS.recordId) return "QuickBase's own number";
  if (mode !== '') return `a ${mode}`;
  if (isAppendOnly) return 'an append-only log';
  return { multitext: 'a multi-select', address: 'an address in parts' }[type] ?? null;
}

export function mustBeWritable(table: TableName, name: string): boolean {
  return (
    DIRECTIONS[table] === 'out' || name === 'key' || (table === 'assignments' && name === 'status')
  );
}

/** A new field is blank or unchecked on every existing record, so it cannot supply data that the app reads. */
export function canBeCreated(
  table: TableName,
  name: string,
  surveyed: SurveyedTable | null,
): boolean {
  return !surveyed?.records || DIRECTIONS[table] === 'out' || name === 'key';
}

export function freeLabel(label: string, taken: readonly string[]): string {
  const isTaken = taken.some((other) => other.toLowerCase() === label.toLowerCase());
  return isTaken ? freeLabel(label + OUR_MARK, taken) : label;
}
