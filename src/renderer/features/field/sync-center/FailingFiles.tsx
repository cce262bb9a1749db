import { Button } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import type { FailingFile } from '#shared/field/sync-center/calls.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatSize } from '#shared/platform/files/attachment.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { Panel } from '#renderer/components/Panel.tsx';
import { layout } from '#renderer/components/layout.ts';
import { DiscardChoice } from './DiscardChoice.tsx';

export function FailingFiles(): ReactNode {
  const files = useCallData('files.failing', null) ?? [];
  return files.map((file) => <FailingItem key={file.id} file={file} />);
}

function FailingItem({ file }: { file: FailingFile }): ReactElement {
  const retry = useAction('files.retry', { failure: 'Failed to retry the file' });
  const discard = useAction('files.discard', { failure: 'Failed to discard the file' });
  const { form, size, problem, next_try_at, has_small_copy } = file;

  return (
    <Panel
      as="article"
      heading={`${has_small_copy ? 'Photo' : 'File'} of ${form}, ${formatSize(size)}`}
    >
      <p className={layout.muted}>{problem}</p>
      <p>
        {next_try_at
          ? `The next try is at ${formatMoment(next_try_at, deviceZone())}.`
          : 'It is tried again by itself.'}
        {has_small_copy && ' Its small copy stands in for it meanwhile.'}
      </p>
      <DiscardChoice
        question={
          has_small_copy
            ? 'Discard the full-size photo? The office will have only its small copy.'
            : 'Discard this file? The office will never receive it.'
        }
        keep="Keep This File"
        onDiscard={() => discard.run({ id: file.id })}
      >
        <Button onClick={() => retry.run(null)}>Try Now</Button>
      </DiscardChoice>
    </Panel>
  );
}
