import { z } from 'zod';
import { call, nothing } from '../../platform/call.ts';
import { id } from '../../platform/values.ts';
import { bulletinsTable, type bulletinTypeSchema } from './tables.ts';

export type BulletinType = z.infer<typeof bulletinTypeSchema>;

const bulletinSchema = bulletinsTable.row;
export type Bulletin = z.infer<typeof bulletinSchema>;

export const bulletinCalls = {
  /** The active bulletins that this user has not dismissed. */
  'bulletins.current': call(nothing, z.array(bulletinSchema), ['bulletins', 'bulletin_dismissals']),
  'bulletins.all': call(nothing, z.array(bulletinSchema), ['bulletins']),
  'bulletins.delete': call(z.object({ id }), nothing),
};
