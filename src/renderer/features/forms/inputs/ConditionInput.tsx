import { Button, Textarea } from '@fluentui/react-components';
import { DeleteRegular, DismissCircleFilled, SubtractCircleFilled } from '@fluentui/react-icons';
import { useEffect, useRef, type ReactElement } from 'react';
import { MOST_PHOTOS, type AnswerOf } from '../../../../shared/forms/answers.ts';
import { ChoiceButtons, type Choice } from '../../../components/ChoiceButtons.tsx';
import { AttachButtons } from '../../files/AttachButtons.tsx';
import { FilePreview } from '../../files/FilePreview.tsx';
import type { InputProps } from './props.ts';

const CONDITIONS: Choice<AnswerOf<'condition'>['status']>[] = [
  { value: 'Satisfactory', label: 'Satisfactory', tone: 'success' },
  { value: 'Unsatisfactory', label: 'Unsatisfactory', tone: 'error', icon: DismissCircleFilled },
  { value: 'N/A', label: 'N/A', icon: SubtractCircleFilled },
];

export function ConditionInput({
  line,
  answer,
  aria,
  draftId,
  holdSubmit,
  onChange,
}: InputProps): ReactElement {
  const condition = answer?.type === 'condition' ? answer : undefined;
  const photos = condition?.photos ?? [];
  // A photo takes a moment to store, and what is typed meanwhile must not be lost to it.
  const latest = useRef(condition);
  useEffect(() => {
    latest.current = condition;
  });

  return (
    <>
      <ChoiceButtons
        {...aria}
        choices={CONDITIONS}
        value={condition?.status}
        onChange={(status) =>
          onChange({ type: 'condition', description: '', ...condition, status })
        }
      />
      {condition?.status === 'Unsatisfactory' && (
        <>
          <Textarea
            aria-label={`Issue with ${line.label}`}
            placeholder="Please describe the issue..."
            resize="vertical"
            value={condition.description}
            onChange={(_event, { value }) => onChange({ ...condition, description: value })}
          />
          {photos.map((photo) => (
            <FilePreview key={photo.id} file={photo} ownerId={null}>
              <Button
                appearance="subtle"
                icon={<DeleteRegular />}
                aria-label={`Remove ${photo.name}`}
                onClick={() =>
                  onChange({ ...condition, photos: photos.filter((kept) => kept !== photo) })
                }
              />
            </FilePreview>
          ))}
          {photos.length < MOST_PHOTOS && (
            <AttachButtons
              draftId={draftId}
              labels={{ camera: 'Add Photo', chooser: 'Choose Photo' }}
              takesOnlyPhotos
              holdSubmit={holdSubmit}
              onAttach={(photo) => {
                const now = latest.current;
                if (now) onChange({ ...now, photos: [...(now.photos ?? []), photo] });
              }}
            />
          )}
        </>
      )}
    </>
  );
}
