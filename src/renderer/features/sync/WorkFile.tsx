import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { Button } from '@fluentui/react-components';
import { ArrowDownloadRegular, FolderOpenRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { MAX_WORK_FILE_BYTES, WORK_FILE_TOO_LARGE } from '../../../shared/limits.ts';
import type { WorkCounts } from '../../../shared/sync/calls.ts';
import { useAction } from '../../bridge/use-action.ts';
import { countOf } from '../../components/count-of.ts';
import { useLayout } from '../../components/layout.ts';
import { Notice } from '../../components/Notice.tsx';
import { toasts } from '../../components/toasts.ts';
import { ChooseFileButton } from '../files/ChooseFileButton.tsx';
import { saveFile } from '../files/save-file.ts';

export function WorkFile(): ReactElement {
  const layout = useLayout();
  const [saved, setSaved] = useState<{ fileName: string; holds: WorkCounts } | null>(null);
  const save = useAction('sync.saveWork', {
    failure: 'Failed to save your work',
    onDone({ fileName, text, holds, filesLeftOut }) {
      saveFile(fileName, text);
      setSaved({ fileName, holds });
      if (filesLeftOut === 0) toasts.success('Your file is ready');
      else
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
    const bytes = await file.bytes();
    load.run({
      text: new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes),
    });
  }

  return (
    <section className={layout.tightStack}>
      <h3>If this device cannot connect again</h3>
      <p className={layout.muted}>
        Save your unsent work to a file. Then sign in on another device and load it there.
      </p>
      {saved && <Notice tone="success">{describeFile(saved.fileName, saved.holds)}</Notice>}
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

/** The page is not told where the file went, or whether its save dialog was cancelled. */
function describeFile(fileName: string, { changes, drafts, files }: WorkCounts): string {
  if (changes + drafts + files === 0) return `${fileName} is empty: all your work has been sent.`;
  const contents = `${countOf(changes, 'change')}, ${countOf(drafts, 'unfinished form')} and ${countOf(files, 'attachment')}`;
  return `${fileName} holds ${contents}. Check that it is where you saved it. The work also stays on this device.`;
}
