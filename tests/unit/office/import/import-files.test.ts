// Files as people save them must read like the clean one, or be refused with the cause.
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { EXISTING, MUNOZ, plan } from '#tests/support/import-files.ts';

const CLEAN = [
  ['Ticket Number', 'Title', 'Priority', 'Due Date', 'Technician', 'Job Number', 'Description'],
  [
    '5001',
    'Révision du frein',
    'High',
    '2027-03-04',
    'Demo Muñoz',
    'J-1',
    'Hoist, 5 t; "north"\nSecond line',
  ],
  ['5002', 'Grease', '', '2027-03-25', '', '', ''],
];

const csv = (rows: string[][], separator = ',') =>
  rows
    .map((row) =>
      row
        .map((cell) => (/[,;"\n|\t]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell))
        .join(separator),
    )
    .join('\n');
const replacing = (swaps: Record<string, string>) =>
  CLEAN.map((row) => row.map((cell) => swaps[cell] ?? cell));
const workbook = (rows: unknown[][]) =>
  writeExcelFile(rows as string[][], { dateFormat: 'dd/mm/yyyy' }).toBuffer();

describe('the same two tickets are read from a file with', () => {
  test.each<[string, () => string | Buffer | Promise<Buffer>]>([
    ['commas', () => csv(CLEAN)],
    ['semicolons', () => csv(CLEAN, ';')],
    ['tabs', () => csv(CLEAN, '\t')],
    ['bars', () => csv(CLEAN, '|')],
    ['a space after each comma', () => csv(CLEAN, ', ')],
    ["Excel's line that names the separator", () => `sep=;\n${csv(CLEAN, ';')}`],
    ['Windows line ends', () => csv(CLEAN).replaceAll('\n', '\r\n')],
    ['old Mac line ends', () => csv(CLEAN).replaceAll('\n', '\r')],
    ['a byte order mark', () => `\uFEFF${csv(CLEAN)}`],
    ['UTF-16', () => Buffer.from(`\uFEFF${csv(CLEAN, '\t')}`, 'utf16le')],
    ['Windows-1252', () => Buffer.from(csv(CLEAN), 'latin1')],
    ['decomposed accents', () => csv(CLEAN).normalize('NFD')],
    [
      'a title, and empty rows',
      () => `Tickets, March\n\n;;\n${csv([CLEAN[0], [], CLEAN[1], ['', ''], CLEAN[2], []], ';')}`,
    ],
    ['an empty first column', () => csv(CLEAN.map((row) => ['', ...row, '']))],
    ['the header repeated', () => csv([CLEAN[0], CLEAN[1], CLEAN[0], CLEAN[2]])],
    ['columns in another order', () => csv(CLEAN.map((row) => row.toReversed()))],
    [
      'other case and stray spaces',
      () =>
        csv(
          replacing({
            'Ticket Number': ' TICKET_NO. ',
            Title: 'title\u00a0',
            High: ' urgent',
            'J-1': 'j-1 ',
            'Demo Muñoz': 'MUNOZ,  demo',
            Grease: ' Grease ',
          }),
        ),
    ],
    [
      'full-width digits and unbreakable spaces',
      () => csv(replacing({ 5001: '５００１', 'Révision du frein': 'Révision\u00a0du frein' })),
    ],
    [
      'exponents that keep every digit',
      () => csv(replacing({ 5001: '5.001E+03', 5002: '5.00200e+3' })),
    ],
    [
      'thousands that a program spaced',
      () => workbook(replacing({ 5001: '5\u00a0001', 5002: '5\u202f002' })),
    ],
    [
      'decimal commas',
      () => csv(replacing({ 5001: '5001,00', 5002: '5002,0', '2027-03-04': '46450,25' }), ';'),
    ],
    [
      'month-first dates',
      () => csv(replacing({ '2027-03-04': '3/4/27', '2027-03-25': '03/25/2027 8:00 AM' })),
    ],
    [
      'day-first dates',
      () => csv(replacing({ '2027-03-04': '04.03.2027', '2027-03-25': '25.03.2027' })),
    ],
    [
      'dates in words',
      () =>
        csv(replacing({ '2027-03-04': 'Thursday, March 4th, 2027', '2027-03-25': '25-Mar-27' })),
    ],
    [
      'other ISO dates',
      () => csv(replacing({ '2027-03-04': '2027-03-04T23:30:00-06:00', '2027-03-25': '20270325' })),
    ],
    ['XLSX text', () => workbook([['March'], [], ...CLEAN])],
    [
      'XLSX numbers and dates',
      () =>
        workbook(
          CLEAN.map((row, index) =>
            index === 0
              ? row
              : row.map((cell, at) => (at === 0 ? Number(cell) : at === 3 ? new Date(cell) : cell)),
          ),
        ),
    ],
    [
      'a cover sheet',
      () =>
        writeExcelFile([
          { sheet: 'Read me', data: [['Notes']] },
          { sheet: 'Work', data: CLEAN },
        ]).toBuffer(),
    ],
  ])('%s', async (_name, make) => {
    const { tickets, errors, ambiguous_date } = await plan(await make());
    expect({ errors, ambiguous_date }).toEqual({ errors: [], ambiguous_date: null });
    expect(tickets.map(({ entry }) => entry)).toMatchObject([
      {
        ticket_number: '5001',
        title: 'Révision du frein',
        priority: 'high',
        due_date: '2027-03-04',
        assigned_to: MUNOZ,
        description: CLEAN[1][6],
      },
      {
        ticket_number: '5002',
        title: 'Grease',
        priority: 'medium',
        due_date: '2027-03-25',
        assigned_to: null,
        description: null,
      },
    ]);
    expect(tickets.map(({ job_number }) => job_number?.toUpperCase())).toEqual(['J-1', undefined]);
  });
});

test('a list of jobs is told from a list of tickets by its header', async () => {
  expect(
    (await plan('Job #;Name;Customer;Status\nJ-2;Overhaul;Demo Mill;Active')).jobs,
  ).toMatchObject([
    {
      entry: {
        job_number: 'J-2',
        job_name: 'Overhaul',
        customer_name: 'Demo Mill',
        job_status: 'Active',
      },
    },
  ]);
});

test('a date that reads two ways gets a question, and then follows the answer', async () => {
  const text = 'Ticket,Title,Due\n1,A,5/5/2027\n2,B,3/4/2027';
  expect((await plan(text)).ambiguous_date).toMatchObject({
    row: 3,
    typed: '3/4/2027',
    month_first: '2027-03-04',
    day_first: '2027-04-03',
  });
  expect((await plan(text, { date_order: 'day_first' })).tickets[1].entry.due_date).toBe(
    '2027-04-03',
  );
});

test('dates that may begin with a short year are not read as days of twenty years ago', async () => {
  expect(await plan('Ticket,Title,Due\n1,A,27-03-04\n2,B,27-03-25')).toMatchObject({
    tickets: [],
    errors: Array(2).fill({ message: expect.stringContaining('Write the year in four digits.') }),
  });
  const dayFirst = await plan('Ticket,Title,Due\n1,A,27-03-27\n2,B,04-03-27');
  expect(dayFirst.tickets.map(({ entry }) => entry.due_date)).toEqual(['2027-03-27', '2027-03-04']);
});

test('a number with a dot is itself in a workbook, and where the company has it', async () => {
  const rows = [
    ['Ticket', 'Title', 'Job'],
    ['26.001', 'A', '24.001'],
  ];
  expect((await plan(await workbook(rows))).tickets).toMatchObject([
    { entry: { ticket_number: '26.001' } },
  ]);
  expect((await plan('Ticket,Title,Job\n1,A,24.001')).tickets).toMatchObject([
    { job_number: '24.001' },
  ]);
});

test('a technician is taken by name where the employee id is blank', async () => {
  const { tickets } = await plan('Ticket,Title,Employee ID,Technician\n1,A,E-7,\n2,B,,Demo Muñoz');
  expect(tickets.map(({ entry }) => entry.assigned_to)).toEqual([MUNOZ, MUNOZ]);
});

test.each([
  [',A,,', 'Ticket Number is required.'],
  ['2,,,', 'Title is required.'],
  ['2,A,Soon,', 'Priority "Soon" is not one of: High, Medium, Low.'],
  ['2,A,,31/31/2027', 'Due Date "31/31/2027" is not a date.'],
  ['2,A,,March 4', 'Due Date "March 4" is not a date.'],
  ['1,Another,,', 'Ticket Number "1" is in row 3 too.'],
  ['1.23E+11,A,,', 'was saved as a formatted figure'],
  ['4.10E+03,A,,', 'was saved as a formatted figure'],
  ['"4,101",A,,', 'was saved as a formatted figure'],
  ['#DIV/0!,A,,', 'Ticket Number holds the spreadsheet error #DIV/0!.'],
  ['2,#N/A,,', 'Title holds the spreadsheet error #N/A.'],
  ['2,A,,,and more', 'It has more cells than the header.'],
  [`2,${'x'.repeat(501)},,`, 'Title can be at most 500 characters long.'],
])('the row %s is left out, by its number and with its cause', async (row, cause) => {
  const { tickets, errors } = await plan(`\nTicket,Title,Priority,Due\n1,Good,,\n\n${row}`);
  expect(tickets).toHaveLength(1);
  expect(errors).toEqual([{ sheet: null, row: 5, message: expect.stringContaining(cause) }]);
});

test.each<[string | Buffer, string]>([
  ['', 'That file is empty.'],
  ['Ticket,Title\n1,"Open\n2,Next\n', 'A quotation mark in row 2 is never closed.'],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'That is an old Excel file'],
  [Buffer.from(zipSync({ 'a.txt': new Uint8Array(9) })), 'That is not a whole XLSX file.'],
  [`Ticket,Title${',More'.repeat(999)}`, 'at most 1,000 columns'],
  ['%PDF-1.7\0\0', 'That is neither a CSV file'],
])('a file that cannot be read says why: %#', async (content, cause) => {
  await expect(plan(content)).rejects.toThrow(cause);
});

test('a number that the company spells with a # or with decimals is not added again', async () => {
  const existing = {
    ...EXISTING,
    tickets: new Map([['#12', {}]]),
    jobs: new Map([['2417.00', { job_name: 'Mill' }]]),
  };
  const rows = [
    ['Ticket Number', 'Title', 'Job Number', 'Job Name'],
    ['#12', 'Grease', '', ''],
    ['#13', 'Grease', '2417.00', 'Mill'],
  ];
  for (const file of [Buffer.from(csv(rows)), await workbook(rows)])
    expect(await plan(file, {}, existing)).toMatchObject({
      already_here: 1,
      jobs: [],
      tickets: [{ entry: { ticket_number: '13' }, job_number: '2417.00' }],
    });
});

test('a faulty row that is repeated is an error both times', async () => {
  const { errors, already_here } = await plan('Ticket Number,Title,Priority\n1,A,zz\n1,A,zz');
  expect([already_here, errors.map(({ row }) => row)]).toEqual([0, [2, 3]]);
  expect(errors[1].message).toContain('zz');
});

test("a note beside a workbook's table does not spoil its row, and is shown as left out", async () => {
  const file = await workbook([
    ['Ticket Number', 'Title'],
    ['1', 'Grease', 'Call first'],
  ]);
  expect(await plan(file)).toMatchObject({
    errors: [],
    tickets: [{ entry: { title: 'Grease' } }],
    columns: [{}, {}, { header: 'Column C', field: null, example: 'Call first' }],
  });
});

test.each([
  [['1/4/2027', '1/5/2027', '1/6/2027', '21/7/2027'], true],
  [['1/4/2027', '21/7/2027'], true],
  [['1/4/2027', '1/5/2027', '1/6/2027', '21/7/2027', '22/7/2027'], true],
  [['1/4/2027', '21/7/2027', '21/7/2027', '21/7/2027'], true],
  [['1/4/2027', '1/25/2027', '21/7/2027'], true],
  [['1/4/2027', '21/7/2027', '22/8/2027'], false],
  [['1/7/2027', '2/7/2027', '21/7/2027'], false],
  [['1/4/2027', '1/5/2027', '7/21/2027'], false],
])('a slip does not decide the order of dates: %j is asked about: %s', async (dates, isAsked) => {
  const rows = dates.map((date, index) => `${index + 1},Grease,${date}`);
  const { ambiguous_date } = await plan(['Ticket,Title,Due', ...rows].join('\n'));
  expect(ambiguous_date?.typed).toBe(isAsked ? dates[0] : undefined);
});

test("once the month is said to be first, a slip is its row's error", async () => {
  const { tickets, errors } = await plan('Ticket,Title,Due\n1,A,1/4/2027\n2,B,21/7/2027', {
    date_order: 'month_first',
  });
  expect(tickets).toMatchObject([{ entry: { due_date: '2027-01-04' } }]);
  expect(errors).toMatchObject([{ row: 3, message: expect.stringContaining('"21/7/2027"') }]);
});

test("a name and an employee ID must be one person's", async () => {
  const names = ['Demo Lee', 'Somebody Else', 'Unassigned', '"Muñoz, Demo"', 'D. Munoz'];
  const rows = names.map((name, index) => `${index + 1},Grease,${name},E-7`);
  const { tickets, errors } = await plan(
    ['Ticket,Title,Technician,Employee ID', ...rows].join('\n'),
  );
  expect(tickets.map(({ row, entry }) => [row, entry.assigned_to])).toEqual([
    [5, MUNOZ],
    [6, MUNOZ],
  ]);
  expect(errors.map(({ message }) => message)).toEqual([
    'The row names two technicians: "Demo Lee" and "E-7", who is Demo Muñoz.',
    'The row names two technicians: "Somebody Else" and "E-7", who is Demo Muñoz.',
    'The row names two technicians: "Unassigned" and "E-7", who is Demo Muñoz.',
  ]);
});

test.each([
  'Total,2,',
  'TOTAL:,,',
  'Grand Total,,2',
  'Total: 2,,',
  'March Total,2,',
  '2,Total,',
  ',Subtotal,2',
  '2 tickets,,',
])('the row %s is a total, and is shown as left out', async (total) => {
  const file = `Ticket,Title,Site\nTOTAL-1,Grease,Total\n2041,Total rebuild,\n${total}`;
  expect(await plan(file)).toMatchObject({
    numbers: ['TOTAL-1', '2041'],
    errors: [],
    left_out: [{ row: 4, message: expect.stringMatching(/^A total: /) }],
  });
});

test('a title, a repeated header and a repeated row are each shown as left out', async () => {
  const { numbers, left_out } = await plan('March work\nTicket,Title\n1,A\nTicket,Title\n1,A');
  expect(numbers).toEqual(['1']);
  expect(left_out.map(({ row, message }) => `${row} ${message}`)).toEqual([
    '1 Above the header: March work',
    '4 The header again: Ticket, Title',
    '5 The same as row 3: 1',
  ]);
});
