import { z } from 'zod';
import { call, nothing } from '../call.ts';
import { id, instant, optionalText } from '../values.ts';

export const deviceReportSchema = z.object({
  id,
  user_id: id,
  device_id: id,
  app_version: z.string(),
  last_contact_at: instant,
  unsent: z.number(),
  parked: z.number(),
  clock_error_ms: z.number(),
  computer_name: z.string().nullable().default(null),
  label: z.string().nullable().default(null),
  is_retired: z.boolean().default(false),
});

const listedDeviceSchema = deviceReportSchema.extend({
  full_name: z.string(),
  email: z.string(),
  /** One that tells it from its user's other devices. */
  name: z.string(),
  is_in_use: z.boolean(),
});
export type ListedDevice = z.infer<typeof listedDeviceSchema>;

export const deviceCalls = {
  /** For admins: each user's devices, as they last reported. */
  'devices.list': call(nothing, z.array(listedDeviceSchema), ['devices', 'profiles']),
  /** Blank gives it back its computer's name. */
  'devices.name': call(z.object({ id, label: optionalText('Name', 60) }), nothing),
  /** The board stops waiting for it, until that user next makes contact from it. */
  'devices.retire': call(z.object({ id }), nothing),
  /** What the office can know this device by. */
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
