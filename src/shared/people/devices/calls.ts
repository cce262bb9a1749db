import { z } from 'zod';
import { call, nothing } from '../../platform/call.ts';
import { id } from '../../platform/values.ts';
import { devicesTable } from './tables.ts';

const listedDeviceSchema = devicesTable.row.extend({
  full_name: z.string(),
  email: z.string(),
  /** A name that tells the device apart from its user's other devices. */
  name: z.string(),
  is_in_use: z.boolean(),
});
export type ListedDevice = z.infer<typeof listedDeviceSchema>;

/** `needs_update`: its app is too old to get data from the server. */
const checkedDeviceSchema = listedDeviceSchema.extend({ needs_update: z.boolean() });
export type CheckedDevice = z.infer<typeof checkedDeviceSchema>;

export const deviceCalls = {
  /** For admins: each user's devices, as they last reported. */
  'devices.list': call(nothing, z.array(checkedDeviceSchema), ['devices', 'profiles', 'sync']),
  /** A blank name goes back to the computer's own name. */
  'devices.name': call(z.object({ id, label: devicesTable.fields.label.entry }), nothing),
  /** The board stops waiting for it, until that user next makes contact from it. */
  'devices.retire': call(z.object({ id }), nothing),
  /** This device's name and id, as the office sees them. */
  'devices.own': call(nothing, z.object({ device_id: id, computer_name: z.string() })),
  'connection.get': call(
    nothing,
    z.object({ url: z.string().nullable(), isManaged: z.boolean() }),
    ['connection'],
  ),
  'connection.choose': call(
    z.object({ url: z.string().max(2000), key: z.string().max(2000) }),
    nothing,
  ),
  /** A report for whoever helps with a fault. It holds no secret. */
  'diagnostics.get': call(nothing, z.object({ fileName: z.string(), text: z.string() })),
};
