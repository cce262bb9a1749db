import type { CheckedDevice, ListedDevice } from '#shared/people/devices/calls.ts';
import { deviceName, isInUse } from '#shared/people/devices/devices.ts';
import { devicesTable } from '#shared/people/devices/tables.ts';
import { isOlderVersion } from '#shared/people/devices/versions.ts';
import { displayName } from '#shared/platform/accounts/calls.ts';
import { AppError } from '#shared/platform/errors.ts';
import type { Database } from '#main/db/open.ts';
import type { Author, Command } from '#main/features/platform/accounts/author.ts';
import { readOldestApp } from '#main/sync/state.ts';

/** One row for each user of each device, with the longest since contact first. */
export async function listDevices(db: Database): Promise<ListedDevice[]> {
  const rows = await db
    .selectFrom('devices')
    .innerJoin('profiles', 'profiles.id', 'devices.user_id')
    .selectAll('devices')
    .select(['full_name', 'email', 'deactivated_at'])
    .orderBy('last_contact_at')
    .execute();
  const devices = rows.map((row) => ({ ...row, is_retired: row.is_retired === 1 }));
  const byUser = Map.groupBy(devices, (device) => device.user_id);
  return devices.map((device) => {
    const own = byUser.get(device.user_id) ?? [];
    return { ...device, name: deviceName(device, own), is_in_use: isInUse(device, own) };
  });
}

export async function checkDeviceVersions(db: Database): Promise<CheckedDevice[]> {
  const oldestApp = await readOldestApp(db);
  return (await listDevices(db)).map((device) => ({
    ...device,
    needs_update: oldestApp !== undefined && isOlderVersion(device.app_version, oldestApp),
  }));
}

async function readDevice(db: Database, id: string): Promise<ListedDevice> {
  const device = (await listDevices(db)).find((listed) => listed.id === id);
  if (device === undefined) throw new AppError('not_found', 'There is no such device.');
  return device;
}

export const nameDevice: Command<'devices.name'> = async ({ db, record }, { id, label }) => {
  const device = await readDevice(db, id);
  if (label === device.label) return;
  await record({
    kind: 'device.name',
    table: devicesTable,
    rowId: id,
    baseVersion: device.version,
    fields: { device_id: device.device_id, label },
    summary: { title: 'Name a device', details: [{ label: device.name, value: label ?? '-' }] },
  });
};

export async function retireDevice({ db, record }: Author, id: string): Promise<void> {
  const device = await readDevice(db, id);
  if (device.is_retired) return;
  await record({
    kind: 'device.retire',
    table: devicesTable,
    rowId: id,
    baseVersion: device.version,
    fields: {},
    derived: { is_retired: true },
    summary: {
      title: 'Retire a device',
      details: [{ label: displayName(device), value: device.name }],
    },
  });
}
