import { AppError } from '../../../shared/errors.ts';
import type { CallOutput, ParsedInput } from '../../../shared/contract.ts';
import type { CardEntry } from '../../../shared/time/calls.ts';
import { findEndProblem, findTimesProblem, isLongCard } from '../../../shared/time/card-rules.ts';
import {
  isInEditableWindow,
  OUTSIDE_EDITABLE_RANGE,
} from '../../../shared/time/editable-window.ts';
import type { CardTimes } from '../../../shared/time/hours.ts';
import { formatMoment } from '../../../shared/time/wall-time.ts';
import type { Database } from '../../db/open.ts';
import type { Writer } from '../../db/store.ts';
import type { Workspace } from '../../workspace.ts';
import {
  changesNothing,
  derivedOfEdit,
  derivedOfNewCard,
  summarizeCard,
  timeFields,
} from './card-change.ts';
import { cardById, currentCard, type CardRow } from './queries.ts';
import { timeCardsTable } from './tables.ts';

export function createCard(
  workspace: Workspace,
  input: ParsedInput<'timeCards.create'>,
  now: Date,
): Promise<void> {
  const { store, sync, user } = workspace;
  const { id, times, notes, ...rest } = input;
  const { time_zone } = rest;

  return store.write(async (writer) => {
    const { db } = writer;
    if (await db.selectFrom('time_cards').select('id').where('id', '=', id).executeTakeFirst())
      return;

    checkTimes(times, now, time_zone);
    if (times.clock_out === null) await checkNotClockedIn(db, user.id);

    const fields = { ...rest, ...timeFields(times, time_zone), notes: noteOf(notes) };
    await sync.record(writer, {
      kind: 'time_card.create',
      format: 1,
      table: timeCardsTable,
      rowId: id,
      baseVersion: 0,
      fields,
      derived: { ...(await derivedOfNewCard(db, id, times)), user_id: user.id },
      summary: await summarizeCard(db, 'New time card', fields),
    });
  });
}

export function updateCard(
  workspace: Workspace,
  input: ParsedInput<'timeCards.update'>,
  now: Date,
): Promise<void> {
  return workspace.store.write(async (writer) => {
    const card = await cardById(writer.db, workspace.user.id, input.id);
    if (card.voided_at !== null) throw new AppError('invalid', 'This time card is void.');
    checkWindow(card, now);

    const { times } = input.changes;
    if (times) checkTimes(times, now, card.time_zone);
    if (times?.clock_out === null && card.clock_out !== null) {
      await checkNotClockedIn(writer.db, card.user_id);
    }
    await recordEdit(workspace, writer, { ...card, version: input.version }, input.changes);
  });
}

/** Allowed however old the card is: it must be possible to close it. */
export function clockOut(
  workspace: Workspace,
  { id, at }: ParsedInput<'timeCards.clockOut'>,
  now: Date,
): Promise<CallOutput<'timeCards.clockOut'>> {
  return workspace.store.write(async (writer) => {
    const card = await cardById(writer.db, workspace.user.id, id);
    if (card.clock_out !== null) return 'done';

    const { clock_in, break_minutes } = card;
    const times = { clock_in, break_minutes, clock_out: at ?? now.toISOString() };
    if (at !== undefined) {
      const problem = findEndProblem(times, now);
      if (problem !== null) throw new AppError('invalid', problem.message);
    } else if (isLongCard(clock_in, times.clock_out)) {
      return 'needs_real_end';
    } else if (times.clock_out < clock_in) {
      const since = formatMoment(clock_in, card.time_zone);
      throw new AppError('invalid', `This device's clock is earlier than your In Time, ${since}.`);
    }
    await recordEdit(workspace, writer, card, { times });
    return 'done';
  });
}

export function voidCard(
  workspace: Workspace,
  { id, reason }: ParsedInput<'timeCards.void'>,
  now: Date,
): Promise<void> {
  return workspace.store.write(async (writer) => {
    const card = await cardById(writer.db, workspace.user.id, id);
    if (card.voided_at !== null) return;
    if (card.clock_out !== null) checkWindow(card, now);
    await recordEdit(workspace, writer, card, {
      voided_at: now.toISOString(),
      void_reason: reason,
    });
  });
}

async function recordEdit(
  { sync }: Workspace,
  writer: Writer,
  card: CardRow,
  { times, notes, ...rest }: Partial<CardEntry & Pick<CardRow, 'voided_at' | 'void_reason'>>,
): Promise<void> {
  const fields = {
    ...rest,
    ...(times && timeFields(times, card.time_zone)),
    ...(notes !== undefined && { notes: noteOf(notes) }),
  };
  if (changesNothing(card, fields)) return;

  await sync.record(writer, {
    kind: 'time_card.update',
    format: 1,
    table: timeCardsTable,
    rowId: card.id,
    baseVersion: card.version,
    fields,
    derived: derivedOfEdit(card, times),
    summary: await summarizeCard(
      writer.db,
      rest.voided_at ? 'Void time card' : 'Time card change',
      { ...card, ...fields },
    ),
  });
}

function noteOf(typed: string): string | null {
  return typed.trim() || null;
}

function checkWindow(card: CardRow, now: Date): void {
  if (!isInEditableWindow(card.clock_in, now, card.time_zone))
    throw new AppError('invalid', OUTSIDE_EDITABLE_RANGE);
}

function checkTimes(times: CardTimes, now: Date, zone: string): void {
  const problem = findTimesProblem(times, now, zone);
  if (problem !== null) throw new AppError('invalid', problem.message);
}

async function checkNotClockedIn(db: Database, userId: string): Promise<void> {
  const open = await currentCard(db, userId);
  if (open === undefined) return;
  const since = formatMoment(open.clock_in, open.time_zone);
  throw new AppError(
    'invalid',
    `You are already clocked in, since ${since}. Clock out first, or enter an Out Time.`,
  );
}
