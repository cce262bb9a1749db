import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { PICKER_SIZE } from '#shared/platform/paging.ts';
import { siteLabel } from '#shared/register/customers/tables.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall, useSteadyCall } from '#renderer/bridge/use-call.ts';
import { ConfirmDialog } from '#renderer/components/ConfirmDialog.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { SearchField } from '#renderer/components/SearchField.tsx';
import { layout } from '#renderer/components/layout.ts';
import { useDebounced } from '#renderer/components/use-debounced.ts';
import { useIsOffline } from '#renderer/features/platform/sync/NeedsConnection.tsx';

const PAUSE_BEFORE_ASKING_MS = 400;

/** For a ticket that has no site. The device knows the sites of the user's other tickets, and the server the rest. */
export function SiteFinder({ ticketId }: { ticketId: string }): ReactElement {
  const isOffline = useIsOffline();
  const [search, setSearch] = useState('');
  const asked = useDebounced(search, PAUSE_BEFORE_ASKING_MS);
  const here = useSteadyCall('customers.sites', { search, limit: PICKER_SIZE }).data?.items;
  const there = useCall(
    'customers.findSites',
    { search: asked },
    { enabled: !isOffline && asked.trim() !== '' },
  ).data;
  const link = useAction('jobs.linkTicketToSite', {
    success: 'Ticket linked',
    failure: 'Failed to link the ticket',
  });

  return (
    <Panel heading="Which Site Is This?">
      <p className={layout.muted}>
        Link the ticket to get the site's cranes.
        {isOffline && ' With no signal, only the sites of your other tickets can be found.'}
      </p>
      <SearchField label="Search sites" value={search} onChange={setSearch} />
      {(there ?? here ?? []).map((site) => (
        <div key={site.id} className={layout.spread}>
          <p>
            <span className={layout.strong}>{siteLabel(site)}</span> {site.address}
          </p>
          <ConfirmDialog
            trigger={<Button>Link</Button>}
            title="Link This Ticket"
            confirm="Link It"
            onConfirm={() => link.run({ id: ticketId, site_id: site.id })}
          >
            Its work will be recorded at {siteLabel(site)}. Only the office can change that.
          </ConfirmDialog>
        </div>
      ))}
    </Panel>
  );
}
