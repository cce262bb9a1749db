// A workbook is read as the person who made it sees it in Excel.
import { deflateRawSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { EXISTING, MUNOZ, plan, rewritten, workbookOf } from '#tests/support/import-files.ts';

const HEADER = ['Ticket', 'Title', 'Site', 'Technician', 'Due'];
const MAY_4 = new Date('2027-05-04');

test.each([
  [7, '00000', '00007'],
  [7, '"WO-"000', 'WO-007'],
  [7, '\\S\\T\\-000', 'ST-007'],
  [270012, '00\\-0000', '27-0012'],
  [27.1, '0.00', '27.10'],
  [4101, '#,##0', '4101'],
  [4101, '0.00', '4101'],
  [4101, '"$"#,##0.00', '4101'],
  [123456789012, 'General', '123456789012'],
  [123456789012, '0.00E+00', '123456789012'],
  [{ formula: 'A1+1', result: 8 }, '000', '008'],
  ['007', '@', '007'],
])('the number %j in the format %s is ticket %s', async (value, numFmt, number) => {
  const file = await workbookOf({ Work: [HEADER, [value, 'Grease']] }, (sheet) => {
    sheet.getCell('A2').numFmt = numFmt;
  });
  expect((await plan(file)).numbers).toEqual([number]);
});

test('a ticket or job that came in without its zeros is not doubled by them', async () => {
  const existing = {
    ...EXISTING,
    tickets: new Map([
      ['7', { title: 'Brake' }],
      ['8', { title: 'Other work' }],
    ]),
    jobs: new Map([['9', { job_name: 'Overhaul' }]]),
  };
  const rows = [
    ['Ticket', 'Title', 'Job', 'Job Name'],
    [7, 'Brake'],
    [8, 'Rope', 9, 'Overhaul'],
  ];
  const file = await workbookOf({ Work: rows }, (sheet) => {
    for (const column of ['A', 'C']) sheet.getColumn(column).numFmt = '000';
  });
  expect(await plan(file, {}, existing)).toMatchObject({
    already_here: 1,
    tickets: [{ entry: { ticket_number: '008' }, job_number: '9' }],
    jobs: [],
  });
});

test('a text is what its cell shows, and a due date is its day however it is shown', async () => {
  const richText = [{ text: 'Hoist ' }, { text: 'brake', font: { bold: true } }];
  const rows = [
    [
      1,
      { richText },
      0.375,
      { text: 'munoz@example.com', hyperlink: 'mailto:munoz@example.com' },
      new Date('2027-05-04T23:30Z'),
    ],
    [2, MAY_4, 84250, null, { formula: 'IF(1,"","")', result: '' }],
  ];
  const file = await workbookOf({ Work: [HEADER, ...rows] }, (sheet) => {
    const formats = { C2: '# ?/?', E2: 'dd/mm', B3: 'mmmm yyyy', C3: '#,##0 "lb"', E3: 'dd/mm' };
    for (const [address, numFmt] of Object.entries(formats)) sheet.getCell(address).numFmt = numFmt;
  });
  expect((await plan(file)).tickets.map(({ entry }) => entry)).toMatchObject([
    { title: 'Hoist brake', site_name: '3/8', assigned_to: MUNOZ, due_date: '2027-05-04' },
    { title: 'May 2027', site_name: '84,250 lb', due_date: null },
  ]);
});

test("a formula that failed, or was never calculated, is its row's error", async () => {
  const rows = [
    [1, { formula: 'NA()', result: { error: '#N/A' as const } }],
    [2, 'Grease', { formula: 'B3' }],
  ];
  expect((await plan(await workbookOf({ Work: [HEADER, ...rows] }))).errors).toMatchObject([
    { message: 'Title holds the spreadsheet error #N/A.' },
    { message: 'Site is a formula with no result. Open the file in Excel and save it.' },
  ]);
});

test('a merged cell is in each row that it spans, and a merged heading is no ticket', async () => {
  const rows = [
    ['Week 18'],
    [1, 'Brake', 'Mill', 'E-7', MAY_4],
    [2, 'Rope'],
    [3, 'Hook'],
    [4, 'Wide title'],
    [],
  ];
  const file = await workbookOf({ Work: [HEADER, ...rows] }, (sheet) => {
    for (const range of ['A2:E2', 'C3:C5', 'D3:D5', 'E3:E5', 'A6:A7', 'B6:C7'])
      sheet.mergeCells(range);
  });
  const shared = { site_name: 'Mill', assigned_to: MUNOZ, due_date: '2027-05-04' };
  expect(await plan(file)).toMatchObject({
    tickets: [shared, shared, shared, { title: 'Wide title', site_name: null }].map((entry) => ({
      entry,
    })),
    already_here: 0,
    errors: [],
    left_out: [{ row: 2, message: 'A heading: Week 18' }],
  });
});

test('hidden and filtered rows and hidden columns are named, left out, and can be included', async () => {
  const file = await workbookOf(
    { Work: [HEADER, [1, 'Brake', 'Old site'], [2, 'Rope'], [3, 'Hook']] },
    (sheet) => {
      sheet.autoFilter = 'A1:E4';
      sheet.getRow(3).hidden = true;
      sheet.getColumn(3).hidden = true;
    },
  );
  const preview = await plan(file);
  expect(preview).toMatchObject({
    numbers: ['1', '3'],
    hidden_rows: 1,
    left_out: [{ row: 3, message: 'Hidden: 2, Rope' }],
  });
  expect(preview.tickets[0].entry.site_name).toBeNull();
  expect(preview.columns[2]).toMatchObject({ field: null, note: 'Hidden in the sheet.' });

  const whole = await plan(file, {
    include_hidden_rows: true,
    matches: { [preview.columns[2].key]: 'site_name' },
  });
  expect(whole).toMatchObject({ numbers: ['1', '2', '3'], hidden_rows: 1, left_out: [] });
  expect(whole.tickets[0].entry.site_name).toBe('Old site');
});

test('a total is no ticket, with a label or only a formula', async () => {
  const count = { formula: 'SUBTOTAL(103,B2:B3)', result: 2 };
  const numbered = { formula: 'COUNTA(B$2:B2)', result: 1 };
  const file = await workbookOf({
    Work: [HEADER, [numbered, 'Brake'], [7, 'Rope'], ['Total', 2], [count, count]],
  });
  expect(await plan(file)).toMatchObject({
    numbers: ['1', '7'],
    errors: [],
    left_out: [{ message: 'A total: Total, 2' }, { message: 'A total: 2, 2' }],
  });
});

test('every sheet of tickets or jobs is read, the others are named, and the user can choose', async () => {
  const sheets = {
    Old: [HEADER, ['O-1', 'Done long ago']],
    May: [
      ['Ticket', 'Title', 'Job'],
      ['M-1', 'Brake', 'J-9'],
    ],
    June: [['June'], ['Title', 'Ticket'], ['Rope', 'N-1'], ['Other', 'M-1']],
    Staff: [
      ['No.', 'Name'],
      [1, 'Demo Lee'],
    ],
    Blank: [],
    Jobs: [
      ['Job Number', 'Job Name'],
      ['J-9', 'Overhaul'],
    ],
  };
  const file = await workbookOf(sheets, (first) => (first.state = 'hidden'));
  const preview = await plan(file);
  expect(preview).toMatchObject({
    numbers: ['M-1', 'N-1'],
    added: { tickets: 2, jobs: 1 },
    errors: [{ sheet: 'June', row: 4, message: 'Ticket Number "M-1" is in row 2 of "May" too.' }],
  });
  expect(preview.sheets.map(({ name, note }) => `${name}: ${note}`)).toEqual([
    'Old: hidden, 1 row of tickets, left out',
    'May: 1 row of tickets',
    'June: 2 rows of tickets',
    'Staff: 1 row of jobs, left out',
    'Jobs: 1 row of jobs',
  ]);
  expect((await plan(file, { sheets: { Old: true, June: false } })).numbers).toEqual([
    'O-1',
    'M-1',
  ]);
});

test.each<[string, (text: string) => string]>([
  [
    'prefixed elements',
    (text) =>
      text.includes('<sheetData')
        ? text.replace(/<(\/?)(?=[a-z])/g, '<$1x:').replace('xmlns=', 'xmlns:x=')
        : text,
  ],
  ['cells and rows with no address', (text) => text.replace(/(<c|<row) r="\w+"/g, '$1')],
  [
    'dates in ISO form',
    (text) => text.replace(/><v>45049<\/v>/, ' t="d"><v>2027-05-04T00:00:00</v>'),
  ],
  ['the 1904 calendar spelled out', (text) => text.replace('date1904="1"', 'date1904="true"')],
  ['a sheet under another name', (text) => text.replaceAll('sheet1.xml', 'data.xml')],
  [
    'a merge of whole columns',
    (text) =>
      text.replace(
        '</sheetData>',
        '</sheetData><mergeCells><mergeCell ref="F1:XFD1048576"/></mergeCells>',
      ),
  ],
])('a workbook that another program saved with %s reads the same', async (_name, rewrite) => {
  const file = await workbookOf(
    { Work: [HEADER, [1, 'Brake', 'Mill', 'E-7', 45049]] },
    (sheet, workbook) => {
      workbook.properties.date1904 = true;
      sheet.getCell('E2').numFmt = 'd mmm';
      sheet.getCell('B2').note = 'Call first';
    },
  );
  expect(unzipSync(rewritten(file, rewrite))).not.toEqual(unzipSync(file));
  expect((await plan(rewritten(file, rewrite))).tickets).toMatchObject([
    { row: 2, entry: { ticket_number: '1', site_name: 'Mill', due_date: '2027-05-04' } },
  ]);
});

test('a workbook with too many rows is refused before it is parsed', async () => {
  const rows = '<row><c><v>1</v></c></row>'.repeat(100_001);
  const file = rewritten(await workbookOf({ Work: [HEADER] }), (text) =>
    text.replace('</sheetData>', `${rows}<broken`),
  );
  await expect(plan(file)).rejects.toThrow('at most 50,000 rows');
});

/** Packed by zlib, which is far quicker than fflate, and then labelled as packed. */
function archiveOf(packed: Buffer, declaredSize: number): Buffer {
  const archive = Buffer.from(zipSync({ 'xl/workbook.xml': packed }, { level: 0 }));
  const directory = archive.lastIndexOf('PK\x01\x02', undefined, 'latin1');
  for (const methodAt of [8, directory + 10]) {
    archive.writeUInt16LE(8, methodAt);
    archive.writeUInt32LE(declaredSize, methodAt + 14);
  }
  return archive;
}

test('a workbook that unpacks past the limit is refused, whatever size it declares', async () => {
  const size = 201 * 2 ** 20;
  const packed = deflateRawSync(Buffer.alloc(size), { level: 1 });
  for (const declared of [size, 100])
    await expect(plan(archiveOf(packed, declared))).rejects.toThrow('more than 200 MB');
}, 60_000);
