// What arrived from people after they were deactivated, and the office's decisions on it.
import { deliveriesTable } from '#shared/inspection/submissions/tables.ts';
import type { HeldWork } from '#shared/office/offboarding/calls.ts';
import { leftWorkTable } from '#shared/office/offboarding/tables.ts';
import { cardsTable, UNACCEPTED } from '#shared/pay/time-cards/tables.ts';
import type { Database } from '#main/db/open.ts';
import { fromStored } from '#main/db/read-row.ts';
import { getRow } from '#main/db/rows.ts';
import { heldCards, heldEditOf } from '#main/features/pay/time-cards/held-cards.ts';
import { flagsOf } from '#main/features/pay/time-cards/paid-cards.ts';
import type { Author, Command } from '#main/features/platform/accounts/author.ts';
import { nameOf, namesOfPeople } from '#main/features/platform/accounts/names.ts';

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

export const decideCard: Command<'offboarding.decideCard'> = async (
  { db, now, record },
  { id, version, is_accepted },
) => {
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
};

export const decideForm: Command<'offboarding.decideForm'> = async (
  { db, record },
  { id, is_accepted },
) => {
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
};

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
