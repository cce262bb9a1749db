// The model's rules for the times of a card, which count only while their sender is active.
import type { Card, Verdict, WireOperation } from './records.ts';

export function editTimes(
  card: Card,
  { fields, device_id }: WireOperation,
  version: number,
  isActive: boolean,
) {
  const instantOf = (value: unknown) => value && Date.parse(value as string);
  // Nobody here reopens a card, so one that was closed stays closed whatever is merged into it.
  const times = {
    clockOut: fields.clock_out ?? card.clockOut,
    breakMinutes: fields.break_minutes ?? card.breakMinutes,
  };
  const hasNewTimes =
    instantOf(times.clockOut) !== instantOf(card.clockOut) ||
    times.breakMinutes !== card.breakMinutes;
  const isVoided = fields.voided_at && instantOf(fields.voided_at) !== instantOf(card.voidedAt);
  if (!hasNewTimes && !isVoided) return;

  const edit = { ...(hasNewTimes && times), ...(isVoided ? { voidedAt: fields.voided_at } : {}) };
  const before = JSON.stringify([card.clockOut, card.breakMinutes, card.heldEdit]);
  if (!isActive && card.clockOut && !card.isHeld) card.heldEdit = { ...card.heldEdit, ...edit };
  else Object.assign(card, edit, !isActive && hasNewTimes && { isHeld: true });
  if (before !== JSON.stringify([card.clockOut, card.breakMinutes, card.heldEdit]))
    (card.timeEdits ??= []).push({ version, device_id });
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
