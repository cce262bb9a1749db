import { Button } from '@fluentui/react-components';
import { AddRegular, DocumentTextRegular } from '@fluentui/react-icons';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { ListedContract } from '../../../shared/contracts/calls.ts';
import { describeInterval } from '../../../shared/contracts/due-dates.ts';
import type { Contract, Schedule } from '../../../shared/contracts/tables.ts';
import { formatRange } from '../../../shared/date-range.ts';
import { searchFor } from '../../../shared/search.ts';
import { formatDate } from '../../../shared/wall-time.ts';
import { useCall } from '../../bridge/use-call.ts';
import { EmptyState } from '../../components/EmptyState.tsx';
import { Gradually } from '../../components/Gradually.tsx';
import { LinkButton } from '../../components/LinkButton.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Notice } from '../../components/Notice.tsx';
import { Page } from '../../components/Page.tsx';
import { Panel } from '../../components/Panel.tsx';
import { SearchField } from '../../components/SearchField.tsx';
import { Tag } from '../../components/Tag.tsx';
import { TextLink } from '../../components/TextLink.tsx';
import { countOf } from '../../components/count-of.ts';
import { useLayout } from '../../components/layout.ts';
import { useFailureToast } from '../../components/use-failure-toast.ts';
import { useToday } from '../../components/use-now.ts';
import { SEARCH_FILTER, usePageFilters } from '../../components/use-page-filters.ts';
import { ContractDialog, ScheduleDialog } from './dialogs.tsx';

type Task = { contract: Contract | null } | { schedule: Schedule | null; of: Contract };

export function ContractsPage(): ReactElement {
  const layout = useLayout();
  const [{ search }, filter] = usePageFilters(SEARCH_FILTER);
  const [task, setTask] = useState<Task | null>(null);
  const query = useCall('contracts.list', { today: useToday() });
  const isMatch = searchFor(search);
  const onClose = (): void => setTask(null);

  return (
    <Page
      title="Contracts"
      subtitle="Their schedules make each month's tickets"
      width="wide"
      backTo="/admin"
      action={
        <Button
          appearance="primary"
          icon={<AddRegular />}
          onClick={() => setTask({ contract: null })}
        >
          New Contract
        </Button>
      }
    >
      <SearchField
        label="Search contracts"
        value={search}
        onChange={(typed) => filter({ search: typed })}
      />
      <Loaded query={query} failure="Failed to load data">
        {(contracts) => {
          const found = contracts.filter(({ name, customer }) => isMatch(`${name} ${customer}`));
          if (found.length === 0)
            return <EmptyState icon={DocumentTextRegular} title="No contract found." />;
          return (
            <div className={layout.columns}>
              <Gradually items={found} heightOfEach={200} widthOfEach={340}>
                {(contract) => (
                  <ContractCard key={contract.id} contract={contract} onTask={setTask} />
                )}
              </Gradually>
            </div>
          );
        }}
      </Loaded>
      {task && 'contract' in task && <ContractDialog contract={task.contract} onClose={onClose} />}
      {task && 'of' in task && (
        <ScheduleDialog schedule={task.schedule} contract={task.of} onClose={onClose} />
      )}
    </Page>
  );
}

function ContractCard({
  contract,
  onTask,
}: {
  contract: ListedContract;
  onTask: (task: Task) => void;
}): ReactElement {
  const layout = useLayout();
  const { customer, name, starts_on, ends_on, po_number, schedules, is_ending } = contract;
  const term = ends_on
    ? formatRange({ start: starts_on, end: ends_on })
    : `From ${formatDate(starts_on, 'MMM d, yyyy')}`;
  return (
    <Panel
      as="article"
      heading={`${customer}: ${name}`}
      action={<Button onClick={() => onTask({ contract })}>Edit</Button>}
    >
      <p className={layout.row}>
        {[term, po_number && `PO ${po_number}`].filter(Boolean).join(' · ')}
        {is_ending && <Tag tone="warning">Needs renewing</Tag>}
      </p>
      {schedules.map((schedule) => (
        <div key={schedule.id}>
          <TextLink onClick={() => onTask({ schedule, of: contract })}>
            {schedule.site}: {schedule.template_name}
          </TextLink>
          <p className={layout.muted}>
            {schedule.is_stopped
              ? 'Stopped'
              : `${describeInterval(schedule.every_months)} from ${formatDate(schedule.first_due, 'MMM d, yyyy')}`}
            , {schedule.cranes ? countOf(schedule.cranes.length, 'crane') : 'every crane'}
          </p>
        </div>
      ))}
      <div>
        <Button icon={<AddRegular />} onClick={() => onTask({ schedule: null, of: contract })}>
          Add a Schedule
        </Button>
      </div>
    </Panel>
  );
}

export function EndingContracts(): ReactNode {
  const ending = (useFailureToast(useCall('contracts.list', { today: useToday() })) ?? []).filter(
    ({ is_ending }) => is_ending,
  );
  return (
    ending.length > 0 && (
      <Notice tone="warning" action={<LinkButton to="/admin/contracts">Show Contracts</LinkButton>}>
        To renew:{' '}
        {ending
          .map(
            ({ customer, ends_on }) =>
              `${customer} (last day ${formatDate(ends_on ?? '', 'MMM d')})`,
          )
          .join(', ')}
        .
      </Notice>
    )
  );
}
