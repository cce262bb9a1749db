import { cardsTable } from '#shared/pay/time-cards/tables.ts';
import type { RemadeOperation } from '#main/sync/rules.ts';
import { fieldsOf, type StoredRow } from '#main/sync/stored-rows.ts';

const REASON = "Rescued from the office's damaged database. The first reason was lost.";

/** The operations that make `card` again, when its own were lost. */
export function remakeCard(card: StoredRow, userId: string): RemadeOperation[] {
  const { user_id } = card;
  const { voided_at, void_reason, in_location, out_location, ...entered } = fieldsOf(
    cardsTable,
    card,
  );

  // A card that an admin entered for someone else must not come back as the admin's own hours.
  const [making, voiding] =
    user_id === userId
      ? [
          { kind: 'time_card.create', fields: { ...entered, in_location, out_location } },
          { kind: 'time_card.update', fields: { voided_at, void_reason } },
        ]
      : [
          { kind: 'time_card.enter', fields: { ...entered, user_id, reason: REASON } },
          { kind: 'time_card.correct', fields: { voided_at, void_reason, reason: void_reason } },
        ];
  return [
    { ...making, title: 'Rescued time card' },
    ...(voided_at === null ? [] : [{ ...voiding, title: 'Void time card' }]),
  ];
}
