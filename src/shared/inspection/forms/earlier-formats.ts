// Reads templates and forms that were stored in format 2, where a reading had one `limit` and a
// question had a `fact`. What is stored stays as it is.
import { z } from 'zod';
import { SIZES, sizeNameSchema, type ComponentKind } from '../../register/hooks-and-ropes/sizes.ts';
import type { Bound, Role } from './definition.ts';
import { proposedRoles } from './proposed-roles.ts';
import { LEAST_TEST_LOAD, LIMITS } from './shipped/limits.ts';

const limitSchema = z.object({
  side: z.enum(['max', 'min']),
  amount: z.string(),
  of_baseline: z.boolean(),
  fails_at: z.boolean(),
});

const questionSchema = z.looseObject({
  key: z.string(),
  label: z.string(),
  type: z.string(),
  default_value: z.string().optional(),
  when: z.looseObject({ key: z.string() }).optional(),
  fact: z.string().optional(),
  limit: limitSchema.optional(),
  rule: z.string().optional(),
});
type Question = z.infer<typeof questionSchema>;

const definitionSchema = z.looseObject({
  format: z.undefined().optional(),
  sections: z.array(
    z.looseObject({
      crane_types: z.array(z.string()).optional(),
      questions: z.array(questionSchema),
    }),
  ),
});

const OSHA = '29 CFR 1910.179';
const HOOK_RULE = `${OSHA}(j)(2)(iii)`;

/** The built-in rules of format 2, by question key. Where a company has not changed one, today's replaces it. */
const FORMER_RULES: Partial<Record<string, string>> = {
  hook: HOOK_RULE,
  hook_throat: HOOK_RULE,
  hook_twist: HOOK_RULE,
  rope: `${OSHA}(m)(1)`,
  chain: `${OSHA}(j)(2)(iv)`,
  members: `${OSHA}(j)(3)(i)`,
  test_empty: `${OSHA}(k)(1)`,
  test_load: `${OSHA}(k)(2)`,
};
const FORMER_MAXIMUMS: Partial<Record<string, Pick<Bound, 'amount' | 'basis'>>> = {
  hook_throat: { amount: '115', basis: 'percent' },
  hook_twist: { amount: '10', basis: 'absolute' },
};

/** The part that each built-in question is about, by key. Format 2 did not store this. */
const COMPONENT_KINDS: Partial<Record<string, ComponentKind>> = {
  hook: 'hook',
  hook_id: 'hook',
  hook_twist: 'hook',
  rope: 'rope_or_chain',
  rope_id: 'rope_or_chain',
  chain: 'rope_or_chain',
  broken_in_lay: 'rope_or_chain',
  broken_in_strand: 'rope_or_chain',
};

function kindByKey(key: string): ComponentKind | undefined {
  const size = sizeNameSchema.safeParse(key).data;
  return size ? SIZES[size].kind : COMPONENT_KINDS[key];
}

const TODAYS: Partial<Record<string, { bounds?: Bound[]; rule?: string; rule_for?: object }>> =
  LIMITS;

export function upgradedDefinition(stored: unknown): unknown {
  if (typeof stored !== 'object' || stored === null || 'format' in stored) return stored;
  const definition = definitionSchema.safeParse(stored).data;
  if (definition === undefined) return stored;

  const questions = definition.sections.flatMap((section) => section.questions);
  const roles = proposedRoles(
    questions,
    questions.find(({ key, type }) => isShippedDate(key, type)),
  );
  const sections = definition.sections.map((section) => ({
    ...section,
    // An underhung crane was a kind of bridge then.
    ...(section.crane_types?.includes('bridge') && {
      crane_types: [...section.crane_types, 'underhung'],
    }),
    questions: section.questions.map((question) => upgradedQuestion(question, roles.get(question))),
  }));
  return { ...definition, format: 3, sections };
}

function isShippedDate(key: string, type: string): boolean {
  return key === 'date' && type === 'date';
}

function upgradedQuestion({ fact, limit, ...question }: Question, proposed?: Role): object {
  const { key, type, rule, when } = question;
  const isOfRopeOrChain = type === 'reading' && when?.key === 'medium';
  const hasFormerRule = rule !== undefined && rule === FORMER_RULES[key];
  return {
    role: fact ?? proposed,
    medium_choices: fact === 'medium' ? mediumChoicesIn(question.default_value ?? '') : undefined,
    bounds: limit && upgradedBounds(key, boundOf(limit)),
    component: isOfRopeOrChain ? 'rope_or_chain' : fact ? undefined : COMPONENT_KINDS[key],
    ...question,
    ...(hasFormerRule && { rule: TODAYS[key]?.rule, rule_for: TODAYS[key]?.rule_for }),
  };
}

function upgradedBounds(key: string, bound: Bound): Bound[] {
  if (bound.side !== 'max') return [bound];
  if (key === 'test_load' && bound.basis === 'percent') return [LEAST_TEST_LOAD, bound];
  const former = FORMER_MAXIMUMS[key];
  const isUnchanged =
    former?.amount === bound.amount && former.basis === bound.basis && !bound.fails_at;
  return (isUnchanged && TODAYS[key]?.bounds) || [bound];
}

function boundOf({ of_baseline, ...limit }: z.infer<typeof limitSchema>): Bound {
  return { ...limit, basis: of_baseline ? 'percent' : 'absolute' };
}

/** Format 2 did not store which choice means chain, so it is found from the wording. */
function mediumChoicesIn(choices: string): { rope: string; chain: string } {
  const words = choices.split(',').map((choice) => choice.trim());
  const chain = words.find((word) => /chain/i.test(word)) ?? words[1] ?? 'Chain';
  return { chain, rope: words.find((word) => word !== chain) ?? 'Wire rope' };
}

/** A reading keeps the limit that it was signed under. */
export function upgradedReading(stored: unknown): unknown {
  if (typeof stored !== 'object' || stored === null || !('limit' in stored)) return stored;
  const limit = limitSchema.safeParse(stored.limit).data;
  return { ...stored, bounds: limit ? [boundOf(limit)] : [] };
}

/** Upgrades an item of `inspections.readings`, which identified its part by a number. */
export function upgradedTakenReading(stored: unknown): unknown {
  if (typeof stored !== 'object' || stored === null || 'component_id' in stored) return stored;
  const key = 'key' in stored ? String(stored.key) : '';
  return {
    ...(upgradedReading(stored) as object),
    component_id: null,
    component_kind: kindByKey(key) ?? null,
    baseline_from: sizeNameSchema.safeParse(key).data ?? null,
  };
}

const hoistLineSchema = z.object({
  id: z.string(),
  fact: z.string().optional(),
  when: z.object({ line: z.string() }).optional(),
  hoist: z.object({ hook_changes: z.number(), rope_changes: z.number() }),
  reading: z.object({ baseline_from: z.string().nullable() }).optional(),
});

function componentOfLine(stored: object): object | undefined {
  const line = hoistLineSchema.safeParse(stored).data;
  if (line === undefined) return undefined;
  const isOfRopeOrChain = line.reading !== undefined && line.when?.line.endsWith(':medium');
  const key = line.reading?.baseline_from ?? line.fact ?? line.id.slice(line.id.indexOf(':') + 1);
  const kind = kindByKey(key) ?? (isOfRopeOrChain ? 'rope_or_chain' : undefined);
  const { hook_changes, rope_changes } = line.hoist;
  return kind && { id: null, kind, number: kind === 'hook' ? hook_changes : rope_changes };
}

export function upgradedLine(stored: unknown): unknown {
  if (typeof stored !== 'object' || stored === null) return stored;
  const component = 'hoist' in stored && !('component' in stored) && componentOfLine(stored);
  const line = component ? { ...stored, component } : stored;
  if (!('fact' in stored)) return line;
  const choices = 'default_value' in stored ? String(stored.default_value) : '';
  return {
    ...line,
    role: stored.fact,
    medium_choices: stored.fact === 'medium' ? mediumChoicesIn(choices) : undefined,
  };
}

const formSchema = z.looseObject({
  lines: z.array(
    z.looseObject({
      id: z.string(),
      label: z.string(),
      type: z.string(),
      default_value: z.string().nullish(),
      lists_equipment: z.boolean().optional(),
    }),
  ),
});

/** Gives the questions of an old draft or form the roles that their wording implied at the time. */
export function upgradedForm(stored: unknown): unknown {
  if (typeof stored !== 'object' || stored === null || 'format' in stored) return stored;
  const form = formSchema.safeParse(stored).data;
  if (form === undefined) return stored;

  const roles = proposedRoles(
    form.lines,
    form.lines.find(({ id, type }) => isShippedDate(id, type)),
  );
  const lines = form.lines.map((line) => ({ role: roles.get(line), ...line }));
  return { ...form, format: 3, lines };
}
