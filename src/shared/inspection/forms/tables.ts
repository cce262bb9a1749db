import { z } from 'zod';
import { defineTable } from '../../platform/schema/table.ts';
import { instant } from '../../platform/values.ts';
import { stepKindSchema } from './current-templates.ts';
import { definitionSchema, type Definition } from './definition.ts';
import { settledKindSchema } from './kinds.ts';
import { lineRoleSchema } from './roles.ts';
import { SHIPPED } from './shipped/index.ts';
import { plainLineSchema, templateKindSchema } from './template.ts';

const OF_A_TEMPLATE = {
  /** The id that forms and addresses use for the template. It never changes. */
  key: z.string(),
  /** Null for a template that was made in the app. */
  quickbase_record_id: z.number().nullable(),
  is_active: z.boolean(),
  deleted_at: instant.nullable(),
};

// A kind that this app does not know does not count as a ticket's JSA or DVIR.
export const templateKind = templateKindSchema.catch('inspection');
export const settledKind = settledKindSchema.nullable().catch(null);

export const templatesTable = defineTable('form_templates', {
  audience: { of: 'everyone' },
  columns: {
    ...OF_A_TEMPLATE,
    name: z.string(),
    template_version: z.string(),
    kind: templateKind,
    settled_kind: settledKind,
    /** Set if the office chose it as the JSA or DVIR that tickets open. It applies while the template is active and of that kind. */
    chosen_as: stepKindSchema.nullable().catch(null),
    /** The published definition of a template that was made in the app. Read it with `definitionOf`. */
    definition: z.looseObject({}).nullable().catch(null),
  },
});

/** Undefined for a QuickBase template. */
export function definitionOf({
  key,
  definition,
}: Pick<z.infer<typeof templatesTable.row>, 'key' | 'definition'>): Definition | undefined {
  return definition === null ? SHIPPED[key] : definitionSchema.safeParse(definition).data;
}

export const templateLinesTable = defineTable('form_template_lines', {
  audience: { of: 'everyone' },
  columns: {
    ...plainLineSchema.omit({ id: true, type: true }).shape,
    ...OF_A_TEMPLATE,
    /** Its template's key. */
    template_id: z.string(),
    field_type: z.string(),
    /** Proposed once, from the question's wording. After that, only the office changes it. */
    role: lineRoleSchema.nullable().catch('none'),
  },
});

export const optionsTable = defineTable('relationship_options', {
  audience: { of: 'everyone' },
  columns: {
    option_source: z.string(),
    quickbase_record_id: z.number(),
    key: z.string(),
    label: z.string(),
    deleted_at: instant.nullable(),
  },
});
