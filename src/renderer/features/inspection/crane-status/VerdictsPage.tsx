import type { ReactElement } from 'react';
import { needsOffice, type Alert } from '#shared/inspection/crane-status/alerts.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { OfficePage } from '#renderer/components/Page.tsx';
import { DataTable } from '#renderer/components/table/DataTable.tsx';
import type { Column } from '#renderer/components/table/column.ts';
import { UnitStatus } from '../tag-outs/UnitStatus.tsx';
import { VerdictNotices } from './Verdicts.tsx';

const COLUMNS: Column<Alert & { id: string }>[] = [
  {
    title: 'Crane',
    value: 'crane_name',
    to: ({ id }) => `/cranes/${id}`,
    tags: ({ id }) => <UnitStatus id={id} />,
  },
  { title: 'To review', value: summarize, cell: (alert) => <VerdictNotices warnings={alert} /> },
];

function summarize({ failing, to_withdraw }: Alert): string {
  return [
    ...failing
      .filter(({ finding_id }) => !finding_id)
      .map(({ title }) => `${title} is past its limit.`),
    ...to_withdraw.map(({ part }) => `${part} no longer fails.`),
  ].join(' ');
}

export function VerdictsPage(): ReactElement {
  return (
    <OfficePage
      title="Readings to Review"
      subtitle="Where a crane's findings no longer match its readings"
    >
      <Loaded query={useCall('cranes.alerts', null)}>
        {(alerts) => (
          <DataTable
            label="Readings"
            columns={COLUMNS}
            rows={alerts.filter(needsOffice).map((alert) => ({ ...alert, id: alert.crane_id }))}
            search="Search cranes"
            empty={
              alerts.some(needsOffice)
                ? 'No crane found'
                : "Every crane's findings match its readings."
            }
          />
        )}
      </Loaded>
    </OfficePage>
  );
}
