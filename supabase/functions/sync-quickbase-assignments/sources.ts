import {
  BUILT_IN_FIELDS,
  type TableName,
} from '../../../src/shared/office/quickbase/app-tables.ts';
import { fieldIdsOf, type Mapping } from '../../../src/shared/office/quickbase/mapping.ts';
import {
  fromRecord,
  recordIdOf,
  type NamedValues,
  type QuickBaseRecord,
} from '../../../src/shared/office/quickbase/records.ts';
import {
  readOption,
  readOptionSource,
  readTemplate,
  readTemplateLine,
} from '../../../src/shared/office/quickbase/templates.ts';
import { flag, required, text } from '../../../src/shared/office/quickbase/typed-values.ts';
import { readAssignment } from './assignment-fields.ts';
import { readJob } from './job-fields.ts';

type Row = object;
type Report = (problem: string) => void;

/** A QuickBase table, and how its records become rows of one of ours. */
export interface Source {
  name: string;
  tableId: string;
  fieldIds: number[];
  keyField?: number;
  /** The table that its records belong to, and the field that says to which record. */
  parent?: Source;
  parentField?: number;
  target: string;
  /** The settings that `toRow` depends on. When they change, every record is read again. */
  settings: string;
  /** What people know the record by, for an error about it. */
  nameOf(record: QuickBaseRecord): string | null;
  /** Throws if the record is unusable. If only part of it is, calls `report` and returns the rest. */
  toRow(record: QuickBaseRecord, report: Report): Row;
}

/** In the order of reading: what a ticket refers to comes before the ticket. */
export function mappedSources(mapping: Mapping): Source[] {
  const settings = JSON.stringify(mapping);

  function source<Table extends TableName>(
    name: Table,
    target: string,
    toRow: (values: NamedValues<Table>, record: QuickBaseRecord, report: Report) => Row,
  ): Source {
    const table = mapping.tables[name];
    return {
      name,
      target,
      tableId: table.id,
      keyField: table.keyField,
      fieldIds: [
        BUILT_IN_FIELDS.created,
        table.keyField ?? [],
        Object.values(fieldIdsOf(table)),
      ].flat(),
      settings,
      nameOf(record) {
        const values: Record<string, unknown> = fromRecord(table, record);
        return text(values.number) ?? text(values.name ?? values.title ?? values.label);
      },
      toRow: (record, report) => toRow(fromRecord(table, record), record, report),
    };
  }

  const { tables } = mapping;
  const jobs = source('jobs', 'jobs', (values) => ({
    ...readJob(values),
    portal_key: text(values.key),
  }));
  const lines = source('templateLines', 'form_template_lines', (values) =>
    readTemplateLine(values, mapping),
  );
  const templates = source('templates', 'form_templates', (values, record) =>
    readTemplate(values, recordIdOf(record), mapping),
  );
  const assignments = source('assignments', 'service_tickets', (values, record, report) => ({
    ...readAssignment(values, mapping, report),
    portal_key: text(values.key),
    created_at: record[BUILT_IN_FIELDS.created]?.value,
  }));

  return [
    source('employees', 'employees', (values) => ({
      employee_id: required(text(values.employeeId), 'Employee ID'),
      full_name: text(values.name) ?? '',
      email: text(values.email)?.toLowerCase() ?? null,
      is_active: flag(values.active, 'Active') ?? true,
    })),
    jobs,
    source('equipment', 'equipment', (values) => ({
      unit_number: required(text(values.unitNumber), 'Unit Number'),
      name: text(values.name) ?? '',
      kind: /truck|crane/.exec(text(values.kind)?.toLowerCase() ?? '')?.[0] ?? 'other',
      serial_number: text(values.serialNumber),
      is_active: flag(values.active, 'Active') ?? true,
    })),
    // Lines first, so that no device sees a new template without its questions.
    {
      ...lines,
      ...(tables.templates.keyField && {
        parent: templates,
        parentField: tables.templateLines.fields.template,
      }),
    },
    templates,
    { ...assignments, parent: jobs, parentField: tables.assignments.fields.job },
  ];
}

/** The records that a relationship line chooses among. */
export function optionSource(name: string): Source {
  const source = readOptionSource(name);
  return {
    name,
    tableId: source.tableId,
    fieldIds: [source.keyField, source.displayField],
    target: 'relationship_options',
    settings: name,
    nameOf: (record) => text(record[source.displayField]?.value),
    toRow: (record) => ({ ...readOption(source, record), option_source: name }),
  };
}
