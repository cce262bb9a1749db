import { z } from 'zod';
import {
  choice,
  date,
  flag,
  measure,
  optionalChoice,
  parent,
  text,
  value,
} from '../../platform/schema/fields.ts';
import { defineTable, partOf, IN_THE_FIELD, type Entry } from '../../platform/schema/table.ts';
import { id, instant } from '../../platform/values.ts';

/** One hook, rope or chain, as someone entered it. `parts.ts` puts a hoist's in order. */
export const componentsTable = defineTable('components', {
  audience: partOf('hoist_id'),
  editing: {
    ...IN_THE_FIELD,
    noun: 'part',
    title: 'New hook, rope or chain',
    create: 'component.create',
    update: 'component.update',
  },
  knownBy: 'identifier',
  fields: {
    hoist_id: parent('Hoist', 'hoists'),
    kind: choice('Kind', { hook: ['Hook'], rope_or_chain: ['Rope or chain'] }, 'hook'),
    /** How many earlier parts of this kind the hoist had, as far as the person who entered it knew. */
    number: value('Earlier Parts', z.int().min(0).max(9999), { initial: 0 }),
    identifier: text('Identifier', 100),
    /** The unit of its sizes and readings. With none, each reading uses its question's unit. */
    unit: optionalChoice('Measured In', { in: ['Inches'], mm: ['Millimeters'] }),
    hook_throat: measure('Original Throat Opening'),
    hook_saddle: measure('Original Saddle Depth'),
    rope_diameter: measure('Nominal Diameter'),
    chain_length: measure('Original Length of 11 Links'),
    /** Null for the part that the hoist had when it was registered. */
    fitted_on: date('Date Fitted'),
    ticket_id: value('Ticket', id.nullable(), { initial: null }),
    /** After two cranes are merged: the other entry of the same part, whose values take priority. */
    same_as: value('Same Part As', id.nullable(), { initial: null }),
    is_void: flag('Entered by mistake, and never fitted'),
  },
  columns: { created_at: instant.nullable(), author_name: z.string().nullable() },
});
export type Component = z.infer<typeof componentsTable.row>;
export type ComponentEntry = Entry<typeof componentsTable>;
