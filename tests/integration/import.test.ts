import { expect, test } from 'vitest';
import { Device } from '../support/device.ts';
import { deskAt, useCompany } from '../support/use-company.ts';

const company = useCompany();

const file = (...lines: string[]) => ({
  name: 'work.csv',
  base64: Buffer.from(lines.join('\r\n')).toString('base64'),
});
const numbersOn = async (desk: Device, search: string) =>
  (await desk.call('dispatch.queue', { queue: 'all', today: '2027-01-01', search })).items
    .map(({ ticket_number }) => ticket_number)
    .sort();

test('nothing is written until confirmed, it shows at once offline, and a second import adds nothing', async () => {
  const person = await company.hire();
  const desk = await deskAt(company);
  desk.link.fail('no signal');
  const work = file(
    'Ticket #,Title,Technician,Job,Job Name,Colour',
    `A-1,Grease,${person.employeeId},J-IMP,Imported job,red`,
    'A-2,Grease,,j-2041,,',
    '4111,Here already,,,,',
    'A-3,Grease,Nobody,,,',
  );

  expect(await desk.call('import.preview', work)).toMatchObject({
    added: { tickets: 2, jobs: 1 },
    already_here: 1,
    errors: [{ row: 5, message: 'No active user has the employee ID, email or name "Nobody".' }],
    columns: expect.arrayContaining([{ header: 'Colour', field: null }]),
  });
  expect(await desk.call('sync.status')).toMatchObject({ unsent: 0 });
  expect(await numbersOn(desk, 'Grease')).toEqual([]);

  expect(await desk.call('import.confirm', work)).toEqual({ tickets: 2, jobs: 1 });
  expect(await numbersOn(desk, 'Grease')).toEqual(['A-1', 'A-2']);
  expect(await desk.call('import.confirm', work)).toEqual({ tickets: 0, jobs: 0 });

  desk.link.heal();
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
  expect(await numbersOn(desk, 'Grease')).toEqual(['A-1', 'A-2']);
  expect(await (await Device.of(company, person)).tickets()).toMatchObject([
    { ticket_number: 'A-1', job: { job_name: 'Imported job' } },
  ]);

  await company.syncQuickBase();
  const job = company.office.list('jobs').find(({ number }) => number === 'J-IMP')!;
  expect(
    company.office
      .list('assignments')
      .filter(({ title }) => title === 'Grease')
      .map((record) => record.job)
      .sort(),
  ).toEqual([1, job.recordId]);
});

test('two desks that import one file offline, and QuickBase with the same numbers, double nothing', async () => {
  const desks = [await deskAt(company), await deskAt(company)];
  const work = file('Ticket,Title,Job,Job Name', 'B-1,Oil,J-TWO,Ours', 'B-2,Oil,J-TWO,Ours');
  for (const desk of desks) await desk.call('import.confirm', work);
  company.office.save('jobs', [{ number: 'J-TWO', name: 'Theirs' }]);
  await company.assign({ employeeId: '' }, { number: 'B-2', title: 'Oil' });

  for (const desk of desks) {
    expect(await desk.sync()).toMatchObject({ unsent: 0 });
    expect(await numbersOn(desk, 'B- Oil')).toEqual(['B-1', 'B-2']);
    expect((await desk.call('dispatch.jobs', { search: 'J-TWO' })).items).toMatchObject([
      { job_name: 'Theirs' },
    ]);
    expect(await numbersOn(desk, 'J-TWO')).toEqual(['B-1']);
  }
});

test('a refused import that is discarded takes its rows with it', async () => {
  const desk = await deskAt(company);
  await desk.call('import.confirm', file('Ticket,Title', 'C-1,Paint'));
  desk.sql(`update outbox set fields = json_set(fields, '$.tickets[0].priority', 'none')`);
  await desk.sync();
  await desk.call('sync.discard', (await desk.call('sync.parked'))[0]);
  expect(await numbersOn(desk, 'Paint')).toEqual([]);
});

test('an ambiguous date is not imported until the question is answered', async () => {
  const desk = await deskAt(company);
  const work = file('Ticket,Title,Due', 'D-1,Weld,03/04/2027');
  await expect(desk.call('import.confirm', work)).rejects.toThrow(
    'Say whether "03/04/2027" in row 2',
  );
  await desk.call('import.confirm', { ...work, date_order: 'day_first' });
  await desk.sync();
  expect(
    await company.sql("select due_date::text from service_tickets where title = 'Weld'"),
  ).toEqual([{ due_date: '2027-04-03' }]);
});

test('600 rows travel in batches, and a file past the limits is refused', async () => {
  const desk = await deskAt(company);
  const rows = (count: number) =>
    file(
      'Job Number,Job Name',
      Array.from({ length: count }, (_, index) => `E-${index},Bulk`).join('\n'),
    );
  await desk.call('import.confirm', rows(600));
  expect(await desk.call('sync.status')).toMatchObject({ unsent: 3 });
  await desk.sync();
  expect(await company.sql("select from jobs where job_name = 'Bulk'")).toHaveLength(600);

  expect(await desk.call('import.preview', rows(50_000))).toMatchObject({
    added: { jobs: 49_400 },
  });
  await expect(desk.call('import.preview', rows(50_001))).rejects.toThrow('at most 50,000 rows');
  await expect(desk.call('import.preview', file('x'.repeat(21 * 2 ** 20)))).rejects.toThrow(
    'at most 20 MB',
  );
});
