import { Button } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { useAction } from '#renderer/bridge/use-action.ts';
import { CenteredPage } from '#renderer/components/CenteredPage.tsx';
import { AccountField, AccountForm } from '#renderer/features/platform/accounts/AccountForm.tsx';

interface Props {
  currentUrl?: string;
  /** Left out on the first run, when there is nothing to go back to. */
  onLeave?: () => void;
}

export function ConnectPage({ currentUrl, onLeave }: Props): ReactElement {
  const connect = useAction('connection.choose', {
    success: 'Connected',
    failure: 'Failed to connect',
    onDone: onLeave,
  });
  const exact = { autoCapitalize: 'off', autoComplete: 'off', spellCheck: false };

  return (
    <CenteredPage
      title="Connect to Your Company"
      subtitle="Your IT department has the address and the key"
    >
      <AccountForm
        submit={connect.isBusy ? 'Testing...' : 'Connect'}
        isBusy={connect.isBusy}
        onSubmit={(read) => connect.run({ url: read('url'), key: read('key') })}
      >
        <AccountField
          {...exact}
          label="Server Address"
          name="url"
          inputMode="url"
          placeholder="https://example.supabase.co"
          defaultValue={currentUrl}
        />
        <AccountField
          {...exact}
          label="Publishable Key"
          name="key"
          placeholder="sb_publishable_..."
        />
      </AccountForm>
      {onLeave && (
        <Button appearance="subtle" onClick={onLeave}>
          Back to sign in
        </Button>
      )}
    </CenteredPage>
  );
}
