// A template that is made in the app: sections of questions. `form-lines.ts` turns it into a form's lines.
import { z } from 'zod';
import {
  componentKindSchema,
  SIZES,
  sizeNameSchema,
  type ComponentKind,
} from '../../register/hooks-and-ropes/sizes.ts';
import { upgradedDefinition } from './earlier-formats.ts';
import { fieldTypeSchema } from './field-types.ts';

export const severitySchema = z.enum(['safety', 'repair', 'monitor']);
export type Severity = z.infer<typeof severitySchema>;
export const SEVERITY_LABELS = { safety: 'Safety', repair: 'Repair', monitor: 'Monitor' };

export const purposeSchema = z.enum(['frequent', 'periodic', 'load_test', 'other']);

/** One side of a reading's limit. A reading fails if it is past any of its bounds. */
export const boundSchema = z.object({
  side: z.enum(['max', 'min']),
  amount: z.string(),
  /** The amount is the bound itself, a percentage of the baseline, or a distance from the baseline. */
  basis: z.enum(['absolute', 'percent', 'offset']),
  /** Reaching it fails. Otherwise only passing it does. */
  fails_at: z.boolean(),
  /** The recommendation when this bound fails, in place of the question's own. */
  recommendation: z.string().optional(),
  rule: z.string().optional(),
});
export type Bound = z.infer<typeof boundSchema>;

const baselineSchema = z.enum([...sizeNameSchema.options, 'capacity']);
export type Baseline = z.infer<typeof baselineSchema>;

/** What the app does with a question's answer. The app never decides that from the question's wording. */
export const roleSchema = z.enum([
  'form_date',
  'unit',
  'signer',
  'inspector',
  'medium',
  'hook_id',
  'rope_id',
]);
export type Role = z.infer<typeof roleSchema>;

/** For a question with the role `medium`: the wording of its rope choice and its chain choice. */
export const mediumChoicesSchema = z.object({ rope: z.string(), chain: z.string() });

/** The starting values of a finding on this question. */
export const findingDefaults = {
  severity: severitySchema.optional(),
  recommendation: z.string().optional(),
  rule: z.string().optional(),
};

export const questionSchema = z.object({
  /** The same in every version, so that readings and findings stay linked to their question. */
  key: z.string(),
  label: z.string(),
  type: fieldTypeSchema.catch('text'),
  is_required: z.boolean(),
  help_text: z.string().optional(),
  /** As in QuickBase: the default answer, or the choices separated by commas. */
  default_value: z.string().optional(),
  /** It is asked only if that earlier question has one of these answers. */
  when: z.object({ key: z.string(), is: z.array(z.string()) }).optional(),
  role: roleSchema.optional(),
  medium_choices: mediumChoicesSchema.optional(),
  /** A reading's unit. With none, it is a count, or is in the crane's own unit of capacity. */
  unit: z.string().optional(),
  baseline: baselineSchema.optional(),
  bounds: z.array(boundSchema).optional(),
  /** The part that a check is about. A reading with a baseline gets this from the baseline. */
  component: componentKindSchema.optional(),
  ...findingDefaults,
  /** By type of crane, the rule to cite in place of `rule`. */
  rule_for: z.record(z.string(), z.string()).optional(),
});
export type DefinedQuestion = z.infer<typeof questionSchema>;

const sectionSchema = z.object({
  title: z.string(),
  for_each_hoist: z.boolean().optional(),
  /** The section is asked only for these types of crane, and for a crane whose type is not known. */
  crane_types: z.array(z.string()).optional(),
  questions: z.array(questionSchema),
});
export type Section = z.infer<typeof sectionSchema>;

export const definitionSchema = z.preprocess(
  upgradedDefinition,
  z.object({
    /** The version of the stored format. A definition without it is upgraded when it is read. */
    format: z.literal(3),
    /** Null for a form that is not about one crane. */
    purpose: purposeSchema.nullable(),
    sections: z.array(sectionSchema),
  }),
);
export type Definition = z.infer<typeof definitionSchema>;

export function asksOfHoists({ sections }: Definition): boolean {
  return sections.some(({ for_each_hoist }) => for_each_hoist);
}

/** The part of a hoist that a question is about, if it is about one. */
export function componentKindOf({
  role,
  baseline,
  component,
}: DefinedQuestion): ComponentKind | null {
  if (role === 'hook_id') return 'hook';
  if (role === 'rope_id') return 'rope_or_chain';
  if (baseline === 'capacity') return null;
  return baseline ? SIZES[baseline].kind : (component ?? null);
}

export type CitedRules = Pick<DefinedQuestion, 'rule' | 'rule_for'>;

export function ruleFor(
  { rule, rule_for }: CitedRules,
  craneType: string | null,
): string | undefined {
  return rule_for?.[craneType ?? ''] ?? rule;
}
