// A template that is made in the app: sections of questions. `expand.ts` makes a form's lines of it.
import { z } from 'zod';
import { fieldTypeSchema } from './field-types.ts';

export const severitySchema = z.enum(['safety', 'repair', 'monitor']);
export type Severity = z.infer<typeof severitySchema>;
export const SEVERITY_LABELS = { safety: 'Safety', repair: 'Repair', monitor: 'Monitor' };

export const purposeSchema = z.enum(['frequent', 'periodic', 'load_test', 'other']);

export const limitSchema = z.object({
  side: z.enum(['max', 'min']),
  /** In the reading's unit, or else a percentage of its baseline. */
  amount: z.string(),
  of_baseline: z.boolean(),
  /** Reaching it fails. Otherwise only passing it does. */
  fails_at: z.boolean(),
});
export type Limit = z.infer<typeof limitSchema>;

export const baselineSchema = z.enum([
  'hook_throat',
  'hook_saddle',
  'rope_diameter',
  'chain_length',
  'capacity',
]);
export type Baseline = z.infer<typeof baselineSchema>;

/** What is filled in for the inspector, who can correct it. */
export const factSchema = z.enum(['inspector', 'medium', 'hook_id', 'rope_id']);

/** What a finding on a question starts out with. */
export const findingDefaults = {
  severity: severitySchema.optional(),
  recommendation: z.string().optional(),
  rule: z.string().optional(),
};

const questionSchema = z.object({
  /** Stays through every version, so that a reading keeps its history and a finding its check. */
  key: z.string(),
  label: z.string(),
  type: fieldTypeSchema.catch('text'),
  is_required: z.boolean(),
  help_text: z.string().optional(),
  /** As a QuickBase line has it: the first answer, or the choices with commas between. */
  default_value: z.string().optional(),
  /** It is asked only if that earlier question has one of these answers. */
  when: z.object({ key: z.string(), is: z.array(z.string()) }).optional(),
  fact: factSchema.optional(),
  /** Of a reading. With no unit it is a count, or is in the crane's own unit of capacity. */
  unit: z.string().optional(),
  baseline: baselineSchema.optional(),
  limit: limitSchema.optional(),
  ...findingDefaults,
});
export type DefinedQuestion = z.infer<typeof questionSchema>;

const sectionSchema = z.object({
  title: z.string(),
  for_each_hoist: z.boolean().optional(),
  /** It applies to these only, and to a crane whose type is not known. */
  crane_types: z.array(z.string()).optional(),
  questions: z.array(questionSchema),
});
export type Section = z.infer<typeof sectionSchema>;

export const definitionSchema = z.object({
  /** Null for a form that is not about one crane. */
  purpose: purposeSchema.nullable(),
  sections: z.array(sectionSchema),
});
export type Definition = z.infer<typeof definitionSchema>;

export function asksOfHoists({ sections }: Definition): boolean {
  return sections.some(({ for_each_hoist }) => for_each_hoist);
}
