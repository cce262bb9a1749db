import type { ParsedInput } from '#shared/contract.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { formatMoney, sumOf } from '#shared/platform/money.ts';
import { MOST_TICKETS_IN_RUN } from '#shared/sales/billing/calls.ts';
import { totalOf } from '#shared/sales/billing/owed.ts';
import { billingRunsTable } from '#shared/sales/billing/tables.ts';
import type { CallContext } from '#main/features/feature.ts';
import { asAdmin, type Author } from '#main/features/platform/accounts/author.ts';
import { deviceIdOf } from '#main/settings.ts';
import { issueConfirmed, nextRunNumber } from '#main/features/platform/sync/confirmed-run.ts';
import { queuedAmong } from './queue.ts';
import { requireNoUnsentWork } from './unsent-work.ts';

const ISSUE = 'billing.issue';

type Request = ParsedInput<'billing.issue'>;

export function issueRun(request: Request, context: CallContext): Promise<void> {
  const ownDevice = deviceIdOf(context.platform.settings);
  return issueConfirmed(context.workspace, {
    id: request.id,
    kind: ISSUE,
    advice: {
      offline: 'The work stays in the queue.',
      unconfirmed: 'Once it is confirmed, save it under Billing Runs.',
    },
    queue: () => asAdmin(queueRun)({ ...request, ownDevice }, context),
  });
}

async function queueRun(
  { db, userName, now, record }: Author,
  { id, tickets, ownDevice }: Request & { ownDevice: string },
): Promise<void> {
  const ids = Object.keys(tickets);
  if (ids.length === 0 || ids.length > MOST_TICKETS_IN_RUN)
    throw new InvalidError(`A run holds from 1 to ${MOST_TICKETS_IN_RUN} tickets.`);
  await requireNoUnsentWork(db, ids);
  const queued = await queuedAmong(db, { ownDevice, now }, ids);
  if (queued.length < ids.length || queued.some((one) => one.digest !== tickets[one.id]))
    throw new InvalidError('What is to be billed has just changed. Check it again.');
  const stopped = queued.find(({ stops }) => stops.length > 0);
  if (stopped)
    throw new InvalidError(`Ticket #${stopped.bill.ticket_number}: ${stopped.stops.join(' ')}`);

  const number = await nextRunNumber(db, 'billing_runs');
  const bills = queued.map(({ bill }) => bill);
  const total = sumOf(bills, totalOf);
  await record({
    kind: ISSUE,
    table: billingRunsTable,
    rowId: id,
    baseVersion: 0,
    fields: { number, bills },
    unstored: {
      revisions: Object.fromEntries(queued.map((one) => [one.id, one.billing.revision])),
    },
    derived: { id, version: 0, total, issuer_name: userName, issued_at: now.toISOString() },
    summary: {
      title: `Billing run ${number}`,
      details: [{ label: 'Total', value: formatMoney(total) }],
    },
  });
}
