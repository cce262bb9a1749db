import type { ReactNode } from 'react';
import type { CraneFile } from '#shared/inspection/crane-status/calls.ts';
import { judgeCrane } from '#shared/inspection/crane-status/verdicts.ts';
import { withUnit } from '#shared/platform/units.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import type { Hoist } from '#shared/register/equipment/tables.ts';
import { describePart, nounOf } from '#shared/register/hooks-and-ropes/fittings.ts';
import { partsDisagree, type PartAnswer } from '#shared/register/hooks-and-ropes/merging.ts';
import { fittedPart, type Part } from '#shared/register/hooks-and-ropes/parts.ts';
import type { ComponentKind } from '#shared/register/hooks-and-ropes/sizes.ts';
import { ChoiceButtons } from '#renderer/components/ChoiceButtons.tsx';
import { Details } from '#renderer/components/Details.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { layout } from '#renderer/components/layout.ts';
import { useToday } from '#renderer/components/use-now.ts';

interface Props {
  twin: CraneFile;
  kept: CraneFile;
  hoist: Hoist;
  keptId: string;
  kind: ComponentKind;
  answer: PartAnswer | undefined;
  onAnswer: (answer: PartAnswer) => void;
}

const CHOICES = [
  { current: 'kept', isOnePart: true, label: 'One part, as on the crane that stays' },
  { current: 'twin', isOnePart: true, label: 'One part, as on the duplicate' },
  { current: 'kept', isOnePart: false, label: 'Two parts, newer on the one that stays' },
  { current: 'twin', isOnePart: false, label: 'Two parts, newer on the duplicate' },
] as const;

/** Shows the hook or rope that each of two duplicate cranes has on record, and asks which is really fitted. */
export function PartQuestion({
  twin,
  kept,
  hoist,
  keptId,
  kind,
  answer,
  onAnswer,
}: Props): ReactNode {
  const today = useToday();
  const [ofTwin, ofKept] = [fittedPart(twin, hoist.id, kind), fittedPart(kept, keptId, kind)];
  if (!ofTwin || !ofKept) return null;
  const noun = nounOf(kind, hoist);
  const chosen = answer
    ? CHOICES.findIndex(
        ({ current, isOnePart }) =>
          current === answer.current && isOnePart === (answer.replaced_on === null),
      )
    : partsDisagree(ofTwin, ofKept)
      ? -1
      : 0;

  function choose(label: string): void {
    const { current, isOnePart } = CHOICES.find((choice) => choice.label === label) ?? CHOICES[0];
    const [file, part] = current === 'kept' ? [kept, ofKept] : [twin, ofTwin];
    const firstSeen = part?.fitted_on ?? file.inspections.at(-1)?.inspected_on ?? today;
    onAnswer({ hoist_id: hoist.id, kind, current, replaced_on: isOnePart ? null : firstSeen });
  }

  return (
    <div role="group" aria-label={`${hoist.name}: ${noun}`} className={layout.stack}>
      <h3>
        {hoist.name}: {noun}
      </h3>
      <Details
        items={[
          { label: 'On the crane that goes', value: partInWords(twin, ofTwin) },
          { label: 'On the crane that stays', value: partInWords(kept, ofKept) },
        ]}
      />
      <ChoiceButtons
        aria-label={`Are they one ${noun}?`}
        choices={CHOICES.map(({ label }) => ({ label, value: label }))}
        value={CHOICES[chosen]?.label}
        onChange={choose}
      />
      {answer && answer.replaced_on !== null && (
        <TextField
          label="The newer was fitted on"
          type="date"
          value={answer.replaced_on}
          onChange={(day) => onAnswer({ ...answer, replaced_on: day })}
        />
      )}
    </div>
  );
}

function partInWords(file: CraneFile, part: Part): string {
  const day = (date: string): string => formatDate(date);
  const last = judgeCrane(file).readings.findLast(
    ({ part_id, baseline }) => part_id === part.id && baseline !== null,
  );
  const facts = [
    describePart(part),
    part.fitted_on && `fitted ${day(part.fitted_on)}`,
    last && `last measured ${withUnit(last.value, last.unit)} on ${day(last.date)}`,
  ];
  return facts.filter(Boolean).join(', ') || 'Nothing recorded';
}
