import { Button } from '@fluentui/react-components';
import { ArrowDownloadRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import type { CallOutput } from '#shared/contract.ts';
import { type WorkCounts, SHORTEST_PASSPHRASE } from '#shared/field/sync-center/calls.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { WORK_FILE_TOO_LARGE } from '#shared/platform/limits.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { layout } from '#renderer/components/layout.ts';
import { toasts } from '#renderer/components/toasts.ts';
import { saveFile } from '#renderer/features/platform/files/save-file.ts';
import { LoadWork } from './LoadWork.tsx';
import { PassphraseForm } from './PassphraseForm.tsx';

export function WorkFile(): ReactElement {
  const [saved, setSaved] = useState<{ fileName: string; holds: WorkCounts } | null>(null);
  const [isSaving, setIsSaving] = useState(false);

  function download({ fileName, text, holds, filesLeftOut }: CallOutput<'sync.saveWork'>): void {
    saveFile(fileName, text);
    setSaved({ fileName, holds });
    if (filesLeftOut === 0) toasts.success('Your file is ready');
    else
      toasts.error(
        `Attachments that did not fit: ${filesLeftOut}. Save those from their forms.`,
        WORK_FILE_TOO_LARGE,
      );
  }

  return (
    <section className={layout.tightStack}>
      <h3>If this device cannot connect again</h3>
      <p className={layout.muted}>
        Save your unsent work to a file. Then sign in on another device and load it there.
      </p>
      {saved && <Notice tone="success">{describeFile(saved.fileName, saved.holds)}</Notice>}
      {isSaving ? (
        <PassphraseForm
          hint={`At least ${SHORTEST_PASSPHRASE} characters. Write it down: the file does not open without it.`}
          submit="Seal and Save"
          call="sync.saveWork"
          input={(passphrase) => ({ passphrase })}
          onDone={download}
          onClose={() => setIsSaving(false)}
        />
      ) : (
        <LoadWork call="sync.loadWork">
          <Button icon={<ArrowDownloadRegular />} onClick={() => setIsSaving(true)}>
            Save to File
          </Button>
        </LoadWork>
      )}
    </section>
  );
}

/** The page cannot tell where the file went, or whether the save dialog was canceled. */
function describeFile(fileName: string, { changes, drafts, files }: WorkCounts): string {
  if (changes + drafts + files === 0) return `${fileName} is empty: all your work has been sent.`;
  const contents = `${countOf(changes, 'change')}, ${countOf(drafts, 'unfinished form')} and ${countOf(files, 'attachment')}`;
  return `${fileName} holds ${contents}. Check that it is where you saved it. The work also stays on this device.`;
}
