import { z } from 'zod';
import { call, nothing } from '../../platform/call.ts';
import { requiredText } from '../../platform/schema/fields.ts';
import { id } from '../../platform/values.ts';
import { TEMPLATE_TABLES } from '../forms/calls.ts';
import { definitionSchema } from '../forms/definition.ts';
import { settledKindSchema } from '../forms/kinds.ts';
import { lineRoleSchema } from '../forms/roles.ts';
import { templateLineSchema } from '../forms/template.ts';

export const editedSchema = z.object({
  id,
  name: z.string(),
  kind: settledKindSchema,
  is_active: z.boolean(),
  /** For a JSA or a DVIR: tickets open this one. A copy of the current template starts with this on. */
  is_current: z.boolean().default(false),
  /** The version that is being edited, or 0 for a new template. */
  from_version: z.int().min(0),
  definition: definitionSchema,
});
export type EditedTemplate = z.infer<typeof editedSchema>;

const listedSchema = z.object({
  id,
  key: z.string(),
  name: z.string(),
  version: z.string(),
  is_active: z.boolean(),
  is_of_cranes: z.boolean(),
  questions: z.number(),
  /** Null once the server has this version. */
  unsent: z.object({ refusal: z.string().nullable() }).nullable(),
});
export type ListedTemplate = z.infer<typeof listedSchema>;

export const templateCalls = {
  /** The templates that are edited in the app, including retired ones. */
  'templates.own': call(nothing, z.array(listedSchema), ['form_templates', 'outbox']),
  /** The names that a new template cannot have. */
  'templates.names': call(nothing, z.array(z.object({ id, name: z.string() })), ['form_templates']),
  /** Makes it the JSA or the DVIR that tickets open. */
  'templates.makeCurrent': call(z.object({ id }), nothing),
  /** The questions of a QuickBase template, by its key. */
  'templates.lines': call(
    z.object({ key: z.string() }),
    z.array(z.object({ id, line: templateLineSchema })),
    ['form_template_lines'],
  ),
  'templates.setRole': call(z.object({ id, role: lineRoleSchema }), nothing),
  /** A QuickBase template is returned as the copy that editing it would make. */
  'templates.get': call(
    z.object({ id }),
    editedSchema.extend({ is_quickbases: z.boolean() }),
    TEMPLATE_TABLES,
  ),
  /** What has been typed and not published. It stays on this computer. */
  'templates.draft': call(z.object({ about: z.string() }), editedSchema.nullable()),
  'templates.drafts': call(nothing, z.array(z.object({ about: z.string(), name: z.string() }))),
  'templates.saveDraft': call(
    z.object({ about: z.string(), template: editedSchema.nullable() }),
    nothing,
  ),
  'templates.publish': call(
    editedSchema.extend({ name: requiredText('Name', 200).entry }),
    nothing,
  ),
};
