// What adopting an app would create in it, and which of its fields would be written from then on.
import {
  definitionsOf,
  DIRECTIONS,
  TABLE_LABELS,
  TABLE_NAMES,
  type FieldKind,
  type TableName,
} from './app-tables.ts';
import { freeLabel, kindOf, whyUnwritable } from './field-types.ts';
import { chosenField } from './proposal.ts';
import { CREATE, type Choices, type Survey, type SurveyedField } from './survey.ts';

export interface PlannedField {
  name: string;
  ourLabel: string;
  /** The field's label in QuickBase. */
  label: string;
  kind: FieldKind;
  /** Undefined for one that is to be created. */
  existing: SurveyedField | undefined;
  isWritten: boolean;
  becomesUnique: boolean;
}

export interface PlannedTable {
  table: TableName;
  /** The table's name in QuickBase. */
  name: string;
  isNew: boolean;
  fields: PlannedField[];
}

export function planOf(survey: Survey, { tables }: Choices): PlannedTable[] {
  return TABLE_NAMES.map((table) => {
    const surveyed = survey.tables[table];
    const labels = surveyed?.fields.map(({ label }) => label) ?? [];
    const fields = definitionsOf(table).flatMap(([name, wanted]): PlannedField[] => {
      const existing = chosenField(survey, tables, table, name);
      if (existing === undefined && tables[table].fields[name] !== CREATE) return [];
      return [
        {
          name,
          existing,
          ourLabel: wanted.label,
          label: existing?.label ?? freeLabel(wanted.label, labels),
          kind: kindOf(wanted, survey),
          isWritten: DIRECTIONS[table] !== 'in' && !(existing && whyUnwritable(existing)),
          becomesUnique: wanted.unique === true && !existing?.isUnique,
        },
      ];
    });
    const name =
      surveyed?.name ??
      freeLabel(
        TABLE_LABELS[table],
        survey.listed.map((listed) => listed.name),
      );
    return { table, name, isNew: surveyed === null, fields };
  });
}

export function describeCreations({ name, isNew, fields }: PlannedTable): string[] {
  return [
    ...(isNew ? [`Create the table "${name}"`] : []),
    ...fields.flatMap(({ label, kind, existing, becomesUnique }) => [
      ...(existing ? [] : [`Create the ${kind} field "${label}" in "${name}"`]),
      ...(becomesUnique ? [`Make "${label}" in "${name}" unique`] : []),
    ]),
  ];
}
