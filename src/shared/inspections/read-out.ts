// What a submitted inspection means for its crane. The device works it out under the limits that the
// inspector saw, and it is stored with the form, from where the server files it.
import type { Defect } from '../defects/defect.ts';
import { isPicture } from '../files/attachment.ts';
import { answerAsText, attachmentsOf, type Answer, type Answers } from '../forms/answers.ts';
import { CORRECTED, STILL_PRESENT } from '../forms/crane-lines.ts';
import { findingDefaults } from '../forms/definition.ts';
import { answeredLines } from '../forms/filling.ts';
import {
  detailsOfFinding,
  isKnownFault,
  reportsFault,
  type FindingAnswer,
} from '../forms/findings.ts';
import { describeFailure } from '../forms/bounds.ts';
import { valueOfReading } from '../forms/readings.ts';
import type { Template, TemplateLine } from '../forms/template.ts';
import type { Inspection, TakenReading } from './tables.ts';

export const REASON_LINE = 'reason';

export interface Finding extends Pick<
  Defect,
  'part' | 'description' | 'photos' | 'severity' | 'recommendation' | 'rule'
> {
  check_key: string;
  is_reading: boolean;
}

/** What the form says of a hoist. It fills what the register lacks, or still holds as in `replaces`. */
interface HoistFacts {
  id: string;
  hook_changes: number;
  rope_changes: number;
  values: Record<string, string>;
  replaces: Record<string, string>;
}

export interface ReadOut extends Pick<Inspection, 'result' | 'reason' | 'readings' | 'photos'> {
  findings: Finding[];
  corrected: string[];
  /** Open findings that are still present, each with its reading's new failure if it has one. */
  confirmed: ({ id: string } & Partial<Finding>)[];
  hoists: HoistFacts[];
}

type Answered = { line: TemplateLine; answer: Answer };

export function readOut({ lines, crane }: Template, answers: Answers): ReadOut {
  const answered = answeredLines(lines, answers);
  const carriedAs = (verdict: string): string[] =>
    answered.flatMap(({ line, answer }) =>
      line.carries && answerAsText(answer) === verdict ? line.carries.id : [],
    );
  const findings = answered.flatMap(({ line, answer }) =>
    reportsFault(line, answer) && !isKnownFault(line, lines, answers)
      ? findingOf(line, answer)
      : [],
  );
  const hasFindings = findings.length + carriedAs(STILL_PRESENT).length > 0;
  const reason = answers[REASON_LINE];

  return {
    result: (crane?.is_skipped && 'not_inspected') || (hasFindings ? 'findings' : 'clear'),
    reason: reason ? answerAsText(reason) : null,
    readings: answered.flatMap(readingOf),
    photos: answered.flatMap(({ answer }) => attachmentsOf(answer)).filter(isPicture),
    findings,
    corrected: carriedAs(CORRECTED),
    confirmed: carriedAs(STILL_PRESENT).map((id) => ({ id, ...newFailureOf(id, answered) })),
    hoists: hoistFactsOf(answered),
  };
}

function newFailureOf(findingId: string, answered: Answered[]): Finding | null {
  const carried = answered.find(({ line }) => line.carries?.id === findingId)?.line.carries;
  const { line, answer } = answered.find((one) => one.line.id === carried?.check) ?? {};
  if (!line || answer?.type !== 'reading' || !reportsFault(line, answer)) return null;
  return findingOf({ ...line, severity: carried?.severity ?? undefined }, answer);
}

export function partOf({ label, hoist }: Pick<TemplateLine, 'label' | 'hoist'>): string {
  return hoist ? `${hoist.name}: ${label}` : label;
}

export function findingOf(
  line: Pick<TemplateLine, 'id' | 'label' | 'hoist' | 'reading' | keyof typeof findingDefaults>,
  answer: FindingAnswer,
): Finding {
  const { severity = null, recommendation, rule } = detailsOfFinding(line, answer);
  const value = valueOfReading(line, answer);
  const measured = value !== null && line.reading ? describeFailure(value, line.reading) : '';
  return {
    check_key: line.id,
    is_reading: answer.type === 'reading',
    part: partOf(line),
    description: `${measured} ${answer.description}`.trim(),
    photos: attachmentsOf(answer),
    severity,
    recommendation: recommendation.trim() || null,
    rule: rule.trim() || null,
  };
}

function readingOf({ line, answer }: Answered): TakenReading[] {
  const value = valueOfReading(line, answer);
  if (value === null || line.reading === undefined) return [];
  const { key, unit, bounds, part, baseline, baseline_from } = line.reading;
  const first = baseline_from === null ? null : value;
  return [
    {
      key,
      unit,
      bounds,
      part,
      value,
      baseline: baseline ?? first,
      label: line.label,
      hoist_id: line.hoist?.id ?? null,
    },
  ];
}

function hoistFactsOf(answered: Answered[]): HoistFacts[] {
  const hoists = new Map<string, HoistFacts>();
  for (const { line, answer } of answered) {
    const fact = line.hoist && factOf({ line, answer });
    if (!line.hoist || !fact) continue;
    const { id, hook_changes, rope_changes } = line.hoist;
    const { registered } = line;
    const replaced = Object.keys(fact).flatMap((column) =>
      registered === undefined ? [] : [[column, registered] as const],
    );
    hoists.set(id, {
      id,
      hook_changes,
      rope_changes,
      values: { ...hoists.get(id)?.values, ...fact },
      replaces: { ...hoists.get(id)?.replaces, ...Object.fromEntries(replaced) },
    });
  }
  return [...hoists.values()];
}

export function factOf({ line, answer }: Answered): Record<string, string> | null {
  const [text, value] = [answerAsText(answer), valueOfReading(line, answer)];
  if (line.role === 'medium')
    return { medium: text === line.medium_choices?.chain ? 'chain' : 'rope' };
  if (line.role === 'hook_id' || line.role === 'rope_id')
    return { [line.role]: text.slice(0, 100).toWellFormed() };
  const { baseline, baseline_from } = line.reading ?? {};
  return baseline_from && baseline === null && value !== null && /[1-9]/.test(value)
    ? { [baseline_from]: value }
    : null;
}
