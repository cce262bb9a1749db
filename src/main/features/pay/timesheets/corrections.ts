// The office's changes to anyone's cards. The 7-day window does not apply, and each change needs a reason.
import type { ParsedInput } from '#shared/contract.ts';
import { findCorrectionProblem } from '#shared/pay/time-cards/card-rules.ts';
import { cardsTable } from '#shared/pay/time-cards/tables.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import type { ChangeSummary } from '#shared/platform/sync/status.ts';
import type { Database } from '#main/db/open.ts';
import { getRow } from '#main/db/rows.ts';
import type { Author, Command } from '#main/features/platform/accounts/author.ts';
import { nameOf } from '#main/features/platform/accounts/names.ts';
import { readRow } from '#main/sync/stored-rows.ts';
import {
  changedTimes,
  changesNothing,
  derivedOf,
  refuseIf,
  summarizeCard,
  timeFields,
} from '../time-cards/card-change.ts';
import { flagsOf } from '../time-cards/paid-cards.ts';

const SETTLED_BY_CORRECTION = ['future', 'changed_since_correction'];

export const correctCard: Command<'timesheets.correctCard'> = async (
  { db, now, record },
  { id, version, reason, changes },
) => {
  const card = await getRow(db, 'time_cards', id, 'time card');
  const { times: typed, is_void, ...rest } = changes;
  const times = changedTimes(card, typed);
  const willBeVoid = is_void ?? card.voided_at !== null;
  // Saving a held card unchanged means that the office confirms its times.
  const releases = flagsOf(card).includes('future') && !willBeVoid;
  if (times !== undefined || releases) refuseIf(findCorrectionProblem(times ?? card, now));
  const isRestored = card.voided_at !== null && !willBeVoid;
  const wasRunning = card.clock_out === null && card.voided_at === null;
  if ((times ?? card).clock_out === null && !willBeVoid && !wasRunning)
    throw new InvalidError(
      'Out Time is required. The office cannot put someone back on the clock.',
      'clock_out',
    );

  const voiding = is_void
    ? { voided_at: now.toISOString(), void_reason: reason }
    : { voided_at: null, void_reason: null };
  const fields = {
    ...rest,
    ...(times && timeFields(times, card.time_zone)),
    ...(is_void === (card.voided_at === null) && voiding),
  };
  if (changesNothing(card, fields) && !releases)
    throw new InvalidError('Nothing on the card has changed.');

  await record({
    kind: 'time_card.correct',
    table: cardsTable,
    rowId: id,
    baseVersion: version,
    fields,
    unstored: { reason },
    derived: {
      ...(await derivedOf(db, {
        ...(isRestored && { work_date: card.work_date }),
        ...fields,
      })),
      flags: flagsOf(card).filter((flag) => !SETTLED_BY_CORRECTION.includes(flag)),
    },
    summary: await summarize(db, 'Time card correction', { ...card, ...fields }, reason),
  });
};

export async function enterCard(
  { db, now, record }: Author,
  {
    id,
    times,
    reason,
    ticket_id = null,
    kind = 'on_site',
    ...rest
  }: ParsedInput<'timesheets.enterCard'>,
): Promise<void> {
  if (await readRow(db, cardsTable.name, id)) return;
  if (times.clock_out === null) throw new InvalidError('Out Time is required.', 'clock_out');
  refuseIf(findCorrectionProblem(times, now));

  const fields = { ...rest, ticket_id, kind, ...timeFields(times, rest.time_zone) };
  await record({
    kind: 'time_card.enter',
    table: cardsTable,
    rowId: id,
    baseVersion: 0,
    fields,
    unstored: { reason },
    derived: { ...(await derivedOf(db, fields)), id, version: 0 },
    summary: await summarize(db, 'Time card entry', fields, reason),
  });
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
