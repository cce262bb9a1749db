import { z } from 'zod';
import { requiredText, value } from '../../platform/schema/fields.ts';
import { defineTable, OWN_WORK } from '../../platform/schema/table.ts';
import { id, instant } from '../../platform/values.ts';

export const bulletinTypeSchema = z.enum(['info', 'warning', 'success', 'error']);

export const bulletinsTable = defineTable('bulletins', {
  audience: { of: 'everyone', while: { is_active: true } },
  editing: { by: 'office', noun: 'bulletin', create: 'bulletin.create', update: 'bulletin.switch' },
  knownBy: 'message',
  pendingDeletion: 'is_deleted',
  fields: {
    message: requiredText('A message', 2000, { whenBlank: 'Message cannot be empty' }),
    type: value('Type', bulletinTypeSchema.catch('info'), { initial: 'info' }),
    is_active: value('Active', z.boolean(), { initial: true }),
  },
  columns: { created_at: instant },
});

export const dismissalsTable = defineTable('bulletin_dismissals', {
  audience: { ...OWN_WORK, private: true },
  editing: {
    by: 'owner',
    noun: 'dismissal',
    create: 'bulletin.dismiss',
    title: 'Dismiss bulletin',
  },
  // Not a foreign key, because a dismissal made offline may arrive after its bulletin was deleted.
  fields: { bulletin_id: value('Bulletin', id) },
});
