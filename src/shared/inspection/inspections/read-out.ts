// The result, readings and findings of a submitted inspection. The device works them out under the limits that the inspector saw,
// and stores them with the form. The server then copies them into its tables.
import { isPicture } from '../../platform/files/attachment.ts';
import type { Defect } from '../defects/defect.ts';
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
import { describeFailure } from '../forms/reading-limits.ts';
import { limitFor, readOriginalSize, valueOfReading } from '../forms/readings.ts';
import type { Template, TemplateLine } from '../forms/template.ts';
import { askedOn } from './history-lines.ts';
import type { Inspection, TakenReading } from './tables.ts';

export const REASON_LINE = 'reason';
export const AMENDMENT_LINE = 'amendment_reason';

export interface Finding extends Pick<
  Defect,
  'part' | 'description' | 'photos' | 'severity' | 'recommendation' | 'rule'
> {
  check_key: string;
  is_reading: boolean;
}

/** Values for the register. Each is saved only if the register's value is blank or still equals the one in `replaces`. */
export interface Facts {
  values: Record<string, string>;
  replaces: Record<string, string>;
}

type HoistFacts = Facts & { id: string };
type ComponentFacts = Facts & NonNullable<TemplateLine['component']> & { hoist_id: string };

export interface ReadOut extends Pick<
  Inspection,
  'result' | 'reason' | 'amendment_reason' | 'readings' | 'photos'
> {
  findings: Finding[];
  corrected: string[];
  /** Open findings that are still present, each with its reading's new failure if it has one. */
  confirmed: ({ id: string } & Partial<Finding>)[];
  hoists: HoistFacts[];
  components: ComponentFacts[];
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
  const textOf = (lineId: string): string | null =>
    answers[lineId] ? answerAsText(answers[lineId]) : null;
  // An amendment that was begun in format 2 has one line for both reasons.
  const hasOneReason =
    crane?.amends !== undefined && !lines.some(({ id }) => id === AMENDMENT_LINE);

  return {
    result: (crane?.is_skipped && 'not_inspected') || (hasFindings ? 'findings' : 'clear'),
    reason: hasOneReason ? null : textOf(REASON_LINE),
    amendment_reason: textOf(hasOneReason ? REASON_LINE : AMENDMENT_LINE),
    readings: answered.flatMap(readingOf),
    photos: answered.flatMap(({ answer }) => attachmentsOf(answer)).filter(isPicture),
    findings,
    corrected: carriedAs(CORRECTED),
    confirmed: carriedAs(STILL_PRESENT).map((id) => ({ id, ...newFailureOf(id, answered) })),
    hoists: answered.flatMap(hoistFactsOf),
    components: answered.flatMap(componentFactsOf),
  };
}

function newFailureOf(findingId: string, answered: Answered[]): Finding | null {
  const carried = answered.find(({ line }) => line.carries?.id === findingId)?.line.carries;
  const { line, answer } = answered.find((one) => one.line.id === carried?.check) ?? {};
  if (!line || answer?.type !== 'reading' || !reportsFault(line, answer)) return null;
  const description = answer.description || (carried?.note ?? '');
  return findingOf(
    { ...line, severity: carried?.severity ?? undefined },
    { ...answer, description },
  );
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
  const measured =
    value !== null && line.reading ? describeFailure(value, limitFor(line.reading, answer)) : '';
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
  const asked = askedOn(line, limitFor(line.reading, answer));
  return [{ ...asked, value, label: line.label }];
}

function hoistFactsOf({ line, answer }: Answered): HoistFacts[] {
  const medium = line.role === 'medium' ? factOf({ line, answer }) : null;
  if (line.hoist === undefined || medium === null) return [];
  return [{ id: line.hoist.id, ...correction('medium', medium, line) }];
}

function componentFactsOf({ line, answer }: Answered): ComponentFacts[] {
  const { hoist, component, reading } = line;
  if (hoist === undefined || component === undefined) return [];
  const part = { ...component, hoist_id: hoist.id };
  const identifier = factOf({ line, answer });
  if (identifier !== null && identifier !== line.registered)
    return [{ ...part, ...correction('identifier', identifier, line) }];

  const size = reading && readOriginalSize(reading, answer);
  if (!reading?.baseline_from || !size || 'problem' in size) return [];
  return [
    { ...part, values: { unit: reading.unit, [reading.baseline_from]: size.value }, replaces: {} },
  ];
}

function correction(column: string, value: string, { registered }: TemplateLine): Facts {
  return {
    values: { [column]: value },
    replaces: registered === undefined ? {} : { [column]: registered },
  };
}

/** What the answer tells the register, if its question has such a role. */
export function factOf({ line, answer }: Answered): string | null {
  const text = answerAsText(answer);
  if (line.role === 'medium') return text === line.medium_choices?.chain ? 'chain' : 'rope';
  const isIdentifier = line.role === 'hook_id' || line.role === 'rope_id';
  return isIdentifier ? text.slice(0, 100).toWellFormed() : null;
}
