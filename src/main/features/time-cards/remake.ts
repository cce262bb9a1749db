import { parseJson } from '../../../shared/json.ts';
import type { RemadeOperation } from '../../sync/rules.ts';
import type { StoredRow } from '../../sync/stored-rows.ts';

/** The server works out the rest of a new card, and may keep it in another form than a device does. */
const ENTERED = [
  'ticket_id',
  'job_id',
  'clock_in',
  'clock_out',
  'break_minutes',
  'time_zone',
  'work_date',
  'notes',
];

const REASON = "Rescued from the office's damaged database. The first reason was lost.";

/** The operations that make `card` again, when its own were lost. */
export function remakeCard(card: StoredRow, userId: string): RemadeOperation[] {
  const { user_id, voided_at, void_reason } = card;
  const entered = Object.fromEntries(ENTERED.map((column) => [column, card[column]]));
  const locations = {
    in_location: parseJson(String(card.in_location)),
    out_location: parseJson(String(card.out_location)),
  };

  // A card that an admin entered for someone else must not come back as the admin's own hours.
  const [making, voiding] =
    user_id === userId
      ? [
          { kind: 'time_card.create', fields: { ...entered, ...locations } },
          { kind: 'time_card.update', fields: { voided_at, void_reason } },
        ]
      : [
          { kind: 'time_card.enter', fields: { ...entered, user_id, reason: REASON } },
          { kind: 'time_card.correct', fields: { voided_at, void_reason, reason: void_reason } },
        ];
  return [
    { ...making, format: 1, title: 'Rescued time card' },
    ...(voided_at === null ? [] : [{ ...voiding, format: 1, title: 'Void time card' }]),
  ];
}
