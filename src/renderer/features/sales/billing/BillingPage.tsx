import { Button, Switch } from '@fluentui/react-components';
import { ReceiptRegular } from '@fluentui/react-icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { countOf } from '#shared/platform/count-of.ts';
import { formatMoney, sumOf } from '#shared/platform/money.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { MOST_TICKETS_IN_RUN, type Queued } from '#shared/sales/billing/calls.ts';
import { totalOf } from '#shared/sales/billing/owed.ts';
import { isPart } from '#shared/sales/prices/items.ts';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { EmptyState } from '#renderer/components/EmptyState.tsx';
import { Gradually } from '#renderer/components/Gradually.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { Row } from '#renderer/components/Row.tsx';
import { SearchField } from '#renderer/components/SearchField.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { TextLink } from '#renderer/components/TextLink.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { SEARCH_FILTER, usePageFilters } from '#renderer/components/use-page-filters.ts';
import { usePaging } from '#renderer/components/use-paging.tsx';
import { BillDialog, Stops } from './BillDialog.tsx';
import { IssueDialog } from './IssueDialog.tsx';
import { RunDialog, Runs } from './Runs.tsx';

type Task = { ticketId: string } | { runId: string } | { issuing: Queued[] };

const isReady = ({ stops, billing }: Queued): boolean => billing.is_waiting && stops.length === 0;

export function BillingPage(): ReactElement {
  const layout = useLayout();
  const [{ search }, filter] = usePageFilters(SEARCH_FILTER);
  const { limit, showMore } = usePaging();
  const [switched, setSwitched] = useState<Record<string, boolean>>({});
  const [task, setTask] = useState<Task | null>(null);
  const query = useCall('billing.queue', { search, limit }, { placeholderData: keepPreviousData });
  const queue = query.data?.items ?? [];
  // A credit is more often a slip than a bill is, so it waits to be switched in.
  const chosen = queue
    .filter((one) => isReady(one) && (switched[one.id] ?? totalOf(one.bill) >= 0))
    .slice(0, MOST_TICKETS_IN_RUN);
  const open = task && 'ticketId' in task && queue.find(({ id }) => id === task.ticketId);
  const onClose = (): void => setTask(null);

  return (
    <Page
      title="Billing"
      subtitle="Completed work, priced for your accounting system"
      width="wide"
      backTo="/admin"
      action={
        chosen.length > 0 && (
          <Button appearance="primary" onClick={() => setTask({ issuing: chosen })}>
            Bill {countOf(chosen.length, 'ticket')}:{' '}
            {formatMoney(sumOf(chosen, ({ bill }) => totalOf(bill)))}
          </Button>
        )
      }
    >
      <SearchField
        label="Search the queue, or a billed ticket's number"
        value={search}
        onChange={(typed) => filter({ search: typed })}
      />
      <Loaded query={query} failure="Failed to load data">
        {({ items, hasMore }) => (
          <section aria-label="Waiting to be billed" className={layout.stack}>
            {items.length === 0 && (
              <EmptyState
                icon={ReceiptRegular}
                title={search ? 'No ticket found.' : 'Nothing waits to be billed.'}
              >
                A ticket comes here when it is completed.
              </EmptyState>
            )}
            <Gradually items={items} heightOfEach={120}>
              {(queued) => (
                <QueuedRow
                  key={queued.id}
                  queued={queued}
                  isChosen={chosen.includes(queued)}
                  onChoose={(isChosen) => setSwitched({ ...switched, [queued.id]: isChosen })}
                  onOpen={() => setTask({ ticketId: queued.id })}
                />
              )}
            </Gradually>
            {hasMore && showMore}
          </section>
        )}
      </Loaded>
      <Runs onOpen={(runId) => setTask({ runId })} />
      {open && <BillDialog queued={open} onClose={onClose} />}
      {task && 'issuing' in task && (
        <IssueDialog
          chosen={task.issuing}
          onIssued={(runId) => setTask({ runId })}
          onClose={onClose}
        />
      )}
      {task && 'runId' in task && <RunDialog id={task.runId} onClose={onClose} />}
    </Page>
  );
}

interface RowProps {
  queued: Queued;
  isChosen: boolean;
  onChoose: (isChosen: boolean) => void;
  onOpen: () => void;
}

function QueuedRow({ queued, isChosen, onChoose, onOpen }: RowProps): ReactElement {
  const layout = useLayout();
  const { bill, billing, billed, stops, work } = queued;
  const isPriced = work.every(({ price, is_covered }) => price !== null || is_covered);
  const uncharged = work.filter(({ item, is_covered }) => is_covered && isPart(item)).length;
  const facts = [
    bill.customer || bill.site,
    `Completed ${formatDate(bill.completed_on, 'MMM d')}`,
    bill.priced_by,
    bill.po_number && `Purchase order ${bill.po_number}`,
    uncharged > 0 && `${countOf(uncharged, 'part')} used and not charged`,
  ];
  const end = billing.is_waiting ? (
    <>
      {isPriced && <span className={layout.heading}>{formatMoney(totalOf(bill))}</span>}
      {isReady(queued) ? (
        <Switch
          label="In the run"
          checked={isChosen}
          onChange={(_event, { checked }) => onChoose(checked)}
        />
      ) : (
        <Button onClick={onOpen}>See to It</Button>
      )}
    </>
  ) : (
    <Tag tone="success">Billed {formatMoney(billed)}</Tag>
  );

  return (
    <Row label={ticketLabel(bill)} end={end}>
      <div className={layout.row}>
        <TextLink onClick={onOpen}>{ticketLabel(bill)}</TextLink>
        {billing.is_waiting && bill.adjusts !== null && bill.lines.length > 0 && (
          <Tag tone="info">
            {totalOf(bill) < 0 ? 'Credits' : 'Adjusts'} run {bill.adjusts}
          </Tag>
        )}
        {isReady(queued) && bill.lines.length === 0 && <Tag>Nothing to bill</Tag>}
      </div>
      <p className={layout.muted}>{facts.filter(Boolean).join(' · ')}</p>
      {billing.is_waiting && <Stops stops={stops} />}
    </Row>
  );
}
