import { addColumn, addTable } from './helpers.ts';

export const chores = [
  addTable('chores', 'title text not null, due_at text not null, failure text'),
  addColumn('service_tickets', 'quickbase_status', 'text'),
];
