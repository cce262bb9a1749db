import { Button, Field, Select, Textarea } from '@fluentui/react-components';
import { MegaphoneRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { bulletinTypeSchema } from '#shared/people/bulletins/tables.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { useIsOffline } from '#renderer/features/platform/sync/NeedsConnection.tsx';
import { BulletinTable } from './BulletinTable.tsx';
import { TYPE_LABELS } from './bulletin-types.ts';

export function BulletinsPage(): ReactElement {
  const layout = useLayout();
  return (
    <Page
      title="Manage Bulletins"
      subtitle="Messages above every technician's tickets"
      width="full"
      backTo="/admin"
    >
      {useIsOffline() && (
        <Notice tone="info">You are offline. Changes go out when the connection returns.</Notice>
      )}
      <div className={layout.sidebar}>
        <NewBulletin />
        <section className={layout.stack}>
          <h2 className={layout.heading}>Existing Bulletins</h2>
          <Loaded query={useCall('bulletins.all', null)} failure="Error">
            {(bulletins) =>
              bulletins.length === 0 ? (
                <EmptyState icon={MegaphoneRegular} title="No bulletins created yet" />
              ) : (
                <BulletinTable bulletins={bulletins} />
              )
            }
          </Loaded>
        </section>
      </div>
    </Page>
  );
}

const blankBulletin = () => ({
  id: crypto.randomUUID(),
  message: '',
  type: bulletinTypeSchema.parse('info'),
});

function NewBulletin(): ReactElement {
  const layout = useLayout();
  const [draft, setDraft] = useState(blankBulletin);
  const create = useAction('bulletins.create', {
    success: 'Bulletin created successfully',
    failure: 'Error',
    onDone: () => setDraft(blankBulletin),
  });

  return (
    <Panel heading="New Bulletin">
      <form
        className={layout.stack}
        onSubmit={(event) => {
          event.preventDefault();
          create.run({ id: draft.id, entry: draft });
        }}
      >
        <Field label="Message">
          <Textarea
            rows={4}
            resize="vertical"
            value={draft.message}
            onChange={(_event, { value }) => setDraft({ ...draft, message: value })}
          />
        </Field>
        <Field label="Type">
          <Select
            value={draft.type}
            onChange={(_event, { value }) =>
              setDraft({ ...draft, type: bulletinTypeSchema.parse(value) })
            }
          >
            {bulletinTypeSchema.options.map((type) => (
              <option key={type} value={type}>
                {TYPE_LABELS[type]}
              </option>
            ))}
          </Select>
        </Field>
        <Button type="submit" appearance="primary" disabledFocusable={create.isBusy}>
          {create.isBusy ? 'Creating...' : 'Create Bulletin'}
        </Button>
      </form>
    </Panel>
  );
}
