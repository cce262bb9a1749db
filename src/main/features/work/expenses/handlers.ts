import type { expenseCalls } from '#shared/work/expenses/calls.ts';
import type { Handlers } from '#main/features/feature.ts';
import { expensesOn } from './queries.ts';

export const expenseHandlers: Handlers<typeof expenseCalls> = {
  'expenses.onTicket': ({ ticket_id }, { db }) => expensesOn(db, ticket_id),
};
