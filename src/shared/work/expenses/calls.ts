import { z } from 'zod';
import { call } from '../../platform/call.ts';
import { id } from '../../platform/values.ts';
import { expensesTable } from './tables.ts';

export const expenseCalls = {
  /** A tablet has only its user's. */
  'expenses.onTicket': call(z.object({ ticket_id: id }), z.array(expensesTable.row), ['expenses']),
};
