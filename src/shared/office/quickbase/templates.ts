// How QuickBase's templates, their lines and their options read as rows of ours.
import { DVIR_TEMPLATE_ID } from '../../inspection/forms/current-templates.ts';
import { readFieldType } from '../../inspection/forms/field-types.ts';
import { kindInName, type SettledKind } from '../../inspection/forms/kinds.ts';
import { proposedRole } from '../../inspection/forms/proposed-roles.ts';
import type { LineRole } from '../../inspection/forms/roles.ts';
import type { TemplateLine } from '../../inspection/forms/template.ts';
import { BUILT_IN_FIELDS } from './app-tables.ts';
import { tableIdSchema, type Mapping } from './mapping.ts';
import type { NamedValues, QuickBaseRecord } from './records.ts';
import { flag, number, required, text } from './typed-values.ts';

const DEFAULT_VERSION = '1.0';
const DEFAULT_ORDER = 999;

interface TemplateRow {
  name: string;
  template_version: string;
  mapped_kind: SettledKind | null;
  named_kind: SettledKind | null;
  is_active: boolean;
}

interface LineRow extends Omit<TemplateLine, 'id' | 'type' | 'role'> {
  template_id: string;
  field_type: string;
  proposed_role: LineRole;
  is_active: boolean;
}

export interface OptionSource {
  tableId: string;
  keyField: number;
  displayField: number;
}

export function readTemplate(
  values: NamedValues<'templates'>,
  recordId: number,
  mapping: Mapping,
): TemplateRow {
  const name = required(text(values.name), 'Name');
  return {
    name,
    template_version: text(values.version) ?? DEFAULT_VERSION,
    mapped_kind: mappedKind(recordId, mapping),
    named_kind: kindInName(name),
    is_active: flag(values.active, 'Active') ?? true,
  };
}

function mappedKind(recordId: number, mapping: Mapping): SettledKind | null {
  if (String(recordId) === DVIR_TEMPLATE_ID) return 'dvir';
  return mapping.inspectionTemplates.includes(recordId) ? 'inspection' : null;
}

export function readTemplateLine(values: NamedValues<'templateLines'>, mapping: Mapping): LineRow {
  const relatedTable = text(values.relatedTable)?.toLowerCase() ?? null;
  if (relatedTable !== null && !tableIdSchema.safeParse(relatedTable).success) {
    throw new Error(`Related Table "${relatedTable}" is not a table id.`);
  }
  const keyField = number(values.relatedKeyField, 'Related Key Field') ?? BUILT_IN_FIELDS.recordId;
  const displayField = number(values.relatedDisplayField, 'Related Display Field') ?? keyField;

  const line = {
    template_id: String(required(number(values.template, 'Related Template'), 'Related Template')),
    label: required(text(values.label), 'Label'),
    field_type: text(values.type) ?? 'text',
    is_required: flag(values.required, 'Required') ?? false,
    help_text: text(values.helpText),
    display_order: number(values.order, 'Display Order') ?? DEFAULT_ORDER,
    default_value: text(values.defaultValue),
    option_source: relatedTable && `${relatedTable}:${keyField}:${displayField}`,
    lists_equipment: relatedTable === mapping.tables.equipment.id,
    is_active: flag(values.active, 'Active') ?? true,
  };
  const role = proposedRole({ ...line, type: readFieldType(line.field_type) });
  return { ...line, proposed_role: role ?? 'none' };
}

export function readOptionSource(name: string): OptionSource {
  const [tableId = '', keyField, displayField] = name.split(':');
  return { tableId, keyField: Number(keyField), displayField: Number(displayField) };
}

export function readOption(
  { keyField, displayField }: OptionSource,
  record: QuickBaseRecord,
): { key: string; label: string } {
  const key = required(text(record[keyField]?.value), `Field ${keyField}`);
  return { key, label: text(record[displayField]?.value) ?? key };
}
