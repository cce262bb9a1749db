import { z } from 'zod';
import { checked, formatQuantity, readQuantity } from '../../platform/money.ts';
import {
  flag,
  parent,
  reference,
  requiredText,
  text,
  type Field,
} from '../../platform/schema/fields.ts';
import { defineTable, ITS_TICKET, IN_THE_FIELD } from '../../platform/schema/table.ts';
import { id, instant } from '../../platform/values.ts';

/** The price list's parts without their prices, which technicians may not see. */
export const partsTable = defineTable('parts', {
  audience: { of: 'everyone' },
  knownBy: 'part_number',
  fields: {
    part_number: requiredText('Part Number', 100),
    name: text('Description', 500),
    /** What its price and its quantities are in, such as ft. Null for a part that is counted. */
    unit: text('Unit', 30),
    is_retired: flag('Retired'),
  },
});
export type Part = z.infer<typeof partsTable.row>;

export function partLabel({
  part_number,
  name,
  unit,
}: Omit<Part, 'id' | 'version' | 'is_retired'>): string {
  const label = name === null || name === part_number ? part_number : `${name} (${part_number})`;
  return unit === null ? label : `${label}, per ${unit}`;
}

/** A decimal, of at most three places. */
const quantity: Field<string> = {
  ...requiredText('Quantity', 30),
  initial: '1',
  entry: z
    .string()
    .transform((typed, context) => formatQuantity(checked(readQuantity(typed), context))),
};

const OF_THE_CREW = { of: 'parent', column: 'ticket_id' } as const;
export const stamps = { created_by: id, author_name: z.string(), created_at: instant };

export const partUsesTable = defineTable('part_uses', {
  audience: OF_THE_CREW,
  desks: ['dispatch'],
  ages: { with: ITS_TICKET },
  editing: {
    ...IN_THE_FIELD,
    noun: 'part',
    create: 'part_use.create',
    update: 'part_use.update',
    title: 'Part used',
  },
  knownBy: 'description',
  fields: {
    ticket_id: parent('Ticket', 'service_tickets'),
    /** Null for a part that is not on the price list. */
    part_id: reference('Part', 'parts'),
    description: requiredText('Description', 700, {
      whenBlank: 'Choose a part from the list, or write what it is.',
    }),
    quantity,
    is_void: flag('Removed'),
  },
  columns: stamps,
});
export type PartUse = z.infer<typeof partUsesTable.row>;

/** What a repair's approved lines include of one part. Confirming it makes a row of `part_uses` with the same id. */
export const quotedPartsTable = defineTable('quoted_parts', {
  audience: OF_THE_CREW,
  desks: ['dispatch'],
  ages: { with: ITS_TICKET },
  fields: { ticket_id: parent('Ticket', 'service_tickets') },
  columns: {
    part_id: id,
    /** In thousandths. */
    quantity: z.number(),
  },
});

export const returnVisitsTable = defineTable('return_visits', {
  audience: OF_THE_CREW,
  desks: ['dispatch'],
  ages: { with: ITS_TICKET },
  editing: {
    ...IN_THE_FIELD,
    noun: 'return visit',
    create: 'return_visit.create',
    update: 'return_visit.update',
    title: 'Return visit needed',
  },
  fields: {
    ticket_id: parent('Ticket', 'service_tickets'),
    reason: requiredText('Why', 1000, { whenBlank: 'Say why a return visit is needed.' }),
    /** The office has planned it, or it is needed no more. */
    is_settled: flag('Dealt with'),
  },
  columns: stamps,
});
