// Transactions that overlap.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import postgres from 'postgres';
import { expect, test } from 'vitest';
import { cardFields, operation, push, submissionFields } from '#tests/support/operations.ts';
import { Random } from '#tests/support/random.ts';
import { technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

test('a transaction that commits late is pulled, and holds nothing up while it is open', async () => {
  const { person, ticket, tablet } = await technicianAt(company);
  const later = await company.assign(person);
  const titles = async () => {
    await tablet.sync();
    return (await tablet.tickets()).map(({ title }) => title).sort();
  };

  const slow = postgres(company.postgresUrl, { max: 1 });
  await slow`begin`;
  await slow`update service_tickets set title = 'Began first' where id = ${ticket.id}`;
  await company.sql("update service_tickets set title = 'Committed first' where id = $1", later.id);
  expect(await titles()).toEqual(['Committed first', 'Inspect hoist']);
  expect(await titles()).toEqual(['Committed first', 'Inspect hoist']);

  await slow`commit`;
  await slow.end();
  expect(await titles()).toEqual(['Began first', 'Committed first']);
});

test('copies of one operation that arrive at the same moment are applied once', async () => {
  const person = await company.hire();
  const id = randomUUID();
  const batch = [
    operation('time_card.create', id, cardFields()),
    operation('time_card.update', id, { notes: 'Once' }),
  ];
  const replies = await Promise.all(Array.from({ length: 6 }, () => push(person.client, ...batch)));

  expect(replies.flat()).toMatchObject(Array(12).fill({ verdict: 'applied' }));
  expect(await company.cardsOf(person)).toMatchObject([{ notes: 'Once', version: 2 }]);
});

test('deliveries that run at the same moment make one header for each form', async () => {
  const person = await company.hire();
  const forms = Array.from({ length: 6 }, () =>
    operation('submission.create', randomUUID(), submissionFields()),
  );
  await push(person.client, ...forms);

  const runs = (await Promise.all([company.deliver(), company.deliver(), company.deliver()])) as {
    delivered: number;
  }[];
  expect(runs.reduce((sum, run) => sum + run.delivered, 0)).toBe(6);
  expect(company.deliveredBy(person).headers).toHaveLength(6);
});

test('with eight writers that commit late and out of order, a tablet that pulls all along ends up with every row', async () => {
  const { tablet } = await technicianAt(company);
  const pool = postgres(company.postgresUrl, { max: 8 });
  async function write(writer: number) {
    const random = new Random(writer);
    for (let turn = 0; turn < 40; turn++) {
      await pool.begin(async (sql) => {
        await sql`insert into jobs (job_number, job_name) select ${`W${writer}-${turn}-`} || n, ${`W${writer} `} || n from generate_series(1, ${1 + random.below(20)}::integer) as n`;
        await sql`update jobs set job_type = ${String(turn)} where job_name = ${`W${writer} ${10 + random.below(10)}`}`;
        await sleep(random.below(60));
      });
    }
  }

  let isWriting = true;
  const writing = Promise.all(Array.from({ length: 8 }, (_, writer) => write(writer))).finally(
    () => (isWriting = false),
  );
  while (isWriting) await tablet.sync();
  await writing;
  await pool.end();
  await tablet.sync();

  const allJobs = 'select id, version, job_type from jobs order by id';
  expect(tablet.sql(allJobs)).toEqual(await company.sql(allJobs));
});

test("a connection's first pull may be an idle one", async () => {
  const fresh = postgres(company.postgresUrl, { max: 1 });
  const [{ page }] =
    await fresh`select private.pull_page(jsonb_build_object('since', pg_current_snapshot()::text, 'oldest_app', private.oldest_app()), 10, false) as page`;
  await fresh.end();
  expect(page).toMatchObject({ changes: [], more: false });
});
