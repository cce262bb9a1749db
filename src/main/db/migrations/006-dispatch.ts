import { pulledTable } from './pulled-table.ts';

export const dispatch = [
  'alter table clashes add column twin_id text',
  pulledTable('quickbase_refusals', 'table_name text not null, cause text not null'),

  'alter table devices add column computer_name text',
  'alter table devices add column label text',
  'alter table devices add column is_retired integer not null default 0',
];
