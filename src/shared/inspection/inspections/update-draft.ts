import { namedPart, partsOf, survivingHoist } from '../../register/hooks-and-ropes/parts.ts';
import { answerAsText, isAnswered, type Answers } from '../forms/answers.ts';
import type { Draft } from '../forms/calls.ts';
import { doubtAboutAnswer } from '../forms/readings.ts';
import { asSaved, withCoverage } from '../forms/signatures.ts';
import type { Template, TemplateLine } from '../forms/template.ts';
import type { CraneFacts } from './current-limits.ts';
import { withHistory } from './history-lines.ts';

type Form = Pick<Draft, 'template' | 'answers'>;

const REPLACED = ' (before it was replaced)';

/**
 * Updates a started inspection to the lines that its crane needs now. No answer is lost: an answered line stays
 * even if its hoist was removed or its part replaced. `fresh` is the form as it would be started now.
 */
export function updatedForCrane(begun: Form, fresh: Form, facts: CraneFacts): Form {
  const answers = withCoverage(begun.template, begun.answers);
  const orphans = linesOfGoneHoists({ ...begun, answers }, fresh.template);
  // After a merge, the hoist that the draft was started on has the other crane's hoist id.
  const isMerged = orphans.some(
    ({ hoist }) => survivingHoist(facts, hoist?.id ?? null)?.id !== hoist?.id,
  );
  if (isMerged) return { template: withHistory(begun.template, facts), answers: begun.answers };

  const before = new Map(begun.template.lines.map((line) => [line.id, line]));
  const replaced = begun.template.lines.filter((line) => wasReplaced(line, facts));
  const staying = [
    ...Map.groupBy(replaced, ({ hoist, component }) => `${hoist?.id} ${component?.kind}`).values(),
  ]
    .filter((ofPart) => isAboutOldPart(ofPart, answers, fresh.answers))
    .flat();

  const lines = fresh.template.lines.map((line) => {
    const earlier = before.get(line.id);
    if (earlier === undefined) return line;
    if (staying.includes(earlier)) return { ...earlier, label: line.label + REPLACED };
    // A figure that has been typed keeps its unit.
    const hasOtherUnit =
      isAnswered(answers[line.id]) && earlier.reading?.unit !== line.reading?.unit;
    return hasOtherUnit && earlier.reading?.unit ? { ...line, reading: earlier.reading } : line;
  });
  const firstOfLast = lines.findLastIndex(({ section }) => section !== lines.at(-1)?.section) + 1;
  const template = withHistory(
    { ...fresh.template, lines: lines.toSpliced(firstOfLast, 0, ...orphans) },
    facts,
  );

  const takesFresh = (line: TemplateLine): boolean => {
    const [earlier, answer] = [before.get(line.id), answers[line.id]];
    if (earlier === undefined) return true;
    if (line.role === undefined || staying.includes(earlier)) return false;
    const isUntouched = !isAnswered(answer) || answerAsText(answer) === earlier.registered;
    return isUntouched || replaced.includes(earlier);
  };
  const renewed = new Set(fresh.template.lines.filter(takesFresh).map(({ id }) => id));
  const entries = [
    ...Object.entries(answers).filter(([lineId]) => !renewed.has(lineId)),
    ...Object.entries(fresh.answers).filter(([lineId]) => renewed.has(lineId)),
  ];
  return { template, answers: asSaved(template, Object.fromEntries(entries)) };
}

function linesOfGoneHoists({ template, answers }: Form, fresh: Template): TemplateLine[] {
  const remaining = new Set(fresh.lines.map(({ hoist }) => hoist?.id));
  const gone = template.lines.filter(({ hoist }) => hoist && !remaining.has(hoist.id));
  const begunHoists = new Set(
    gone
      .filter(({ id, role }) => role === undefined && isAnswered(answers[id]))
      .map(({ hoist }) => hoist?.id),
  );
  return gone.filter(({ hoist }) => begunHoists.has(hoist?.id));
}

function wasReplaced({ hoist, component }: TemplateLine, facts: CraneFacts): boolean {
  if (hoist === undefined || component === undefined) return false;
  const parts = partsOf(facts, hoist.id, component.kind);
  const named = namedPart(parts, { ...component, hoist_id: hoist.id });
  return named !== undefined && named !== parts.at(-1);
}

/** False if nothing was found on the part, or if the inspector was already describing the new one. */
function isAboutOldPart(lines: TemplateLine[], answers: Answers, ofNewPart: Answers): boolean {
  const namesNewPart = lines.some(({ id, role, registered }) => {
    const [typed, newOne] = [answers[id], ofNewPart[id]].map(
      (answer) => answer && answerAsText(answer),
    );
    return role !== undefined && newOne !== undefined && typed === newOne && typed !== registered;
  });
  const hasResult = lines.some((line) => {
    const answer = answers[line.id];
    if (answer?.type === 'condition') return answer.status === 'Unsatisfactory';
    return (
      answer?.type === 'reading' && isAnswered(answer) && doubtAboutAnswer(line, answer) === null
    );
  });
  return hasResult && !namesNewPart;
}
