// Years of a made-up company's records, written straight into Postgres.
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import type { Company } from '#tests/support/company.ts';

const PEOPLE = 100;
const TICKETS = 20_000;
const JOBS = 5000;

/** Active technicians with the demo password. In `bench_people`, number 0 is the demo admin. */
export async function addPeople(company: Company, count = PEOPLE) {
  await company.sandbox.database.runScript(`
    insert into auth.users (id, aud, role, email, encrypted_password, email_confirmed_at, raw_app_meta_data, raw_user_meta_data, created_at, updated_at)
    select gen_random_uuid(), aud, role, 'bench' || n || '@example.com', encrypted_password, now(), raw_app_meta_data,
      jsonb_build_object('full_name', 'Demo Technician ' || n), now(), now()
    from auth.users, generate_series(1, ${count}) as n where email = '${DEMO_ACCOUNTS.tech.email}';

    create table private.bench_people as
    select coalesce(substring(email from '\\d+')::integer, 0) as n, id, email from profiles
    where email like 'bench%' or email = '${DEMO_ACCOUNTS.admin.email}';
    update profiles set quickbase_employee_id = 'B-' || n from private.bench_people as people
    where people.id = profiles.id and n > 0;
  `);
}

/** Two cards a day for each person, up to yesterday, with ids as the app makes them, 100 to a transaction. */
export async function replaceCards(company: Company, count: number) {
  await company.sandbox.database.runScript(`
    create or replace procedure private.bench_cards() language plpgsql as $$
    begin
      for shift in 0..${count / PEOPLE - 1} loop
        set local session_replication_role = replica;
        set local synchronous_commit = off;
        insert into time_cards (
          id, user_id, ticket_id, clock_in, clock_out, break_minutes, time_zone, work_date,
          rounding_minutes, deduct_breaks, workweek_start, total_hours, notes, created_at
        )
        select
          (lpad(to_hex((extract(epoch from at) * 1000)::bigint), 12, '0') || '7' || left(md5(random()::text), 3) || '8' || left(md5(random()::text), 15))::uuid,
          id, private.mirrored_id('bench', ((${TICKETS / PEOPLE - 1} - (${count / PEOPLE - 1} - shift) * ${TICKETS / PEOPLE} / ${count / PEOPLE}) * ${PEOPLE} + n)::text),
          at, at + interval '4 hours', 15, 'America/Chicago', at::date, 0, true, 3, 4,
          'Inspected hoist and replaced brake linings, card ' || shift, at
        from private.bench_people, lateral (
          select current_date - ${count / PEOPLE / 2} + shift / 2 + (13 + shift % 2 * 5) * interval '1 hour' + random() * interval '30 minutes' + n * interval '0' as at
        ) as start
        where n < ${PEOPLE};
        commit;
      end loop;
    end $$;
    truncate time_cards cascade;
  `);
  await company.sql('call private.bench_cards()');
  await company.sql('vacuum analyze');
  await company.sql('checkpoint');
}

/** The tickets that those cards name, their jobs, and a JSA on each. The last 2,000 are open, and due this week. */
export async function addTickets(company: Company) {
  await company.sandbox.database.runScript(`
    set local session_replication_role = replica;
    insert into jobs (id, job_number, job_name, customer_name, site_location)
    select private.mirrored_id('bench job', n::text), 'B-' || 10000 + n, 'Crane service ' || n, 'Demo Customer ' || n % 300, n || ' Mill Road, Gary, IN'
    from generate_series(0, ${JOBS - 1}) as n;

    insert into service_tickets (id, ticket_number, title, description, status, site_name, equipment_name, due_date, assigned_to, job_id, created_at)
    select
      private.mirrored_id('bench', t::text), 100000 + t, (array['Inspect hoist', 'Replace wire rope', 'Adjust brakes'])[t % 3 + 1],
      'Load drifts after stopping. Check the linings and the coil, and test under load.',
      case when t < ${TICKETS - 2000} then 'completed' else 'open' end, 'Bay ' || t % 9, 'Crane ' || t % 400,
      case when t < ${TICKETS - 2000} then current_date - extract(dow from current_date)::integer - 1 - (${TICKETS - 2001} - t) / 40 else current_date - extract(dow from current_date)::integer + t / ${PEOPLE} % 7 end,
      id, private.mirrored_id('bench job', (t / ${TICKETS / JOBS})::text), now() - (${TICKETS} - t) * interval '36 minutes'
    from generate_series(0, ${TICKETS - 1}) as t join private.bench_people on n = t % ${PEOPLE};

    insert into form_submissions (user_id, ticket_id, job_id, template_id, template_name, template_kind, template, answers, submitted_at, form_date, settled_kind)
    select assigned_to, id, job_id, '2', 'Job Safety Analysis (JSA)', 'jsa', '{"id": "2", "name": "JSA", "version": "1", "kind": "jsa", "lines": []}', '{}', created_at, created_at::date, 'jsa'
    from service_tickets where quickbase_record_id is null;
  `);
  await company.sql('vacuum analyze');
}

/** A fleet with 2,000 defects, a tenth of them open, 200 unassigned tickets, and half the people on the clock. */
export async function addOfficeWork(company: Company) {
  await company.sandbox.database.runScript(`
    set local session_replication_role = replica;
    insert into equipment (id, unit_number, name, kind)
    select private.mirrored_id('bench unit', n::text), 'U-' || 100 + n, 'Service truck ' || n, 'truck'
    from generate_series(0, 199) as n;

    insert into defects (id, submission_id, equipment_id, part, description, photos, reported_by, reporter_name, reported_at, status, certifier_name, certified_at)
    select
      id, id, private.mirrored_id('bench unit', (n % 200)::text), (array['Service brakes', 'Horn', 'Tires'])[n % 3 + 1],
      'Worn, report ' || n, '[]', user_id, 'Demo Technician', submitted_at,
      case when n <= 200 then 'open' else 'repaired' end, 'Demo Administrator', case when n > 200 then submitted_at end
    from (select *, row_number() over (order by submitted_at desc) as n from form_submissions) as forms
    where n <= 2000;

    insert into service_tickets (ticket_number, title, due_date, job_id)
    select 200000 + n, 'Load test', current_date + n % 30, private.mirrored_id('bench job', n::text)
    from generate_series(1, 200) as n;

    insert into time_cards (user_id, clock_in, time_zone, work_date, rounding_minutes, deduct_breaks, workweek_start)
    select id, now() - interval '1 hour', 'America/Chicago', current_date, 0, true, 3
    from private.bench_people where n % 2 = 1 and n > 10;
  `);
}
