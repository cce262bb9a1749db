import { Spinner } from '@fluentui/react-components';
import { AttachRegular, CameraRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import type { Attachment } from '#shared/platform/files/attachment.ts';
import { call } from '#renderer/bridge/client.ts';
import { DialogButton } from '#renderer/components/DialogButton.tsx';
import { layout } from '#renderer/components/layout.ts';
import { toasts } from '#renderer/components/toasts.ts';
import { CameraDialog } from './CameraDialog.tsx';
import { ChooseFileButton } from './ChooseFileButton.tsx';
import { prepareFile } from './prepare-file.ts';
import { holdTriedFile, NO_DRAFT } from './preview-files.ts';

interface Props {
  draftId: string;
  labels: { camera: string; chooser: string };
  takesOnlyPhotos?: boolean;
  holdSubmit?: () => () => void;
  /** Called once the file is safely stored. */
  onAttach: (file: Attachment) => void;
}

export function AttachButtons({
  draftId,
  labels,
  takesOnlyPhotos = false,
  holdSubmit,
  onAttach,
}: Props): ReactElement {
  const [isBusy, setIsBusy] = useState(false);

  async function attach(picked: File): Promise<void> {
    const release = holdSubmit?.();
    setIsBusy(true);
    try {
      const file = await prepareFile(picked, takesOnlyPhotos);
      onAttach(
        draftId === NO_DRAFT
          ? holdTriedFile(file)
          : await call('files.attach', { ...file, draft_id: draftId }),
      );
    } catch (error) {
      toasts.failure('Failed to attach the file', error);
    } finally {
      setIsBusy(false);
      release?.();
    }
  }

  return (
    <div className={layout.row}>
      <DialogButton label={labels.camera} icon={<CameraRegular />} disabledFocusable={isBusy}>
        {(onClose) => <CameraDialog onPhoto={(photo) => void attach(photo)} onClose={onClose} />}
      </DialogButton>
      <ChooseFileButton
        icon={<AttachRegular />}
        accept={takesOnlyPhotos ? 'image/*' : undefined}
        disabledFocusable={isBusy}
        onChoose={(picked) => void attach(picked)}
      >
        {labels.chooser}
      </ChooseFileButton>
      {isBusy && <Spinner size="small" aria-label="Attaching" />}
    </div>
  );
}
