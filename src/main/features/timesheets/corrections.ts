// The office's changes to anyone's cards. They know no 7-day window, and each takes a reason.
import type { ParsedInput } from '../../../shared/contract.ts';
import { AppError } from '../../../shared/errors.ts';
import type { ChangeSummary } from '../../../shared/sync/calls.ts';
import { findCorrectionProblem } from '../../../shared/time/card-rules.ts';
import type { CardTimes } from '../../../shared/time/hours.ts';
import type { Database } from '../../db/open.ts';
import { readRow } from '../../sync/stored-rows.ts';
import {
  changesNothing,
  derivedOfEdit,
  derivedOfNewCard,
  summarizeCard,
  timeFields,
} from '../time-cards/card-change.ts';
import { timeCardsTable } from '../time-cards/tables.ts';
import type { Author } from '../users/as-admin.ts';
import { nameOf } from '../users/names.ts';

export async function correctCard(
  { workspace, writer, now }: Author,
  { id, version, reason, changes }: ParsedInput<'timesheets.correctCard'>,
): Promise<void> {
  const card = await writer.db
    .selectFrom('time_cards')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new AppError('not_found', 'There is no such time card.'));
  const { times, is_void, ...rest } = changes;
  if (times) checkTimes(times, now);

  const voiding = is_void
    ? { voided_at: now.toISOString(), void_reason: reason }
    : { voided_at: null, void_reason: null };
  const fields = {
    ...rest,
    ...(times && timeFields(times, card.time_zone)),
    ...(is_void === (card.voided_at === null) && voiding),
  };
  if (changesNothing(card, fields))
    throw new AppError('invalid', 'Nothing on the card has changed.');

  await workspace.sync.record(writer, {
    kind: 'time_card.correct',
    format: 1,
    table: timeCardsTable,
    rowId: id,
    baseVersion: version,
    fields,
    unstored: { reason },
    derived: derivedOfEdit(card, times),
    summary: await summarize(writer.db, 'Time card correction', { ...card, ...fields }, reason),
  });
}

export async function enterCard(
  { workspace, writer, now }: Author,
  { id, times, reason, ticket_id = null, ...rest }: ParsedInput<'timesheets.enterCard'>,
): Promise<void> {
  if (await readRow(writer.db, timeCardsTable.name, id)) return;
  if (times.clock_out === null) throw new AppError('invalid', 'Out Time is required.');
  checkTimes(times, now);

  const fields = { ...rest, ticket_id, ...timeFields(times, rest.time_zone) };
  await workspace.sync.record(writer, {
    kind: 'time_card.enter',
    format: 1,
    table: timeCardsTable,
    rowId: id,
    baseVersion: 0,
    fields,
    unstored: { reason },
    derived: await derivedOfNewCard(writer.db, id, times),
    summary: await summarize(writer.db, 'Time card entry', fields, reason),
  });
}

function checkTimes(times: CardTimes, now: Date): void {
  const problem = findCorrectionProblem(times, now);
  if (problem !== null) throw new AppError('invalid', problem.message);
}

async function summarize(
  db: Database,
  title: string,
  card: Parameters<typeof summarizeCard>[2] & { user_id: string },
  reason: string,
): Promise<ChangeSummary> {
  const { details } = await summarizeCard(db, title, card);
  const technician = { label: 'Technician', value: await nameOf(db, card.user_id) };
  return { title, details: [technician, ...details, { label: 'Reason', value: reason }] };
}
