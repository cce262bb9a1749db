import { z } from 'zod';
import { attachmentSchema } from '../../platform/files/attachment.ts';
import {
  checked,
  formatMoney,
  formatQuantity,
  MOST_CENTS,
  readQuantity,
} from '../../platform/money.ts';
import { flag, parent, requiredDate, text, value } from '../../platform/schema/fields.ts';
import { defineTable, IN_THE_FIELD, ITS_TICKET } from '../../platform/schema/table.ts';
import { id } from '../../platform/values.ts';
import { stamps } from '../parts/tables.ts';

const receiptSchema = attachmentSchema.extend({ owner_id: id }).nullable().catch(null);

/** Miles driven or money spent for a ticket. A row has one or the other. */
export const expensesTable = defineTable('expenses', {
  audience: { of: 'owner', column: 'created_by' },
  desks: ['dispatch'],
  ages: { by: ['day'], with: ITS_TICKET },
  editing: {
    ...IN_THE_FIELD,
    noun: 'expense',
    create: 'expense.create',
    update: 'expense.update',
    title: 'Mileage or expense',
  },
  knownBy: 'description',
  fields: {
    ticket_id: parent('Ticket', 'service_tickets'),
    day: requiredDate('Day'),
    description: text('What For', 200),
    miles: {
      ...text('Miles', 30),
      entry: z
        .string()
        .transform((typed, context) =>
          formatQuantity(checked(readQuantity(typed, 'Miles'), context)),
        )
        .nullable(),
    },
    cents: {
      ...value('Amount', z.number().nullable(), { initial: null }),
      entry: z
        .int('Amount must be dollars and whole cents.')
        .min(1, 'Amount must be over 0.')
        .max(MOST_CENTS)
        .nullable(),
      inWords: (cents: number | null) => (cents === null ? '' : formatMoney(cents)),
    },
    receipt: { ...value('Receipt', receiptSchema, { initial: null }), isFile: true as const },
    is_void: flag('Removed'),
  },
  columns: {
    ...stamps,
    /** It came from someone who had been deactivated, or was not on the ticket. The office says whether it is billed. */
    is_doubted: z.boolean(),
  },
});
export type Expense = z.infer<typeof expensesTable.row>;
