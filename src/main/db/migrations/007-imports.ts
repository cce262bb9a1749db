import { addColumn } from './helpers.ts';

export const imports = [
  addColumn('import_batches', 'taken_numbers', "text not null default '[]'"),
  'create table own_imports (batch_id text primary key not null) strict',
  'insert into own_imports select id from import_batches where version = 0',

  `create table import_matches (
     layout text not null,
     key text not null,
     field text,
     matched_at text not null,
     primary key (layout, key)
   ) strict`,
];
