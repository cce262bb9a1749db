import type { ReactElement } from 'react';
import { needsOffice } from '#shared/inspection/crane-status/alerts.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { TextLink } from '#renderer/components/TextLink.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { usePaging } from '#renderer/components/use-paging.tsx';
import { UnitStatus } from '../tag-outs/UnitStatus.tsx';
import { VerdictNotices } from './Verdicts.tsx';

const SHOWN_AT_FIRST = 25;

export function VerdictsPage(): ReactElement {
  const layout = useLayout();
  const { limit, showMore } = usePaging(SHOWN_AT_FIRST);
  return (
    <Page
      title="Readings to Review"
      subtitle="Where a crane's findings no longer match its readings"
      width="wide"
      backTo="/admin"
    >
      <Loaded query={useCall('cranes.alerts', null)} failure="Failed to load data">
        {(alerts) => {
          const cranes = alerts.filter(needsOffice);
          return (
            <>
              {cranes.length === 0 && (
                <p className={layout.muted}>Every crane's findings match its readings.</p>
              )}
              {cranes.slice(0, limit).map((alert) => (
                <Panel key={alert.crane_id}>
                  <div className={layout.row}>
                    <h2 className={layout.heading}>
                      <TextLink to={`/cranes/${alert.crane_id}`}>{alert.crane_name}</TextLink>
                    </h2>
                    <UnitStatus id={alert.crane_id} />
                  </div>
                  <VerdictNotices warnings={alert} />
                </Panel>
              ))}
              {cranes.length > limit && showMore}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
