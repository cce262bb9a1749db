// What arrived from people after they were deactivated, and the office's decisions on it.
import { minutesInHour } from 'date-fns/constants';
import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import type { ParsedInput } from '#shared/contract.ts';
import { deliveriesTable } from '#shared/inspection/submissions/tables.ts';
import type { HeldCard, HeldTimes, HeldWork } from '#shared/office/offboarding/calls.ts';
import { leftWorkTable } from '#shared/office/offboarding/tables.ts';
import { payOfCards } from '#shared/pay/time-cards/paid-minutes.ts';
import { cardsTable, UNACCEPTED } from '#shared/pay/time-cards/tables.ts';
import { parseJson } from '#shared/platform/json.ts';
import { jobLabel } from '#shared/work/jobs/job.ts';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import type { Database } from '#main/db/open.ts';
import { fromStored } from '#main/db/read-row.ts';
import { getRow } from '#main/db/rows.ts';
import { flagsOf, type CardRow } from '#main/features/pay/time-cards/paid-cards.ts';
import type { Author } from '#main/features/platform/accounts/author.ts';
import { nameOf, namesOfPeople } from '#main/features/platform/accounts/names.ts';
import { namesFor } from '#main/features/work/tickets/names.ts';

/** Spelled as the index `held_cards` has it. */
const IS_HELD = sql<SqlBool>`(held_edit is not null or instr(flags, 'unaccepted'))`;

const heldEditSchema = cardsTable.row
  .pick({
    clock_in: true,
    clock_out: true,
    break_minutes: true,
    work_date: true,
    voided_at: true,
    void_reason: true,
    ticket_id: true,
    job_id: true,
  })
  .partial()
  .catch({});

function heldEditOf({ held_edit }: CardRow): z.infer<typeof heldEditSchema> {
  return heldEditSchema.parse(parseJson(held_edit ?? '{}'));
}

export async function heldCards(db: Database): Promise<HeldCard[]> {
  const cards = await db
    .selectFrom('time_cards')
    .selectAll()
    .where(IS_HELD)
    .orderBy('clock_in')
    .execute();
  const names = await namesOfPeople(db);
  const asAsked = (card: CardRow): CardRow => ({ ...card, ...heldEditOf(card) });
  const placeOf = await namesFor(db, cards.map(asAsked));
  function moveOf(card: CardRow): string | null {
    const asked = asAsked(card);
    if (asked.ticket_id === card.ticket_id && asked.job_id === card.job_id) return null;
    const { ticket, job } = placeOf(asked);
    return (
      [ticket && ticketLabel(ticket), job && jobLabel(job)].filter(Boolean).join(', ') ||
      'no ticket or job'
    );
  }
  return cards
    .filter((card) => card.voided_at === null || card.held_edit !== null)
    .map((card) => ({
      ...card,
      name: names.get(card.user_id) ?? '',
      counted: flagsOf(card).includes(UNACCEPTED) ? null : timesOf(card),
      asked: timesOf(asAsked(card)),
      moves_to: moveOf(card),
    }));
}

/** With the hours that it comes to by itself. */
function timesOf(card: CardRow): HeldTimes | null {
  if (card.voided_at !== null) return null;
  const alone = {
    ...card,
    deduct_breaks: card.deduct_breaks === 1,
    is_doubted: false,
    kept_hours: null,
  };
  const { clock_in, clock_out, break_minutes } = card;
  return {
    clock_in,
    clock_out,
    break_minutes,
    hours: (payOfCards([alone]).get(card.id)?.minutes ?? 0) / minutesInHour,
  };
}

export async function readHeldWork(db: Database): Promise<HeldWork> {
  const names = await namesOfPeople(db);
  const named = <Row extends { user_id: string }>(row: Row): Row & { name: string } => ({
    ...row,
    name: names.get(row.user_id) ?? '',
  });
  const forms = await db
    .selectFrom('submission_deliveries as delivery')
    .innerJoin('form_submissions as form', 'form.id', 'delivery.id')
    .select(['form.id', 'form.user_id', 'template_name', 'submitted_at', 'hold'])
    .where('hold', 'is not', null)
    .orderBy('submitted_at')
    .execute();
  const left = await db.selectFrom('left_work').selectAll().orderBy('edited_at').execute();

  return {
    cards: await heldCards(db),
    forms: forms.map((form) => ({ ...named(form), is_declined: form.hold === 'declined' })),
    left: left.map((row) => named(fromStored(leftWorkTable, row))),
  };
}

export async function decideCard(
  { db, now, record }: Author,
  { id, version, is_accepted }: ParsedInput<'leavers.decideCard'>,
): Promise<void> {
  const card = await getRow(db, 'time_cards', id, 'time card');
  const flags = flagsOf(card);
  if (card.held_edit === null && !flags.includes(UNACCEPTED)) return;

  const voiding = flags.includes(UNACCEPTED) && {
    voided_at: now.toISOString(),
    void_reason: 'Declined after the account was deactivated',
  };
  await record({
    kind: 'time_card.decide',
    table: cardsTable,
    rowId: id,
    baseVersion: version,
    fields: {},
    unstored: { is_accepted },
    derived: {
      ...(is_accepted ? heldEditOf(card) : voiding),
      ...(is_accepted && card.held_edit !== null && { keeps_total: false }),
      held_edit: null,
      flags: flags.filter((flag) => flag !== UNACCEPTED),
    },
    summary: {
      title: `${is_accepted ? 'Accept' : 'Decline'} a time card`,
      details: [{ label: await nameOf(db, card.user_id), value: card.work_date }],
    },
  });
}

export async function decideForm(
  { db, record }: Author,
  { id, is_accepted }: ParsedInput<'leavers.decideForm'>,
): Promise<void> {
  const { version, hold } = await getRow(db, 'submission_deliveries', id, 'form');
  const form = await getRow(db, 'form_submissions', id, 'form');
  if (hold === null) return;
  await record({
    kind: 'submission.decide',
    table: deliveriesTable,
    rowId: id,
    baseVersion: version,
    fields: {},
    unstored: { is_accepted },
    derived: { hold: is_accepted ? null : 'declined' },
    summary: {
      title: `${is_accepted ? 'Accept' : 'Decline'} a form`,
      details: [{ label: await nameOf(db, form.user_id), value: form.template_name }],
    },
  });
}

export async function seeLeftWork({ db, record }: Author, { id }: { id: string }): Promise<void> {
  const { version, title } = await getRow(db, 'left_work', id, 'item');
  await record({
    kind: 'left_work.see',
    table: leftWorkTable,
    rowId: id,
    baseVersion: version,
    fields: {},
    derived: { is_seen: true },
    summary: { title: `Mark as seen: ${title}`, details: [] },
  });
}
