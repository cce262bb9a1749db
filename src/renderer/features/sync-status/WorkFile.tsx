import { Button } from '@fluentui/react-components';
import { ArrowDownloadRegular, FolderOpenRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { decodeText } from '../../../shared/files/decode-text.ts';
import { MAX_WORK_FILE_BYTES, WORK_FILE_TOO_LARGE } from '../../../shared/limits.ts';
import { useAction } from '../../bridge/use-action.ts';
import { countOf } from '../../components/count-of.ts';
import { useLayout } from '../../components/layout.ts';
import { toasts } from '../../components/toasts.ts';
import { ChooseFileButton } from '../files/ChooseFileButton.tsx';
import { saveFile } from '../files/save-file.ts';

export function WorkFile(): ReactElement {
  const layout = useLayout();
  const save = useAction('sync.saveWork', {
    failure: 'Failed to save your work',
    onDone({ fileName, text, filesLeftOut }) {
      saveFile(fileName, text);
      if (filesLeftOut > 0)
        toasts.error(
          `Attachments that did not fit: ${filesLeftOut}. Save those from their forms.`,
          WORK_FILE_TOO_LARGE,
        );
    },
  });
  const load = useAction('sync.loadWork', {
    failure: 'Failed to load the file',
    onDone: ({ changes, drafts, files }) =>
      toasts.success(
        changes + drafts + files === 0
          ? 'This device already has all of it'
          : `Loaded ${countOf(changes, 'change')}. Unfinished forms: ${drafts}. Files: ${files}.`,
      ),
  });

  async function read(file: File): Promise<void> {
    if (file.size > MAX_WORK_FILE_BYTES) return toasts.error(WORK_FILE_TOO_LARGE);
    load.run({ text: decodeText(new Uint8Array(await file.arrayBuffer())) });
  }

  return (
    <section className={layout.tightStack}>
      <h3>If this device cannot connect again</h3>
      <p className={layout.muted}>
        Save your unsent work to a file. Then sign in on another device and load it there.
      </p>
      <div className={layout.row}>
        <Button
          icon={<ArrowDownloadRegular />}
          disabledFocusable={save.isBusy}
          onClick={() => save.run(null)}
        >
          Save to File
        </Button>
        <ChooseFileButton
          icon={<FolderOpenRegular />}
          accept=".json"
          disabledFocusable={load.isBusy}
          onChoose={(file) =>
            void read(file).catch((error: unknown) =>
              toasts.failure('Failed to load the file', error),
            )
          }
        >
          Load from File
        </ChooseFileButton>
      </div>
    </section>
  );
}
