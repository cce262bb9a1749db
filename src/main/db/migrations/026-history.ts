import { addTable } from './helpers.ts';

/** Makes payroll look again at the periods that a changed row can affect: those within `reach` days of it. */
function recheckPeriods(table: string, day: string, reach: number): string[] {
  const events = { insert: ['new'], update: ['old', 'new'], delete: ['old'] };
  return Object.entries(events).map(([event, rows]) => {
    const isNear = rows.map(
      (row) =>
        `${row}.${day} between date(first_day, '-${reach} days') and date(last_day, '+${reach} days')`,
    );
    return `create trigger recheck_after_${table}_${event} after ${event} on ${table}
      begin delete from checked_periods where ${isNear.join(' or ')}; end`;
  });
}

export const history = [
  // A pull that was cut short begins again, because pages are now counted another way.
  `update sync_state set generation = generation + 1, cursor = json_object('epoch', cursor ->> 'epoch')
   where resync_stage is not null and cursor is not null`,
  "update sync_state set cursor = json_remove(cursor, '$.until', '$.step', '$.txid', '$.id')",
  'alter table sync_state add column is_resyncing integer not null default 0',
  'update sync_state set is_resyncing = resync_stage is not null',
  'alter table sync_state drop column resync_stage',

  'alter table sync_state add column held_from text',
  'alter table sync_state add column held_scope text',
  "update sync_state set held_scope = cursor ->> 'scope' where not is_resyncing",
  'alter table sync_state add column wanted_from text',
  'alter table sync_state add column wanted_at text',

  'alter table outbox add column acceptance text',
  'alter table outbox add column waiting_since text',

  addTable('question_sets', `lines text not null default ''`),

  'create index defects_by_time on defects (reported_at desc, part)',
  `create index flagged_by_date on form_submissions (coalesce(form_date, substr(submitted_at, 1, 10)), submitted_at)
   where flags <> '[]'`,

  `create table checked_periods (
    id text not null,
    first_day text primary key,
    last_day text not null,
    owed_people text
  ) strict`,
  // A card of up to 31 days can share minutes with one in the workweek before the period.
  ...recheckPeriods('time_cards', 'work_date', 45),
  ...recheckPeriods('leave_days', 'day', 0),
  ...recheckPeriods('payroll_lines', 'period_start', 0),
];
