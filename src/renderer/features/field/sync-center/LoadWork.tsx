import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { FolderOpenRegular } from '@fluentui/react-icons';
import { useState, type ReactElement, type ReactNode } from 'react';
import { type WorkCounts, isSealed } from '#shared/field/sync-center/calls.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { MAX_WORK_FILE_BYTES, WORK_FILE_TOO_LARGE } from '#shared/platform/limits.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { layout } from '#renderer/components/layout.ts';
import { toasts } from '#renderer/components/toasts.ts';
import { ChooseFileButton } from '#renderer/features/platform/files/ChooseFileButton.tsx';
import { PassphraseForm } from './PassphraseForm.tsx';

interface Props {
  /** Loads the user's own work, or a deactivated user's. */
  call: 'sync.loadWork' | 'offboarding.loadWork';
  children?: ReactNode;
}

export function describeLoaded({ changes, drafts, files }: WorkCounts): string {
  if (changes + drafts + files === 0) return 'This device already has all of it';
  return `Loaded ${countOf(changes, 'change')}. Unfinished forms: ${drafts}. Files: ${files}.`;
}

export function LoadWork({ call: name, children }: Props): ReactElement {
  const [sealed, setSealed] = useState<{ name: string; text: string } | null>(null);
  const onDone = (counts: WorkCounts): void => toasts.success(describeLoaded(counts));
  const load = useAction(name, { failure: 'Failed to load the file', onDone });

  async function read(file: File): Promise<void> {
    if (file.size > MAX_WORK_FILE_BYTES) return toasts.error(WORK_FILE_TOO_LARGE);
    const bytes = await file.bytes();
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
    if (isSealed(text)) setSealed({ name: file.name, text });
    else load.run({ text });
  }

  return sealed ? (
    <PassphraseForm
      hint={`The one that ${sealed.name} was saved with.`}
      submit="Open File"
      call={name}
      input={(passphrase) => ({ text: sealed.text, passphrase })}
      onDone={onDone}
      onClose={() => setSealed(null)}
    />
  ) : (
    <div className={layout.row}>
      {children}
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
  );
}
