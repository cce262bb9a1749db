import { z } from 'zod';
import { call, nothing } from '../call.ts';
import { id, instant, requiredText } from '../values.ts';

export const bulletinTypeSchema = z.enum(['info', 'warning', 'success', 'error']);
export type BulletinType = z.infer<typeof bulletinTypeSchema>;

export const bulletinSchema = z.object({
  id,
  message: z.string(),
  type: bulletinTypeSchema.catch('info'),
  is_active: z.boolean(),
  created_at: instant,
});
export type Bulletin = z.infer<typeof bulletinSchema>;

const message = requiredText('A message', 2000, 'Message cannot be empty');

export const bulletinCalls = {
  /** The active ones that this user has not dismissed. */
  'bulletins.current': call(nothing, z.array(bulletinSchema), ['bulletins', 'bulletin_dismissals']),
  'bulletins.dismiss': call(z.object({ id }), nothing),
  'bulletins.all': call(nothing, z.array(bulletinSchema), ['bulletins']),
  'bulletins.create': call(
    z.object({ id, message, type: bulletinTypeSchema.default('info') }),
    nothing,
  ),
  'bulletins.switch': call(z.object({ id, is_active: z.boolean() }), nothing),
  'bulletins.delete': call(z.object({ id }), nothing),
};
