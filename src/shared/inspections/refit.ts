import { isAnswered, type Answers } from '../forms/answers.ts';
import type { Draft } from '../forms/calls.ts';
import { asSaved, withCoverage } from '../forms/signatures.ts';
import type { Template, TemplateLine } from '../forms/template.ts';

/**
 * A begun inspection on the lines that its crane calls for now. No answer is lost: a line that has
 * one stays as it was if its hoist has gone, or if it was given for a hook or rope since replaced.
 */
export function refitted(
  begun: Pick<Draft, 'template' | 'answers'>,
  fitted: Template,
  facts: Answers,
): Pick<Draft, 'template' | 'answers'> {
  const before = new Map(begun.template.lines.map((line) => [line.id, line]));
  const answers = withCoverage(begun.template, begun.answers);
  const hoistOf = (line: TemplateLine): string => line.hoist?.id ?? '';
  const isGiven = ({ id, role }: TemplateLine): boolean =>
    role === undefined && isAnswered(answers[id]);
  const begunHoists = new Set(
    begun.template.lines.filter((line) => line.hoist && isGiven(line)).map(hoistOf),
  );
  const goneHoists = [...begunHoists].filter(
    (hoist) => !fitted.lines.some((line) => hoistOf(line) === hoist),
  );

  const lines = fitted.lines.map((line) => {
    const earlier = before.get(line.id);
    const isOfOldPart =
      earlier?.reading && earlier.reading.part !== line.reading?.part && isGiven(earlier);
    return isOfOldPart ? earlier : line;
  });
  const firstOfLast = lines.findLastIndex(({ section }) => section !== lines.at(-1)?.section) + 1;
  const orphans = begun.template.lines.filter((line) => goneHoists.includes(hoistOf(line)));
  // A merge gives the crane its twin's hoist, which is the very one that has been begun.
  const isMerged = begun.template.crane?.id !== fitted.crane?.id && orphans.length > 0;
  if (isMerged) return { template: begun.template, answers: begun.answers };

  const template = { ...fitted, lines: lines.toSpliced(firstOfLast, 0, ...orphans) };
  const newFacts = Object.entries(facts).filter(([lineId]) => {
    const [earlier, line] = [before.get(lineId), fitted.lines.find(({ id }) => id === lineId)];
    if (earlier === undefined || !isAnswered(answers[lineId]))
      return line?.role !== undefined || earlier === undefined;
    const changes = line?.role === 'hook_id' ? 'hook_changes' : 'rope_changes';
    const hasOldReading = lines.some(
      (kept) => kept === before.get(kept.id) && hoistOf(kept) === hoistOf(earlier),
    );
    return (
      line?.role !== undefined &&
      earlier.hoist?.[changes] !== line.hoist?.[changes] &&
      !hasOldReading
    );
  });
  return { template, answers: asSaved(template, { ...answers, ...Object.fromEntries(newFacts) }) };
}
