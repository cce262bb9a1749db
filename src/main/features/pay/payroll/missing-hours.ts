// Why this computer may not have all of a period's hours.
import { displayName } from '#shared/platform/accounts/calls.ts';
import type { DateRange } from '#shared/platform/date-range.ts';
import { USUAL_PERIOD_DAYS } from '#shared/platform/settings/pay-period.ts';
import { formatCount } from '#shared/platform/values.ts';
import { formatMoment, localDate, shiftDate, systemZone } from '#shared/platform/wall-time.ts';
import type { CallContext } from '#main/features/feature.ts';
import { listDevices } from '#main/features/people/devices/devices.ts';
import { deviceIdOf } from '#main/settings.ts';

/** A device that has not synced for longer than this is taken to be out of use, and is no longer listed. */
const SILENT_DAYS_WATCHED = 2 * USUAL_PERIOD_DAYS;

export interface Gaps {
  ofThisComputer: string[];
  ofPeople: { user_id: string; name: string; text: string }[];
}

export async function findGaps(
  { workspace, platform }: CallContext,
  period: DateRange,
): Promise<Gaps> {
  const { db } = workspace.store;
  const zone = systemZone();
  const { connection, lastSyncedAt, unsent, serverNeedsUpdate } = await workspace.sync.status();
  const synced = lastSyncedAt === null ? 'never' : formatMoment(lastSyncedAt, zone);
  const ofThisComputer = [
    ...(connection === 'online'
      ? []
      : [`This computer is offline, so these hours may be out of date. Last synced: ${synced}.`]),
    ...(serverNeedsUpdate
      ? [`The server needs updating, so these hours may be out of date. Last synced: ${synced}.`]
      : []),
    ...(unsent === 0
      ? []
      : [`Changes that this computer has yet to send: ${formatCount(unsent)}.`]),
  ];

  const devices = (await listDevices(db)).filter(
    ({ is_in_use, last_contact_at }) =>
      is_in_use && last_contact_at >= shiftDate(period.start, -SILENT_DAYS_WATCHED),
  );
  const hasEnded = localDate(platform.clock.now(), zone) > period.end;

  const ofPeople = devices
    .filter(({ device_id }) => device_id !== deviceIdOf(platform.settings))
    .flatMap((device) => {
      const contact = formatMoment(device.last_contact_at, zone);
      const about = (text: string) => ({
        user_id: device.user_id,
        name: displayName(device),
        text,
      });
      if (device.unsent > 0) return about(`${device.name} reported unsent work on ${contact}.`);
      const isSilent = hasEnded && localDate(device.last_contact_at, zone) <= period.end;
      return isSilent ? about(`${device.name} has made no contact since ${contact}.`) : [];
    });
  return { ofThisComputer, ofPeople };
}

export function describeGaps({ ofThisComputer, ofPeople }: Gaps): string[] {
  return [...ofThisComputer, ...ofPeople.map(({ name, text }) => `${name}: ${text}`)];
}
