import { MegaphoneRegular } from '@fluentui/react-icons';
import { type ReactElement } from 'react';
import { bulletinTypeSchema } from '#shared/people/bulletins/tables.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { OfficePage } from '#renderer/components/Page.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { PageForm } from '#renderer/components/form/PageForm.tsx';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { useIsOffline } from '#renderer/features/platform/sync/NeedsConnection.tsx';
import { BulletinTable } from './BulletinTable.tsx';
import { TYPE_LABELS } from './bulletin-types.ts';

export function BulletinsPage(): ReactElement {
  return (
    <OfficePage title="Manage Bulletins" subtitle="Messages above every technician's tickets">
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
    </OfficePage>
  );
}

function NewBulletin(): ReactElement {
  const form = useCallForm('bulletins.create', {
    keepAs: 'bulletin',
    values: { message: '', type: bulletinTypeSchema.parse('info') },
    input: (entry, { newId }) => ({ id: newId, entry }),
    success: 'Bulletin created successfully',
    failureToast: 'Error',
    onDone: (): void => form.startOver(),
  });
  return (
    <Panel heading="New Bulletin">
      <PageForm form={form} submit="Create Bulletin" busyLabel="Creating...">
        <TextField label="Message" type="multiline" rows={4} {...form.field('message')} />
        <SelectField label="Type" options={TYPE_LABELS} {...form.field('type')} />
      </PageForm>
    </Panel>
  );
}
