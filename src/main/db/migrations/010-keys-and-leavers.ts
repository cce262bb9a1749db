import { addColumn } from './helpers.ts';

export const keysAndLeavers = [
  'alter table sync_state add column is_key_kept integer not null default 0',
  addColumn('time_cards', 'held_edit', 'text'),
  "create index held_cards on time_cards (clock_in) where (held_edit is not null or instr(flags, 'unaccepted'))",
];
