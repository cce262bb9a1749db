import type { ReactElement } from 'react';
import { layout } from '#renderer/components/layout.ts';
import { AttachButtons } from '#renderer/features/platform/files/AttachButtons.tsx';
import { FilePreview } from '#renderer/features/platform/files/FilePreview.tsx';
import type { InputProps } from './props.ts';

/** The current file stays until its replacement has been stored. */
export function FileInput({
  draftId,
  answer,
  aria,
  onChange,
  holdSubmit,
}: InputProps): ReactElement {
  const file = answer?.type === 'file' ? answer : undefined;

  return (
    <div role="group" aria-labelledby={aria['aria-labelledby']} className={layout.tightStack}>
      {file && <FilePreview file={file} ownerId={null} />}
      <AttachButtons
        draftId={draftId}
        labels={{ camera: file ? 'Retake Photo' : 'Take Photo', chooser: 'Choose File' }}
        holdSubmit={holdSubmit}
        onAttach={(stored) => onChange({ ...stored, type: 'file' })}
      />
    </div>
  );
}
