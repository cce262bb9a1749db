// The model's rules for the times of a card, which count only while their sender is active.
import type { Card, Verdict, WireOperation } from './records.ts';

export function editTimes(
  card: Card,
  { fields, device_id }: WireOperation,
  version: number,
  isActive: boolean,
) {
  // A leaver's second edit is merged against their first, which is still held.
  const current = { ...card, ...(!isActive && card.heldEdit) };
  // Nobody here reopens a card, so one that was closed stays closed whatever is merged into it.
  const times = {
    clockOut: fields.clock_out ?? card.clockOut,
    breakMinutes: fields.break_minutes,
  };
  const hasNewTimes = 'break_minutes' in fields && changes(current, times);
  const isVoided = 'voided_at' in fields && changes(current, { voidedAt: fields.voided_at });
  if (!hasNewTimes && !isVoided) return;

  const edit = { ...(hasNewTimes && times), ...(isVoided && { voidedAt: fields.voided_at }) };
  const before = JSON.stringify([card.clockOut, card.breakMinutes, card.heldEdit]);
  if (!isActive && card.clockOut && !card.isHeld) {
    // It may take the first back, and then nothing is held.
    const asked = { ...card.heldEdit, ...edit };
    card.heldEdit = changes(card, asked) ? asked : undefined;
  } else Object.assign(card, edit, !isActive && hasNewTimes && { isHeld: true });
  if (before !== JSON.stringify([card.clockOut, card.breakMinutes, card.heldEdit]))
    (card.timeEdits ??= []).push({ version, device_id });
}

function changes(card: Card, edit: Partial<Card>) {
  const plain = (value: unknown) =>
    typeof value === 'string' ? Date.parse(value) : (value ?? null);
  return Object.entries(edit).some(
    ([field, value]) => plain(value) !== plain(card[field as keyof Card]),
  );
}

export function decideCard(
  card: Card | undefined,
  { fields, base_version, device_id, edited_at }: WireOperation,
  version: number,
): Verdict {
  if (!card) return 'refused';
  if (!card.isHeld && !card.heldEdit) return 'applied';
  if (card.timeEdits?.some((edit) => edit.version > base_version && edit.device_id !== device_id))
    return 'refused';

  if (card.heldEdit) card.timeEdits!.push({ version, device_id });
  if (fields.is_accepted) Object.assign(card, card.heldEdit);
  else if (card.isHeld) card.voidedAt ??= edited_at;
  Object.assign(card, { isHeld: false, heldEdit: undefined });
  return 'applied';
}
