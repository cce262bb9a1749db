import { SearchRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { CraneView, ListedCrane } from '#shared/inspection/crane-status/calls.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { craneName, craneOutline } from '#shared/register/equipment/identity.ts';
import { useSteadyCall } from '#renderer/bridge/use-call.ts';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { LinkRow } from '#renderer/components/Row.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { layout } from '#renderer/components/layout.ts';
import { useFirstCards } from '#renderer/components/use-first-cards.ts';
import { usePaging } from '#renderer/components/use-paging.tsx';
import { UnitStatus } from '../tag-outs/UnitStatus.tsx';

/** A technician's cranes, as cards. */
export function CraneList({ search, view }: { search: string; view: CraneView }): ReactElement {
  const { limit, showMore } = usePaging();
  const cranes = useSteadyCall('cranes.list', { search, view, limit });
  const shown = useFirstCards(cranes.data?.items, 12);
  return (
    <Loaded query={cranes}>
      {({ items, hasMore }) => (
        <>
          {items.length === 0 && <EmptyState icon={SearchRegular} title="No crane found" />}
          <div className={layout.tiles}>
            {shown.map((crane) => (
              <CraneRow key={crane.id} crane={crane} />
            ))}
          </div>
          {hasMore && showMore}
        </>
      )}
    </Loaded>
  );
}

function CraneRow({ crane }: { crane: ListedCrane }): ReactElement {
  const { id, place, open_findings, last_inspected_on, has_twin, service_state } = crane;
  const inspected = last_inspected_on
    ? `Inspected ${formatDate(last_inspected_on)}`
    : 'Not yet inspected';
  return (
    <LinkRow to={`/cranes/${id}`}>
      <div className={layout.row}>
        <h3 className={layout.heading}>{craneName(crane)}</h3>
        <UnitStatus id={id} />
        {open_findings > 0 && <Tag tone="warning">{countOf(open_findings, 'finding')}</Tag>}
        {service_state === 'idle' && <Tag>Idle</Tag>}
        {has_twin && <Tag tone="info">Possible twin</Tag>}
      </div>
      <p>{craneOutline(crane)}</p>
      <p className={layout.muted}>
        {place ?? 'No site'} · {inspected}
      </p>
    </LinkRow>
  );
}
