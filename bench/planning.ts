// One register and one week, with one year of history behind them and with ten.
import { FREQUENT_ID } from '#shared/inspection/forms/shipped/index.ts';
import { weekOf } from '#shared/platform/date-range.ts';
import { shiftDate } from '#shared/platform/wall-time.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import type { Company } from '#tests/support/company.ts';
import { scratchDir } from '#tests/support/scratch.ts';
import { openCore } from './core.ts';
import { addCranes } from './crane-history.ts';
import { addPeople } from './history.ts';
import type { Reads } from './years.ts';

const today = new Date().toISOString().slice(0, 10);

/** 25 technicians have two tickets a day, a third of them for a crew. 400 cranes are due each month. */
export async function prepareYears(company: Company, years: number) {
  await addPeople(company, 25);
  await addCranes(company, 400);
  await company.sandbox.database.runScript(`
    set local session_replication_role = replica;
    insert into jobs (job_number, job_name) select 'B-' || 10000 + n, 'Crane service ' || n from generate_series(1, ${years * 1000}) as n;
    insert into service_tickets (ticket_number, title, site_name, status, due_date, assigned_to)
    select 900000 - ago * 100 - n * 2 - turn, 'Inspect hoist', 'Bay ' || n, case when ago > 0 then 'completed' else 'open' end, current_date - ago, id
    from private.bench_people as people, generate_series(-14, ${years * 365}) as ago, generate_series(0, 1) as turn where n > 0;
    insert into visits (id, ticket_id, key, technician_id, day, minutes)
    select private.part_id('visits', ticket.id, mate.id), ticket.id, mate.id, mate.id, due_date, 240
    from service_tickets as ticket
    join private.bench_people as people on people.id = assigned_to and people.n % 3 = 0
    join private.bench_people as mate on mate.n in (people.n, people.n - 1);
    insert into dues (id, schedule_id, equipment_id, template_id, due_on, met_before, inspection_id)
    select gen_random_uuid(), id, id, '${FREQUENT_ID}', current_date - ago * interval '1 month', current_date, id
    from equipment, generate_series(1, ${years * 12}) as ago where unit_number like 'B-%';
    insert into inspections select copy.* from inspections as original, generate_series(1, ${years - 1}) as ago,
      jsonb_populate_record(original, jsonb_build_object('id', gen_random_uuid(), 'inspected_on', inspected_on - ago * 365, 'readings', '[]'::jsonb)) as copy`);
  await company.sql('vacuum analyze');

  const core = await openCore(company, scratchDir('planning'));
  await core.signIn(DEMO_ACCOUNTS.admin.email);
  await core.call('sync.now');
  return core;
}

export const PLANNING_READS: Reads = {
  async 'The board'(desk) {
    await desk.call('dispatch.queue', { queue: 'unassigned', today });
    return (await desk.call('dispatch.board', { range: weekOf(today) })).tickets;
  },
  'The due grid': async (desk) =>
    (await desk.call('dues.grid', { first_month: shiftDate(today, -150).slice(0, 7), today }))
      .items,
  'The search': (desk) => desk.call('search.all', { search: 'pm-1' }),
};
