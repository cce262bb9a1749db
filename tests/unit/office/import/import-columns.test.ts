import { expect, test } from 'vitest';
import { withMatch } from '#shared/office/import/columns.ts';
import { plan } from '#tests/support/import-files.ts';

const fieldsIn = async (header: string) => (await plan(header)).columns.map(({ field }) => field);

test.each([
  ['Ticket,Title,Date,Date Due', ['Ticket Number', 'Title', null, 'Due Date']],
  ['Ticket,Title,Date', ['Ticket Number', 'Title', 'Due Date']],
  ['Ticket,Title,Date,Customer Needed By', ['Ticket Number', 'Title', null, null]],
  ['No.,Ticket #,Title', [null, 'Ticket Number', 'Title']],
  ['No.,WO #,Title', [null, null, 'Title']],
  ['Ticket,Title,Job,Job #', ['Ticket Number', 'Title', null, 'Job Number']],
  ['No,Name,Type', ['Job Number', 'Job Name', 'Job Type']],
])('a vague header gives way to a plainer one: %s', async (header, fields) => {
  expect(await fieldsIn(header)).toEqual(fields);
});

test.each([
  ['a,b\n1,2', 'The header in row 1 has no Ticket Number or Title column'],
  ['Ticket,Job Number,Job Name\n1,J-1,A', 'has no Title column'],
  ['Ticket,Title,title\n1,A,B', 'Two columns are named "Title".'],
])('nothing is imported from %j until its columns are matched', async (file, cause) => {
  expect(await plan(file)).toMatchObject({
    added: { tickets: 0, jobs: 0 },
    needs_matching: expect.stringContaining(cause),
    errors: [{ row: 1, message: expect.stringContaining(cause) }],
  });
});

test('unknown headers are found under a title, though a row below has words that a header might', async () => {
  const { columns } = await plan('Calls, March\nRef;Fault;Kit;State\nR-1;Brake;Crane;Scheduled');
  expect(columns.map(({ header, example }) => `${header} ${example}`)).toEqual([
    'Ref R-1',
    'Fault Brake',
    'Kit Crane',
    'State Scheduled',
  ]);
});

test('either of two columns of one name, and one with no name, can be matched by hand', async () => {
  const file = 'Ticket,,Title,Title\n1,North,A,B';
  const [, unnamed, , second] = (await plan(file)).columns;
  const matches = { [unnamed.key]: 'site_name', [second.key]: 'title' } as const;
  expect((await plan(file, { matches })).tickets).toMatchObject([
    { entry: { title: 'B', site_name: 'North' } },
  ]);
});

test('a field that is matched anew leaves the column that had it', () => {
  const matches = { 'tickets:A': 'title', 'tickets:B': 'description' } as const;
  const column = { key: 'tickets:C', kind: 'tickets' } as const;
  expect(withMatch(matches, column, 'title')).toEqual({
    'tickets:B': 'description',
    'tickets:C': 'title',
  });
  expect(withMatch(matches, column, 'description')).toEqual({
    ...matches,
    'tickets:C': 'description',
  });
});

test('with no job number, an address is the site, and a customer is shown as left out or kept by hand', async () => {
  const file = 'Ticket,Title,Customer,Address,Notes\n1,Grease,Demo Mill,1 Mill Road,Gate 2';
  const { columns, tickets } = await plan(file);
  expect(tickets).toMatchObject([{ entry: { site_name: '1 Mill Road', description: 'Gate 2' } }]);
  expect(columns[2]).toMatchObject({
    field: null,
    note: expect.stringContaining('needs a Job Number'),
  });
  expect(
    (await plan(file, { matches: { [columns[2].key]: 'description' } })).tickets,
  ).toMatchObject([{ entry: { description: 'Customer: Demo Mill\nNotes: Gate 2' } }]);
  expect(await fieldsIn('Ticket,Title,Site,Address')).toEqual([
    'Ticket Number',
    'Title',
    'Site',
    null,
  ]);
});

test("a customer that a ticket's job will not hold is shown as left out", async () => {
  const { numbers, left_out } = await plan(
    'Ticket,Title,Job,Customer\n1,A,,Demo Port\n2,B,J-1,Demo Port\n3,C,J-1,demo mill',
  );
  expect(numbers).toEqual(['1', '2', '3']);
  expect(left_out.map(({ row, message }) => `${row} ${message}`)).toEqual([
    '2 The row has no Job Number, so the ticket is imported without Customer "Demo Port".',
    '3 Job J-1 stays as it is, so the ticket is imported without Customer "Demo Port".',
  ]);
});
