import { startOfMinute } from 'date-fns';
import type { CallOutput, ParsedInput } from '#shared/contract.ts';
import {
  findEndProblem,
  findTimesProblem,
  isLongCard,
  isLongerThanCard,
} from '#shared/pay/time-cards/card-rules.ts';
import type { CardTimes } from '#shared/pay/time-cards/hours.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import type { Database } from '#main/db/open.ts';
import type { Author } from '#main/features/platform/accounts/author.ts';
import { refuseIf } from './card-change.ts';
import type { CardRow } from './paid-cards.ts';
import { allCardsOf, cardById } from './queries.ts';
import { createCard, recordEdit } from './save.ts';

const MIS_TAP = 'Switched to another ticket within the minute';

/** Allowed however old the card is: it must be possible to close it. */
export async function clockOut(
  author: Author,
  { id, at, break_minutes, edit, next }: ParsedInput<'timeCards.clockOut'>,
): Promise<CallOutput<'timeCards.clockOut'>> {
  const { db, userId, now } = author;
  const card = await cardById(db, userId, id);
  if (card.clock_out !== null && edit === undefined) return 'done';

  const typed = edit?.changes.times ?? card;
  if (typed.clock_in !== card.clock_in) refuseIf(findTimesProblem(typed, now, card.time_zone));
  // Another device may have closed the card since its form opened. What was typed is still saved.
  const givenEnd = at ?? typed.clock_out ?? card.clock_out;
  const times = {
    clock_in: typed.clock_in,
    clock_out: givenEnd ?? currentMinute(typed, card.time_zone, now),
    break_minutes: break_minutes ?? typed.break_minutes,
  };
  if (givenEnd === null && isLongCard(times.clock_in, times.clock_out)) return 'needs_real_end';
  const problem = findEndProblem(times, now);
  if (problem?.field === 'break_minutes' && break_minutes === undefined && isLongerThanCard(times))
    return 'needs_break';
  refuseIf(problem);

  const seen = { ...card, version: edit?.version ?? card.version };
  const isSlip = next !== undefined && edit === undefined && (await isMistakenTap(db, card, now));
  const voiding = isSlip && { voided_at: now.toISOString(), void_reason: MIS_TAP };
  await recordEdit(author, seen, { ...edit?.changes, ...voiding, times });
  if (next !== undefined) {
    const minute = startOfMinute(now).toISOString();
    const clock_in = times.clock_out > minute ? times.clock_out : minute;
    const blank = { job_id: null, in_location: null, out_location: null, notes: '' };
    const nextTimes = { clock_in, clock_out: null, break_minutes: 0 };
    await createCard(author, { ...next, ...blank, times: nextTimes });
  }
  return 'done';
}

/** True for an empty card that was started this minute by switching work. It would otherwise look like work done. */
async function isMistakenTap(db: Database, card: CardRow, now: Date): Promise<boolean> {
  if (card.clock_in !== startOfMinute(now).toISOString() || card.notes !== null) return false;
  const before = await allCardsOf(db, card.user_id)
    .where('id', '<>', card.id)
    .limit(1)
    .executeTakeFirst();
  return before?.clock_out === card.clock_in;
}

/** Now, without seconds, like a typed time. The next card can then start exactly where this one ends. */
function currentMinute({ clock_in }: CardTimes, zone: string, now: Date): string {
  if (now.toISOString() < clock_in) {
    const since = formatMoment(clock_in, zone);
    throw new InvalidError(`This device's clock is earlier than your In Time, ${since}.`);
  }
  const minute = startOfMinute(now).toISOString();
  return minute < clock_in ? clock_in : minute;
}
