import { Button } from '@fluentui/react-components';
import { AddRegular, DocumentTextRegular } from '@fluentui/react-icons';
import { useState, type ReactElement, type ReactNode } from 'react';
import { countOf } from '#shared/platform/count-of.ts';
import { formatRange } from '#shared/platform/date-range.ts';
import { searchFor } from '#shared/platform/search.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import type { ListedContract } from '#shared/sales/contracts/calls.ts';
import { describeInterval } from '#shared/sales/contracts/due-dates.ts';
import type { Contract, Schedule } from '#shared/sales/contracts/tables.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { Gradually } from '#renderer/components/Gradually.tsx';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { SearchField } from '#renderer/components/SearchField.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { TextLink } from '#renderer/components/TextLink.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
import { useToday } from '#renderer/components/use-now.ts';
import { SEARCH_FILTER, usePageFilters } from '#renderer/components/use-page-filters.ts';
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
