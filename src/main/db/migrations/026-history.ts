import { addTable } from './helpers.ts';

export const history = [
  // A pull that was cut short begins again, because pages are now counted another way.
  `update sync_state set generation = generation + 1, cursor = json_object('epoch', cursor ->> 'epoch')
   where resync_stage is not null and cursor is not null`,
  "update sync_state set cursor = json_remove(cursor, '$.until', '$.step', '$.txid', '$.id')",
  'alter table sync_state add column is_resyncing integer not null default 0',
  'update sync_state set is_resyncing = resync_stage is not null',
  'alter table sync_state drop column resync_stage',

  `alter table sync_state add column held_from text not null default '{}'`,
  'create table wanted_history (table_name text primary key, first_day text not null, asked_at text not null) strict',

  'alter table outbox add column acceptance text',
  'alter table outbox add column waiting_since text',

  addTable('question_sets', `lines text not null default ''`),
];
