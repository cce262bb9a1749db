import type { CardEntry } from '#shared/pay/time-cards/calls.ts';
import { findReopeningProblem, findTimesProblem } from '#shared/pay/time-cards/card-rules.ts';
import {
  isInEditableWindow,
  OUTSIDE_EDITABLE_RANGE,
} from '#shared/pay/time-cards/editable-window.ts';
import type { CardTimes } from '#shared/pay/time-cards/hours.ts';
import { cardsTable } from '#shared/pay/time-cards/tables.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import type { Database } from '#main/db/open.ts';
import { findRow } from '#main/db/rows.ts';
import type { Author, Command } from '#main/features/platform/accounts/author.ts';
import {
  changedTimes,
  changesNothing,
  derivedOf,
  refuseIf,
  summarizeCard,
  timeFields,
} from './card-change.ts';
import { historyMarks } from './history.ts';
import { flagsOf, type CardRow } from './paid-cards.ts';
import { cardById, currentCard } from './queries.ts';

export const createCard: Command<'timeCards.create'> = async (
  { db, userId, now, record },
  { id, times, notes, kind = 'on_site', ...rest },
) => {
  if (await findRow(db, 'time_cards', id)) return;

  refuseIf(findTimesProblem(times, now, rest.time_zone));
  if (times.clock_out === null) await checkNotClockedIn(db, userId);

  const fields = { ...rest, ...timeFields(times, rest.time_zone), notes: noteOf(notes), kind };
  await record({
    kind: 'time_card.create',
    table: cardsTable,
    rowId: id,
    baseVersion: 0,
    fields,
    derived: { ...(await derivedOf(db, fields)), id, version: 0, user_id: userId },
    summary: await summarizeCard(db, 'New time card', fields),
  });
};

export const updateCard: Command<'timeCards.update'> = async (author, input) => {
  const { db, userId, now } = author;
  const card = await cardById(db, userId, input.id);
  if (card.voided_at !== null) throw new InvalidError('This time card is void.');
  checkWindow(card, now);

  const { times } = input.changes;
  if (times) refuseIf(findTimesProblem(times, now, card.time_zone));
  if (times?.clock_out === null && card.clock_out !== null) {
    refuseIf(findReopeningProblem(times, now));
    await checkNotClockedIn(db, card.user_id);
  }
  await recordEdit(author, { ...card, version: input.version }, input.changes);
};

export const voidCard: Command<'timeCards.void'> = async (author, { id, reason }) => {
  const { db, userId, now } = author;
  const card = await cardById(db, userId, id);
  if (card.voided_at !== null) return;
  if (card.clock_out !== null) checkWindow(card, now);
  await recordEdit(author, card, {
    voided_at: now.toISOString(),
    void_reason: reason,
  });
};

export async function recordEdit(
  { db, record }: Author,
  card: CardRow,
  { times: typed, notes, ...rest }: Partial<CardEntry & Pick<CardRow, 'voided_at' | 'void_reason'>>,
): Promise<void> {
  const times = changedTimes(card, typed);
  const fields = {
    ...rest,
    ...(times && timeFields(times, card.time_zone)),
    ...(notes !== undefined && { notes: noteOf(notes) }),
  };
  if (changesNothing(card, fields)) return;

  await record({
    kind: 'time_card.update',
    table: cardsTable,
    rowId: card.id,
    baseVersion: card.version,
    fields,
    derived: {
      ...(await derivedOf(db, fields)),
      flags: await flagsAfterEdit(db, card, times),
    },
    summary: await summarizeCard(db, rest.voided_at ? 'Void time card' : 'Time card change', {
      ...card,
      ...fields,
    }),
  });
}

/** The server has this rule too, as `private.own_change_flags`. cards-agreement.test.ts checks that they agree. */
async function flagsAfterEdit(
  db: Database,
  card: CardRow,
  times: CardTimes | undefined,
): Promise<string[]> {
  const flags = flagsOf(card).filter((flag) => flag !== 'future' || times === undefined);
  const wasCorrected = (await historyMarks(db, [card]))(card.id) === 'corrected';
  // Clocking out does not count as changing what the office wrote on the card.
  const changesCorrectedTimes =
    card.clock_out !== null || (times !== undefined && times.clock_in !== card.clock_in);
  return wasCorrected && changesCorrectedTimes ? [...flags, 'changed_since_correction'] : flags;
}

function noteOf(typed: string): string | null {
  return typed.trim() || null;
}

function checkWindow(card: CardRow, now: Date): void {
  if (!isInEditableWindow(card.clock_in, now, card.time_zone))
    throw new InvalidError(OUTSIDE_EDITABLE_RANGE);
}

async function checkNotClockedIn(db: Database, userId: string): Promise<void> {
  const open = await currentCard(db, userId);
  if (open === undefined) return;
  const since = formatMoment(open.clock_in, open.time_zone);
  throw new InvalidError(
    `You are already clocked in, since ${since}. Clock out first, or enter an Out Time.`,
    'clock_out',
  );
}
