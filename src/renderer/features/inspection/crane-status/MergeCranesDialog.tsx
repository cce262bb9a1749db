import { Field } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { NIL } from 'uuid';
import type { CraneFile } from '#shared/inspection/crane-status/calls.ts';
import { craneName } from '#shared/register/equipment/identity.ts';
import { likelySameHoist, type PartAnswer } from '#shared/register/hooks-and-ropes/merging.ts';
import { hoistsInUse } from '#shared/register/hooks-and-ropes/parts.ts';
import { componentKindSchema } from '#shared/register/hooks-and-ropes/sizes.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { SelectField } from '#renderer/components/SelectField.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { toasts } from '#renderer/components/toasts.ts';
import { CranePicker } from '#renderer/features/register/customers/RecordPicker.tsx';
import { PartQuestion } from './PartQuestion.tsx';

const SEPARATE = '';

export function MergeCranesDialog({
  twin,
  onClose,
}: {
  twin: CraneFile;
  onClose: () => void;
}): ReactElement {
  const layout = useLayout();
  const [into, setInto] = useState<string | null>(null);
  const [chosenHoists, setChosenHoists] = useState<Record<string, string>>({});
  const [answers, setAnswers] = useState<PartAnswer[]>([]);
  const fetched = useCall('cranes.get', { id: into ?? NIL }).data;
  const kept = fetched?.crane.id === into ? fetched : null;
  const merge = useAction('components.mergeCranes', {
    success: 'Merged',
    failure: 'Failed to merge',
    onDone: onClose,
  });

  const [ofTwin, ofKept] = [hoistsInUse(twin), hoistsInUse(kept ?? { hoists: [] })];
  const pairs = ofTwin.map((hoist) => ({
    hoist,
    keptId: chosenHoists[hoist.id] ?? likelySameHoist(hoist, ofTwin, ofKept)?.id ?? SEPARATE,
  }));
  const options = {
    ...Object.fromEntries(
      ofKept.map(({ id, name }) => [id, `The same as ${name} of the crane that stays`]),
    ),
    [SEPARATE]: 'Another hoist, to be added to that crane',
  };

  function submit(): void {
    if (!kept) return toasts.error('Choose the one that stays.');
    const same = pairs
      .filter(({ keptId }) => keptId !== SEPARATE)
      .map(({ hoist, keptId }) => [hoist.id, keptId] as const);
    merge.run({
      id: twin.crane.id,
      into: kept.crane.id,
      same_hoists: Object.fromEntries(same),
      parts: answers,
    });
  }
  function chooseCrane(id: string | null): void {
    setInto(id);
    setChosenHoists({});
    setAnswers([]);
  }
  function chooseHoist(hoistId: string, keptId: string): void {
    setChosenHoists({ ...chosenHoists, [hoistId]: keptId });
    setAnswers(answers.filter(({ hoist_id }) => hoist_id !== hoistId));
  }

  return (
    <Modal
      title={`Merge ${craneName(twin.crane)}`}
      isWide
      submit={{ label: 'Merge for Good', onSubmit: submit }}
      onClose={onClose}
    >
      <Notice tone="warning">
        Its inspections, findings and tag-outs go to the other crane, and its label then opens that
        one. A merge cannot be undone.
      </Notice>
      <Field label="The one that stays">
        <CranePicker
          value={into}
          besides={twin.crane.id}
          siteId={twin.site?.id}
          onChange={chooseCrane}
        />
      </Field>
      {kept &&
        pairs.map(({ hoist, keptId }) => (
          <div key={hoist.id} className={layout.stack}>
            <SelectField<string>
              label={`${hoist.name} of the crane that goes is`}
              options={options}
              value={keptId}
              onChange={(id) => chooseHoist(hoist.id, id)}
            />
            {keptId !== SEPARATE &&
              componentKindSchema.options.map((kind) => {
                const answer = answers.find(
                  (one) => one.hoist_id === hoist.id && one.kind === kind,
                );
                return (
                  <PartQuestion
                    key={kind}
                    {...{ twin, kept, hoist, keptId, kind, answer }}
                    onAnswer={(given) =>
                      setAnswers([...answers.filter((one) => one !== answer), given])
                    }
                  />
                );
              })}
          </div>
        ))}
    </Modal>
  );
}
