import { Button } from '@fluentui/react-components';
import { DismissRegular } from '@fluentui/react-icons';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import type { Bulletin } from '#shared/people/bulletins/calls.ts';
import { newId } from '#shared/platform/values.ts';
import { writeLog } from '#renderer/bridge/client.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Notice } from '#renderer/components/Notice.tsx';

export function Bulletins(): ReactNode {
  const { data, error } = useCall('bulletins.current', null);
  useEffect(() => {
    if (error) writeLog(`Bulletins could not be read: ${error.message}`);
  }, [error]);
  return data?.map((bulletin) => <BulletinNotice key={bulletin.id} bulletin={bulletin} />);
}

function BulletinNotice({ bulletin: { id, type, message } }: { bulletin: Bulletin }): ReactElement {
  const dismiss = useAction('bulletin_dismissals.create', { failure: 'Error' });
  return (
    <Notice
      tone={type}
      action={
        <Button
          appearance="transparent"
          icon={<DismissRegular />}
          aria-label="Dismiss"
          onClick={() => dismiss.run({ id: newId(), entry: { bulletin_id: id } })}
        />
      }
    >
      {message}
    </Notice>
  );
}
