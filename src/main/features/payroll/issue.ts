// A run goes through the outbox like any change, so a lost reply cannot double it and a restored
// server gets it back. Unlike any other, it counts only once the server has confirmed it.
import { sql } from 'kysely';
import type { ParsedInput } from '../../../shared/contract.ts';
import { formatRange } from '../../../shared/date-range.ts';
import { AppError } from '../../../shared/errors.ts';
import { runsTable } from '../../../shared/payroll/tables.ts';
import type { Database } from '../../db/open.ts';
import type { Writer } from '../../db/store.ts';
import { listOperations } from '../../sync/outbox.ts';
import { UNSENT_STATES, type RowKey } from '../../sync/tables.ts';
import type { Workspace } from '../../workspace.ts';
import type { CallContext } from '../feature.ts';
import { periodOn } from '../settings/company.ts';
import { checkMayApprove } from '../timesheets/app-version.ts';
import { atDesk, type Author } from '../users/author.ts';
import { nameOf } from '../users/names.ts';
import { contentOf, pack } from './content.ts';
import { findGaps, type Gaps } from './gaps.ts';
import { digestOf, linesOf, planRun } from './plan.ts';

const ISSUE = 'payroll.issue';

type Request = ParsedInput<'payroll.issue'>;

export async function issueRun(context: CallContext, request: Request): Promise<void> {
  const { workspace } = context;
  await workspace.sync.syncNow();
  if ((await operationOf(workspace.store.db, request.id)) === undefined) {
    if ((await workspace.sync.status()).connection !== 'online') {
      throw new AppError(
        'invalid',
        'Issuing a run takes a connection, because the server confirms it. You can save a draft.',
      );
    }
    await clearUnconfirmedRuns(workspace);
    const gaps = await findGaps(context, await periodOn(context.db, request.date));
    await atDesk('payroll', queueRun)({ ...request, gaps }, context);
    await workspace.sync.syncNow();
  }
  await requireConfirmation(workspace, request.id);
}

/** One that was refused after its dialog had closed would otherwise hold a number, and be sent again. */
async function clearUnconfirmedRuns({ store, sync }: Workspace): Promise<void> {
  const unsent = await listOperations(store.db, UNSENT_STATES);
  for (const { id, state } of unsent.filter(({ kind }) => kind === ISSUE)) {
    if (state !== 'refused')
      throw new AppError('invalid', 'The server has yet to confirm the last run of this computer.');
    await sync.unpark(id, 'discarded');
  }
}

async function queueRun(
  { db, userId, now, record, appVersion }: Author,
  request: Request & { gaps: Gaps },
): Promise<void> {
  await checkMayApprove(db, appVersion);
  const plan = await planRun(db, request);
  if (digestOf(plan) !== request.digest)
    throw new AppError('invalid', 'What is owed has just changed. Look at it again.');
  if (plan.owing.length === 0) throw new AppError('invalid', 'Nothing is owed.');

  const latest = await db
    .selectFrom('payroll_runs')
    .select('number')
    .orderBy('number', 'desc')
    .executeTakeFirst();
  const number = (latest?.number ?? 0) + 1;
  const content = pack(await contentOf(db, plan.owing, request.gaps));

  await record({
    kind: ISSUE,
    table: runsTable,
    rowId: request.id,
    baseVersion: 0,
    fields: { number, period_start: plan.period.start, content },
    unstored: { lines: linesOf(plan), app_version: appVersion },
    derived: {
      id: request.id,
      version: 0,
      issuer_name: await nameOf(db, userId),
      issued_at: now.toISOString(),
    },
    summary: {
      title: `Payroll run ${number}`,
      details: [{ label: 'Period', value: formatRange(plan.period) }],
    },
  });
}

async function requireConfirmation({ store, sync }: Workspace, runId: string): Promise<void> {
  const operation = await operationOf(store.db, runId);
  if (operation?.state === 'sent') return;
  if (operation?.state === 'refused') {
    await sync.unpark(operation.id, 'discarded');
    throw new AppError('invalid', operation.reason ?? 'The server refused this run.');
  }
  throw new AppError(
    'invalid',
    'The server has yet to confirm this run. Do not pay from a draft: once it is confirmed, save it under Payroll Runs.',
  );
}

/** A restored server takes a run back unchecked only if it names the epoch that confirmed it. */
export async function noteConfirmation({ db }: Writer, [run]: RowKey[]): Promise<void> {
  if (run?.table_name !== runsTable.name) return;
  await db
    .updateTable('outbox')
    .set({
      fields: sql`json_insert(fields, '$.epoch', (select cursor ->> 'epoch' from sync_state))`,
    })
    .where('row_id', '=', run.row_id)
    .where('state', '=', 'sent')
    .execute();
}

function operationOf(
  db: Database,
  runId: string,
): Promise<{ id: string; state: string; reason: string | null } | undefined> {
  return db
    .selectFrom('outbox')
    .select(['id', 'state', 'reason'])
    .where('row_id', '=', runId)
    .where('state', '<>', 'discarded')
    .executeTakeFirst();
}
