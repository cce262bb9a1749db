import { Button, Switch } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import type { Site } from '#shared/register/customers/tables.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { CraneDialog } from '#renderer/features/inspection/crane-status/CraneDialog.tsx';
import { CraneTable } from '#renderer/features/inspection/crane-status/CraneTable.tsx';
import { PdfButton } from '#renderer/features/platform/pdf/PdfButton.tsx';
import { MergeDialog } from '#renderer/features/register/customers/MergeDialog.tsx';
import { SiteFacts } from '#renderer/features/register/customers/SiteFacts.tsx';
import { SiteDialog } from '#renderer/features/register/customers/dialogs.tsx';

export function SitePage(): ReactElement {
  const { id = '' } = useParams();
  return (
    <Loaded query={useCall('customers.site', { id })} failure="Failed to load data">
      {(site) => (site ? <SiteView site={site} /> : <Navigate to="/admin/customers" replace />)}
    </Loaded>
  );
}

function SiteView({ site }: { site: Site }): ReactElement {
  const layout = useLayout();
  const [task, setTask] = useState<'edit' | 'merge' | 'crane' | null>(null);
  const [showsRetired, setShowsRetired] = useState(false);
  const onClose = (): void => setTask(null);

  return (
    <Page
      title={site.name}
      subtitle={site.is_retired ? `A retired site of ${site.customer_name}` : site.customer_name}
      width="full"
      backTo={`/admin/customers/${site.customer_id}`}
      action={
        <div className={layout.row}>
          <PdfButton
            label="Print Labels"
            save={async () =>
              (await import('#renderer/features/inspection/pdf/save-labels.ts')).saveLabels({
                site_id: site.id,
              })
            }
          />
          <Button onClick={() => setTask('merge')}>Merge</Button>
          <Button onClick={() => setTask('edit')}>Edit</Button>
          <Button appearance="primary" icon={<AddRegular />} onClick={() => setTask('crane')}>
            Add a Crane
          </Button>
        </div>
      }
    >
      <Panel heading="On Site">
        <SiteFacts site={site} />
      </Panel>
      <CraneTable site_id={site.id} view={showsRetired ? 'retired' : 'in_use'} />
      <Switch
        label="Show retired cranes instead"
        checked={showsRetired}
        onChange={(_event, { checked }) => setShowsRetired(checked)}
      />
      {task === 'edit' && (
        <SiteDialog site={site} customerId={site.customer_id} onClose={onClose} />
      )}
      {task === 'merge' && <MergeDialog table="sites" twin={site} onClose={onClose} />}
      {task === 'crane' && <CraneDialog crane={null} siteId={site.id} onClose={onClose} />}
    </Page>
  );
}
