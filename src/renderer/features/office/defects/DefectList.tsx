import { Button } from '@fluentui/react-components';
import { CheckmarkCircleRegular } from '@fluentui/react-icons';
import { keepPreviousData } from '@tanstack/react-query';
import { memo, useState, type ReactElement } from 'react';
import type { DefectView } from '#shared/inspection/defects/calls.ts';
import type { Defect } from '#shared/inspection/defects/defect.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { Gradually } from '#renderer/components/Gradually.tsx';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Row } from '#renderer/components/Row.tsx';
import { usePaging } from '#renderer/components/use-paging.tsx';
import { DefectFacts, titleOf } from '#renderer/features/inspection/defects/DefectFacts.tsx';
import { DefectDialog, type DefectTask } from './DefectDialog.tsx';

interface Props {
  view: DefectView;
  search?: string;
  unitId?: string;
}

export function DefectList({ view, search = '', unitId }: Props): ReactElement {
  const { limit, showMore } = usePaging();
  const [task, setTask] = useState<DefectTask | null>(null);
  const defects = useCall(
    'defects.list',
    { view, search, limit, equipment_id: unitId },
    { placeholderData: keepPreviousData },
  );

  return (
    <Loaded query={defects} failure="Failed to load data">
      {({ items, hasMore }) => (
        <>
          {items.length === 0 && (
            <EmptyState icon={CheckmarkCircleRegular} title="No defects here" />
          )}
          <Gradually items={items} heightOfEach={180}>
            {(defect) => (
              <DefectRow key={defect.id} defect={defect} linksToUnit={!unitId} onTask={setTask} />
            )}
          </Gradually>
          {hasMore && showMore}
          {task && <DefectDialog {...task} onClose={() => setTask(null)} />}
        </>
      )}
    </Loaded>
  );
}

interface RowProps {
  defect: Defect;
  linksToUnit: boolean;
  onTask: (task: DefectTask) => void;
}

const DefectRow = memo(function DefectRow({ defect, linksToUnit, onTask }: RowProps): ReactElement {
  const { equipment_id, status, photos, ticket } = defect;
  const button = (kind: DefectTask['kind'], label: string): ReactElement => (
    <Button
      appearance={kind === 'certify' ? 'primary' : 'secondary'}
      onClick={() => onTask({ kind, defect })}
    >
      {label}
    </Button>
  );

  const end = (
    <>
      {photos.length > 0 && button('photos', countOf(photos.length, 'Photo'))}
      {button('form', 'Report')}
      {linksToUnit && equipment_id && (
        <LinkButton
          to={defect.check_key ? `/cranes/${equipment_id}` : `/admin/defects?unit=${equipment_id}`}
        >
          History
        </LinkButton>
      )}
      {status === 'open' && ticket === null && button('ticket', 'Create Ticket')}
      {status === 'open' && button('certify', 'Certify')}
    </>
  );

  return (
    <Row label={titleOf(defect)} end={end}>
      <DefectFacts defect={defect} />
    </Row>
  );
});
