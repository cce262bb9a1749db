import { z } from 'zod';
import { call, nothing } from '../../platform/call.ts';
import { pageOf } from '../../platform/paging.ts';
import { searchText } from '../../platform/search.ts';
import { id, instant, timeZone } from '../../platform/values.ts';
import { ticketNameSchema } from '../../work/tickets/ticket.ts';
import { answersSchema } from './answers.ts';
import { settledKindSchema } from './kinds.ts';
import {
  templateKindSchema,
  templateLineSchema,
  templateNameSchema,
  templateSchema,
} from './template.ts';

export const draftSchema = z.object({
  /** Becomes the submission's id, so that a second tap on Submit names the same record. */
  id,
  template: templateSchema,
  answers: answersSchema,
  /** When an answer was last given. Null for a form that nobody has touched. */
  edited_at: instant.nullable(),
});
export type Draft = z.infer<typeof draftSchema>;

export const formTargetSchema = z.object({
  template_id: z.string(),
  ticket_id: id.nullable(),
  job_id: id.nullable(),
  /** For a crane's inspection. */
  crane_id: id.nullish(),
  amends: id.nullish(),
});
export type FormTarget = z.infer<typeof formTargetSchema>;

const startedDraftSchema = formTargetSchema.extend({
  id,
  template_name: z.string(),
  kind: templateKindSchema,
  ticket: ticketNameSchema.nullable(),
  job_number: z.string().nullable(),
  edited_at: instant,
});
export type StartedDraft = z.infer<typeof startedDraftSchema>;

export const optionSchema = z.object({
  key: z.string(),
  label: z.string(),
  equipment_id: id.nullable(),
});
export type RelationshipOption = z.infer<typeof optionSchema>;

export const optionSearchSchema = z.object({ line: templateLineSchema, search: searchText });

const offeredTemplateSchema = templateNameSchema.extend({
  /** It is the JSA or the DVIR that tickets open. */
  is_current: z.boolean(),
});
export type OfferedTemplate = z.infer<typeof offeredTemplateSchema>;

const templateWithKindSchema = z.object({
  id,
  key: z.string(),
  name: z.string(),
  version: z.string(),
  questions: z.number(),
  /** Null until the office has said. */
  kind: settledKindSchema.nullable(),
});
export type TemplateWithKind = z.infer<typeof templateWithKindSchema>;

const filledSchema = z.object({ id, answers: answersSchema });

export const TEMPLATE_TABLES = ['form_templates', 'form_template_lines'];

export const formCalls = {
  'forms.templates': call(nothing, z.array(offeredTemplateSchema), TEMPLATE_TABLES),
  'forms.kinds': call(nothing, z.array(templateWithKindSchema), TEMPLATE_TABLES),
  'forms.setKind': call(z.object({ id, kind: settledKindSchema }), nothing),
  'forms.options': call(optionSearchSchema, pageOf(optionSchema), [
    'relationship_options',
    'equipment',
    'sites',
  ]),
  /** The draft for this template, ticket and job. A new one if there is none. */
  'forms.open': call(
    formTargetSchema.omit({ crane_id: true, amends: true }).extend({ time_zone: timeZone }),
    draftSchema,
  ),
  'forms.drafts': call(nothing, z.array(startedDraftSchema), [
    'form_drafts',
    'form_templates',
    'service_tickets',
    'jobs',
  ]),
  'forms.saveDraft': call(filledSchema, nothing),
  /** Puts a draft that has no ticket on one, answers and all. */
  'forms.putOnTicket': call(z.object({ id, ticket_id: id }), nothing),
  'forms.discardDraft': call(z.object({ id }), nothing),
  'forms.submit': call(filledSchema, nothing),
};
