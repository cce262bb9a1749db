import { Button } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { CenteredPage } from '#renderer/components/CenteredPage.tsx';
import { PageForm } from '#renderer/components/form/PageForm.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';

interface Props {
  currentUrl?: string;
  /** Left out on the first run, when there is nothing to go back to. */
  onLeave?: () => void;
}

export function ConnectPage({ currentUrl, onLeave }: Props): ReactElement {
  const form = useCallForm('connection.choose', {
    values: { url: currentUrl ?? '', key: '' },
    input: (values) => values,
    success: 'Connected',
    onClose: onLeave,
  });
  const exact = { autoCapitalize: 'off', autoComplete: 'off', spellCheck: false };

  return (
    <CenteredPage
      title="Connect to Your Company"
      subtitle="Your IT department has the address and the key"
    >
      <PageForm form={form} submit="Connect" busyLabel="Testing...">
        <TextField
          {...exact}
          label="Server Address"
          inputMode="url"
          placeholder="https://example.supabase.co"
          {...form.field('url')}
        />
        <TextField
          {...exact}
          label="Publishable Key"
          placeholder="sb_publishable_..."
          {...form.field('key')}
        />
      </PageForm>
      {onLeave && (
        <Button appearance="subtle" onClick={onLeave}>
          Back to sign in
        </Button>
      )}
    </CenteredPage>
  );
}
