import { reference, requiredText } from '../../../src/shared/platform/schema/fields.ts';
import { defineTable, OWN_WORK } from '../../../src/shared/platform/schema/table.ts';
import { id } from '../../../src/shared/platform/values.ts';

export const yardsTable = defineTable('yards', {
  audience: { of: 'open ticket', column: 'yard_id' },
  editing: { by: 'office', noun: 'yard', create: 'yard.create', update: 'yard.update' },
  knownBy: 'name',
  fields: { name: requiredText('Name', 30, { unique: true }) },
});

export const winchesTable = defineTable('winches', {
  audience: { of: 'parent', column: 'yard_id' },
  editing: { by: 'office', noun: 'winch', create: 'winch.create', update: 'winch.update' },
  knownBy: 'name',
  fields: { name: requiredText('Name', 30), yard_id: reference('Yard', 'yards') },
});

export const remindersTable = defineTable('reminders', {
  audience: OWN_WORK,
  editing: { by: 'owner', noun: 'reminder', create: 'reminder.create', update: 'reminder.update' },
  fields: { words: requiredText('Words', 30) },
  columns: { user_id: id },
});
