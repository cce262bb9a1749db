import {
  QUICKBASE_TABLES,
  TABLE_NAMES,
  type FieldDefinition,
  type FieldKind,
  type TableName,
} from '../../src/shared/quickbase/app-tables.ts';
import type { Mapping } from '../../src/shared/quickbase/mapping.ts';
import type { RealmField, RealmSchema } from './realm.ts';

const TEXT_TYPES = [
  'text',
  'text-multi-line',
  'text-multiple-choice',
  'email',
  'multitext',
  'numeric',
  'recordid',
];

/** QuickBase's types that hold what each kind of ours needs. */
const FITTING_TYPES: Record<FieldKind, string[]> = {
  text: TEXT_TYPES,
  'text-multi-line': ['text', 'text-multi-line'],
  numeric: ['numeric', 'recordid'],
  date: ['date', 'text'],
  timestamp: ['timestamp', 'datetime'],
  checkbox: ['checkbox', 'text', 'text-multiple-choice'],
  file: ['file'],
};

const WRITTEN_TABLES: TableName[] = ['assignments', 'submissionHeaders', 'submissionLines'];

export function definitionsOf(table: TableName): [string, FieldDefinition][] {
  return Object.entries<FieldDefinition>(QUICKBASE_TABLES[table]);
}

export function isSameLabel(left: string, right: string): boolean {
  return left.trim().toLowerCase() === right.trim().toLowerCase();
}

/** One line for each way in which the realm is not what the mapping says. */
export async function findMismatches(realm: RealmSchema, mapping: Mapping): Promise<string[]> {
  const mismatches: string[] = [];
  for (const table of TABLE_NAMES) {
    const { id, fields: ids } = mapping.tables[table];
    const fields = await realm.fields(id);
    if (fields === null) {
      mismatches.push(`${table}: there is no table ${id}.`);
      continue;
    }

    for (const [name, definition] of definitionsOf(table)) {
      const fieldId = (ids as Record<string, number>)[name];
      const field = fields.find((candidate) => candidate.id === fieldId);
      const faults = field ? faultsOf(field, definition, table, fields) : ['does not exist'];
      mismatches.push(
        ...faults.map((fault) => `${table}.${name}: field ${fieldId} of ${id} ${fault}.`),
      );
    }
  }
  return mismatches;
}

function faultsOf(
  field: RealmField,
  wanted: FieldDefinition,
  table: TableName,
  fields: RealmField[],
): string[] {
  const faults: string[] = [];
  const isKey = wanted.unique && WRITTEN_TABLES.includes(table);
  if (!(isKey ? ['text'] : FITTING_TYPES[wanted.kind]).includes(field.fieldType)) {
    faults.push(`is of type ${field.fieldType}, not ${wanted.kind}`);
  }
  if (wanted.unique && !field.unique) faults.push('is not unique');
  if (field.mode !== '' && WRITTEN_TABLES.includes(table))
    faults.push(`is a ${field.mode}, which cannot be written`);

  // A company may label its fields as it likes. Only a better match shows that an id is wrong.
  const namesake = fields.find(({ label }) => isSameLabel(label, wanted.label));
  if (namesake !== undefined && !isSameLabel(field.label, wanted.label)) {
    faults.push(`is "${field.label}", while "${wanted.label}" is field ${namesake.id}`);
  }
  return faults;
}
