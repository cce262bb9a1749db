import { z } from 'zod';
import { craneLineShape, inspectedCraneSchema } from './crane-lines.ts';
import { definitionSchema, type Role } from './definition.ts';
import { upgradedForm, upgradedLine } from './earlier-formats.ts';
import { fieldTypeSchema, readFieldType } from './field-types.ts';
import { proposedRoles } from './proposed-roles.ts';
import { rolesFor, type LineRole } from './roles.ts';
import { wholeTemplate } from './shared-questions.ts';

/** Which step of a ticket a form completes. `inspection` is any form that is neither a JSA nor a DVIR. */
export const templateKindSchema = z.enum(['jsa', 'dvir', 'inspection']);
export type TemplateKind = z.infer<typeof templateKindSchema>;

export const plainLineSchema = z.object({
  id: z.string(),
  label: z.string(),
  // A submission made with a newer app may have a type that this one does not know.
  type: fieldTypeSchema.catch('text'),
  is_required: z.boolean(),
  help_text: z.string().nullable(),
  display_order: z.number(),
  default_value: z.string().nullable(),
  option_source: z.string().nullable(),
  lists_equipment: z.boolean(),
});
export const templateLineSchema = plainLineSchema.extend(craneLineShape);
export type TemplateLine = z.infer<typeof templateLineSchema>;

export const templateNameSchema = z.object({
  id: z.string(),
  name: z.string(),
  version: z.string(),
  kind: templateKindSchema,
});
export type TemplateName = z.infer<typeof templateNameSchema>;

/** A template as it stood when a form was begun. Drafts and submissions each keep their own. */
export const templateSchema = z.preprocess(
  (stored) => upgradedForm(wholeTemplate(stored)),
  templateNameSchema.extend({
    /** Set when a draft is saved. A form without it is from before questions had roles. */
    format: z.literal(3).optional(),
    lines: z.array(z.preprocess(upgradedLine, templateLineSchema)),
    crane: inspectedCraneSchema.optional(),
    /** In a crane's draft: the definition, kept so that the lines can be rebuilt if the crane changes. */
    definition: definitionSchema.optional(),
    /** In a close-out: the report that is signed. */
    report: z.looseObject({}).optional(),
  }),
);
export type Template = z.infer<typeof templateSchema>;

/** A required line that the app itself adds to a form. */
export function plainLine(id: string, label: string, type: TemplateLine['type']): TemplateLine {
  return {
    id,
    label,
    type,
    is_required: true,
    help_text: null,
    display_order: 1000,
    default_value: null,
    option_source: null,
    lists_equipment: false,
  };
}

interface StoredLine extends Omit<
  TemplateLine,
  'id' | 'type' | 'is_required' | 'lists_equipment' | 'role'
> {
  /** Null until the role has been synced from the server. */
  role?: LineRole | null;
  key: string;
  field_type: string;
  is_required: boolean | number;
  lists_equipment: boolean | number;
}

/** Converts a QuickBase template's rows to lines. A line with no role yet gets the proposed one. */
export function toTemplateLines(rows: readonly StoredLine[]): TemplateLine[] {
  const lines = rows.map(toTemplateLine);
  const proposed = proposedRoles(lines);
  const isDated = rows.some(({ role }) => role === 'form_date');
  return lines.map((line, index) => {
    const proposal = proposed.get(line);
    const given = rows[index]?.role ?? (proposal === 'form_date' && isDated ? 'none' : proposal);
    return { ...line, role: rolesForLine(line).find((role) => role === given) };
  });
}

export function rolesForLine({ type, lists_equipment }: TemplateLine): Role[] {
  return type === 'relationship' && !lists_equipment ? [] : rolesFor(type);
}

function toTemplateLine(row: StoredLine): TemplateLine {
  return {
    id: row.key,
    label: row.label,
    type: readFieldType(row.field_type),
    is_required: Boolean(row.is_required),
    help_text: row.help_text,
    display_order: row.display_order,
    default_value: row.default_value,
    option_source: row.option_source,
    lists_equipment: Boolean(row.lists_equipment),
  };
}

export function choicesOf(line: TemplateLine): string[] {
  if (line.type === 'yes_no') return ['Yes', 'No'];
  const choices = splitChoices(line.default_value ?? '').map((choice) => choice.trim());
  return [...new Set(choices.filter((choice) => choice !== ''))];
}

const THOUSANDS = /(?<![\d.]|\d,)[1-9]\d{0,2}(?:,\d{3})+(?!\d|,\d)/g;

/** "1,000 lb, 2,000 lb" is two choices. With no space or unit to go by, "100,200,300" is three. */
function splitChoices(list: string): string[] {
  const inNumbers = [...list.matchAll(THOUSANDS)]
    .map(({ 0: number, index }) => ({ number, start: index, end: index + number.length }))
    .filter(
      ({ number, end }) =>
        /,\s/.test(list) || number.includes(',0') || /^\s*[^\s,]/.test(list.slice(end)),
    );
  const cuts = [...list.matchAll(/,/g)]
    .map(({ index }) => index)
    .filter((at) => !inNumbers.some(({ start, end }) => at > start && at < end));
  return [-1, ...cuts].map((after, index) => list.slice(after + 1, cuts[index]));
}
