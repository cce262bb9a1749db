// What the office calls a person's devices, and which of them it waits for.
import { differenceInDays } from 'date-fns';

/** A device counts as out of use once its user's other device has made contact this many days later. */
const OUT_OF_USE_AFTER_DAYS = 14;

interface Named {
  device_id: string;
  computer_name: string | null;
  label: string | null;
}

/** The part of a device's id that people read out. */
export function shortId(deviceId: string): string {
  return deviceId.slice(0, 8);
}

/** The office's name for it, or else its own. The id is added where one of `others` has that name. */
export function deviceName(device: Named, others: readonly Named[]): string {
  const name = givenName(device);
  if (name === null) return `Device ${shortId(device.device_id)}`;
  const isShared = others.some(
    (other) =>
      other.device_id !== device.device_id &&
      givenName(other)?.toLowerCase() === name.toLowerCase(),
  );
  return isShared ? `${name} (${shortId(device.device_id)})` : name;
}

function givenName({ label, computer_name }: Named): string | null {
  return label ?? computer_name;
}

interface Used {
  last_contact_at: string;
  is_retired: boolean;
  unsent: number;
  /** When its user was deactivated. */
  deactivated_at: string | null;
}

/** `own` is all of its user's devices. */
export function isInUse(device: Used, own: readonly Used[]): boolean {
  const isPutAway = own.some(
    (other) =>
      !other.is_retired &&
      differenceInDays(other.last_contact_at, device.last_contact_at) >= OUT_OF_USE_AFTER_DAYS,
  );
  // Once a leaver's device has heard that they left, it sends what it has and erases itself.
  const isErased =
    device.unsent === 0 &&
    device.deactivated_at !== null &&
    device.last_contact_at > device.deactivated_at;
  return !device.is_retired && !isPutAway && !isErased;
}
