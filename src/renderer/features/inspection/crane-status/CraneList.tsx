import { SearchRegular } from '@fluentui/react-icons';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { CraneView, ListedCrane } from '#shared/inspection/crane-status/calls.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { craneName, craneOutline } from '#shared/register/equipment/identity.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { Gradually } from '#renderer/components/Gradually.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { LinkRow } from '#renderer/components/Row.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { usePaging } from '#renderer/components/use-paging.tsx';
import { UnitStatus } from '../tag-outs/UnitStatus.tsx';

interface Props {
  search?: string;
  siteId?: string;
  view: CraneView;
}

export function CraneList({ search = '', siteId, view }: Props): ReactElement {
  const layout = useLayout();
  const { limit, showMore } = usePaging();
  const cranes = useCall(
    'cranes.list',
    { search, site_id: siteId, view, limit },
    { placeholderData: keepPreviousData },
  );
  return (
    <Loaded query={cranes} failure="Failed to load data">
      {({ items, hasMore }) => (
        <>
          {items.length === 0 && <EmptyState icon={SearchRegular} title="No crane found" />}
          <div className={layout.tiles}>
            <Gradually items={items} heightOfEach={130} widthOfEach={360}>
              {(crane) => (
                <CraneRow key={crane.id} crane={crane} showsPlace={siteId === undefined} />
              )}
            </Gradually>
          </div>
          {hasMore && showMore}
        </>
      )}
    </Loaded>
  );
}

function CraneRow({
  crane,
  showsPlace,
}: {
  crane: ListedCrane;
  showsPlace: boolean;
}): ReactElement {
  const layout = useLayout();
  const { id, place, open_findings, last_inspected_on, has_twin, service_state } = crane;
  const inspected = last_inspected_on
    ? `Inspected ${formatDate(last_inspected_on, 'MMM d, yyyy')}`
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
        {showsPlace ? `${place ?? 'No site'} · ${inspected}` : inspected}
      </p>
    </LinkRow>
  );
}
