// The server makes tickets for 10,000 cranes that fall due on one day.
import { strict as assert } from 'node:assert';
import { FREQUENT_ID } from '#shared/inspection/forms/shipped/index.ts';
import { STATEMENT_LIMIT_MS } from '#sandbox/backend/statement-limit.ts';
import type { Company } from '#tests/support/company.ts';
import { timed, type Report } from './report.ts';

const [CRANES, SITES] = [10_000, 200];

export async function measureDueDay(company: Company, report: Report) {
  await company.sandbox.database.runScript(`
    set local session_replication_role = replica;
    insert into customers (id, name)
    select private.mirrored_id('bench site', n::text), 'Demo Customer ' || n from generate_series(0, ${SITES - 1}) as n;
    insert into sites (id, customer_id, customer_name, name) select id, id, name, 'Main plant' from customers;
    insert into equipment (unit_number, site_id)
    select 'B-' || n, private.mirrored_id('bench site', (n % ${SITES})::text) from generate_series(1, ${CRANES}) as n;
    insert into contracts (id, customer_id, name, starts_on) select id, id, 'Inspections', current_date from customers;
    insert into schedules (id, contract_id, site_id, template_id, first_due, every_months)
    select id, id, id, '${FREQUENT_ID}', current_date + 14, 1 from customers;
    update chores set due_at = now()`);
  await company.sql('vacuum analyze');

  const times: number[] = [];
  for (let hasMore = true; hasMore;) {
    const step = async () => {
      const [result] = await company.sql(
        "select public.portal_run_chore('run_schedules') as has_more",
      );
      hasMore = result.has_more as boolean;
    };
    times.push(await timed(step));
  }
  const [{ count }] = await company.sql(
    'select count(*)::integer from dues where ticket_id is not null',
  );
  assert.equal(count, CRANES);
  report.add('10,000 cranes due, the longest statement', Math.max(...times), 'ms', {
    atMost: STATEMENT_LIMIT_MS / 4,
  });
  report.add(
    '10,000 cranes due, all statements',
    times.reduce((sum, ms) => sum + ms),
    'ms',
  );
}
