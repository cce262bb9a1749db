import { expect, test } from 'vitest';
import { Device } from '#tests/support/device.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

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
    columns: expect.arrayContaining([expect.objectContaining({ header: 'Colour', field: null })]),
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
    expect((await desk.call('jobs.list', { search: 'J-TWO' })).items).toMatchObject([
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

test('a desk that imported offline is told of a number that another desk took, until it dismisses that', async () => {
  const [first, offline] = [await deskAt(company), await deskAt(company)];
  offline.link.fail('no signal');
  await offline.call(
    'import.confirm',
    file('Ticket,Title,Job,Job Name', 'F-1,Swage,J-F,Ours', 'F-2,Swage,,', 'F-3,Swage,,'),
  );
  expect(await offline.call('import.outcomes')).toEqual({ is_waiting: true, taken: [] });

  await first.call(
    'import.confirm',
    file('Ticket,Title,Job,Job Name', 'f-1,Hook,J-F,Theirs', 'F-2,Hook,,'),
  );
  await first.sync();
  expect(await first.call('import.outcomes')).toEqual({ is_waiting: false, taken: [] });
  await company.sql(
    "update service_tickets set ticket_number = 'F-20' where ticket_number = 'F-2'",
  );

  offline.link.heal();
  await offline.sync();
  const { is_waiting, taken } = await offline.call('import.outcomes');
  expect(is_waiting).toBe(false);
  expect(taken).toMatchObject([
    {
      file_name: 'work.csv',
      rows: [
        { kind: 'jobs', number: 'J-F', title: 'Ours', kept_title: 'Theirs' },
        { kind: 'tickets', number: 'F-1', title: 'Swage', kept_title: 'Hook' },
        { kind: 'tickets', number: 'F-2', title: 'Swage', kept_title: null },
      ],
    },
  ]);
  expect(await numbersOn(offline, 'Swage')).toEqual(['F-3']);

  await offline.call('import.dismiss', { batch_ids: taken[0].batch_ids });
  await offline.sync();
  expect((await offline.call('import.outcomes')).taken).toEqual([]);
});

test("a company's own headers are matched by hand once, and remembered", async () => {
  const desk = await deskAt(company);
  const own = file('Call Ref,Description,Yard,Notes', 'G-1,Limit switch,East,Private');
  const { columns, added } = await desk.call('import.preview', own);
  expect(added).toEqual({ tickets: 0, jobs: 0 });
  await expect(desk.call('import.confirm', own)).rejects.toThrow(
    'has no Ticket Number or Title column',
  );

  const [ref, description, yard, notes] = columns.map(({ key }) => key);
  const matches = {
    [ref]: 'ticket_number',
    [description]: 'title',
    [yard]: 'site_name',
    [notes]: null,
  } as const;
  expect(await desk.call('import.confirm', { ...own, matches })).toEqual({ tickets: 1, jobs: 0 });

  const valuesOf = async (...lines: string[]) =>
    (await desk.call('import.preview', file(...lines))).sample.map(({ values }) => values);
  expect(
    await valuesOf('April', 'yard;notes;call ref;description', 'West;Private;G-2;Sheave'),
  ).toEqual([{ 'Ticket Number': 'G-2', Title: 'Sheave', Site: 'West' }]);
  // In a file with other columns, a memory fills a gap and overrides no header that is known.
  expect(
    await valuesOf('Call Ref,Description,Title,Yard,Site', 'G-3,Long,Short,East,North'),
  ).toEqual([{ 'Ticket Number': 'G-3', Title: 'Short', Description: 'Long', Site: 'North' }]);
});

test('the sample file imports whole, with nothing to ask or leave out', async () => {
  const desk = await deskAt(company);
  const sample = await desk.call('import.sample');
  const preview = await desk.call('import.preview', sample);
  expect(preview).toMatchObject({ errors: [], left_out: [], ambiguous_date: null });
  expect(preview.columns.filter(({ field }) => field === null)).toEqual([]);
  expect(await desk.call('import.confirm', sample)).toEqual({
    tickets: 2,
    jobs: 1,
    prices: 1,
    customers: 1,
    sites: 1,
    cranes: 1,
  });
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
  expect(await numbersOn(desk, 'SAMPLE-J1')).toEqual(['SAMPLE-1']);
});
