import { z } from 'zod';
import { call, nothing } from '../call.ts';
import { requiredText } from '../declare/fields.ts';
import { definitionSchema } from '../forms/definition.ts';
import { settledKindSchema } from '../forms/kinds.ts';
import { id } from '../values.ts';

export const editedSchema = z.object({
  id,
  name: z.string(),
  kind: settledKindSchema,
  is_active: z.boolean(),
  /** Of the version that is being changed, or 0. */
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
});

export const templateCalls = {
  /** Those that are kept in the app, retired ones too. */
  'templates.own': call(nothing, z.array(listedSchema), ['form_templates']),
  /** One of QuickBase's comes as it would be copied. */
  'templates.get': call(z.object({ id }), editedSchema.extend({ is_quickbases: z.boolean() }), [
    'form_templates',
    'form_template_lines',
  ]),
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
