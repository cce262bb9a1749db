import { addColumn, addTable } from './helpers.ts';

export const dispatch = [
  addColumn('clashes', 'twin_id', 'text'),
  addTable('quickbase_refusals', 'table_name text not null, cause text not null'),

  addColumn('devices', 'computer_name', 'text'),
  addColumn('devices', 'label', 'text'),
  addColumn('devices', 'is_retired', 'integer not null default 0'),
];
