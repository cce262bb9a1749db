// What picking a usual finding does to an answer. Each one picked is a line of the description.
import { ruleFor, severitySchema, type Severity } from '../forms/definition.ts';
import type { FindingAnswer } from '../forms/findings.ts';
import type { Template, TemplateLine } from '../forms/template.ts';
import type { UsualFinding } from './tables.ts';

/** What a form is about, as far as its usual findings depend on it. */
export interface FindingContext {
  subject: UsualFinding['subject'];
  /** Null if it is not known. */
  craneType: string | null;
  /** Only a crane's inspection takes a severity, a recommendation and a rule. */
  isOfCrane: boolean;
}

export function contextOf({ kind, crane }: Template): FindingContext {
  return {
    subject: kind === 'dvir' ? 'vehicle' : 'crane',
    craneType: crane?.crane_type ?? null,
    isOfCrane: crane !== undefined,
  };
}

/** All the usual findings that a form offers, and the ones that this question shows first. */
export function usualFindingsFor(
  list: readonly UsualFinding[],
  line: Pick<TemplateLine, 'id'>,
  { subject }: FindingContext,
): { all: UsualFinding[]; first: UsualFinding[] } {
  // A line that is asked for each hoist has the hoist's id before its question's key.
  const key = line.id.slice(line.id.lastIndexOf(':') + 1);
  const offered = list.filter((finding) => finding.subject === subject && !finding.is_retired);
  const isFirst = ({ question_keys }: UsualFinding): boolean => question_keys.includes(key);
  // Two desks may each have added the same one.
  const all = [...Map.groupBy(offered, ({ wording }) => wording).values()].flatMap(
    (twins) => twins.find(isFirst) ?? twins.slice(0, 1),
  );
  return { all, first: all.filter(isFirst) };
}

function linesOf(text: string | null | undefined): string[] {
  return (text ?? '').split('\n').filter((line) => line.trim() !== '');
}

export function isPicked({ description }: FindingAnswer, { wording }: UsualFinding): boolean {
  return linesOf(description).includes(wording);
}

/** Picks the finding, or takes it back. Whatever the inspector typed stays. */
export function withFindingToggled(
  answer: FindingAnswer,
  finding: UsualFinding,
  offered: readonly UsualFinding[],
  { craneType, isOfCrane }: FindingContext,
): FindingAnswer {
  const before = offered.filter((one) => isPicked(answer, one));
  const isAdded = !isPicked(answer, finding);
  const after = isAdded ? [...before, finding] : before.filter(({ id }) => id !== finding.id);
  const others = linesOf(answer.description).filter((line) => line !== finding.wording);
  const description = (isAdded ? [...others, finding.wording] : others).join('\n');
  // A failed reading has the severity, the recommendation and the rule of its limit.
  if (!isOfCrane || answer.type === 'reading') return { ...answer, description };

  const advice = (picked: UsualFinding[]): string[] =>
    picked.flatMap(({ recommendation }) => linesOf(recommendation));
  const typedAdvice = linesOf(answer.recommendation).filter((one) => !advice(before).includes(one));
  const gravestOf = (picked: UsualFinding[]): Severity | undefined =>
    gravest(picked.map(({ severity }) => severity));
  const ownSeverity = answer.severity === gravestOf(before) ? undefined : answer.severity;
  const hasOwnRule = answer.rule !== undefined && answer.rule !== rulesOf(before, craneType);
  return {
    ...answer,
    description,
    severity: gravest([ownSeverity, gravestOf(after)]),
    recommendation: distinct([...typedAdvice, ...advice(after)], '\n'),
    rule: hasOwnRule ? answer.rule : rulesOf(after, craneType),
  };
}

function gravest(severities: (Severity | undefined)[]): Severity | undefined {
  return severitySchema.options.find((severity) => severities.includes(severity));
}

function rulesOf(picked: UsualFinding[], craneType: string | null): string | undefined {
  const rules = picked.flatMap(
    ({ rule, rule_for }) => ruleFor({ rule: rule ?? undefined, rule_for }, craneType) ?? [],
  );
  return distinct(rules, '; ');
}

/** Undefined if there are none, so that the question's own default applies. */
function distinct(texts: string[], separator: string): string | undefined {
  return [...new Set(texts)].join(separator) || undefined;
}
