// Price lists as people save and type them.
import { expect, test } from 'vitest';
import { EXISTING, plan, workbookOf } from '#tests/support/import-files.ts';

/** What each row becomes, as the preview shows it, and then any errors. */
async function read(content: string | Buffer, existing = EXISTING) {
  const { sample, errors } = await plan(content, {}, existing);
  return [
    ...sample.map(({ values }) => `${values['Part Number']} ${values.Price ?? ''}`.trim()),
    ...errors.map(({ message }) => message),
  ];
}

test.each([
  ['0.045', '$0.045'],
  ['1.125', '$1.125'],
  ['77.35499999', '$77.355'],
  ['7.25E-01', '$0.725'],
  ['$4.10/ft', '$4.10 per ft'],
  ['12.50 per ft', '$12.50 per ft'],
  ['4.10 a foot', '$4.10 per ft'],
  ['$4.10 / FT.', '$4.10 per ft'],
  ['4.10 LF', '$4.10 per ft'],
  ['$410.00/100 ft', '$4.10 per ft'],
  ['4.50/C', '$0.045'],
  ['45 per 1000', '$0.045'],
  ['12 ea', '$12.00'],
  ['$18/box of 50', '$18.00 per box of 50'],
  ['48.50 USD', '$48.50'],
  ['$48.50*', '$48.50'],
  ['189/5 gal pail', '$189.00 per 5 gal pail'],
  ['40 per 1.5 gal', '$40.00 per 1.5 gal'],
  ['18 per 12', '$18.00 per pack of 12'],
  ['0.00 ea', ''],
  ['N/C', '$0.00'],
  [' $ -   ', ''],
  ['Call for price', ''],
  ['TBD', ''],
])('a price of %j is %j', async (typed, shown) => {
  expect(await read(`Part Number,Description,Price\nA-1,Thing,${typed}`)).toEqual([
    `A-1 ${shown}`.trim(),
  ]);
});

test.each([
  ['1.250', 'two ways'],
  ['45/M', 'a meter or a thousand'],
  ['10-12', 'must be dollars'],
  ['(5.00)', 'must be dollars'],
  ['€5', 'must be dollars'],
  ['1/2', 'must be dollars'],
  ['5k', 'must be dollars'],
])('a price of %j gets a question', async (typed, words) => {
  expect(await read(`Part Number,Description,Price\nA-1,Thing,${typed}`)).toEqual([
    expect.stringContaining(words),
  ]);
});

test("the sheet's other prices say whether a point or a comma is the decimal one", async () => {
  expect(await read('Part Number,Price\nA,1.250\nB,12.50')).toEqual(['A $1.25', 'B $12.50']);
  expect(await read('Part Number;Price\nA;1.250\nB;12,50\nC;1,125')).toEqual([
    'A $1,250.00',
    'B $12.50',
    'C $1.125',
  ]);
});

test('a number in a workbook is as Excel shows it, and is never read two ways', async () => {
  const cells = [
    [{ formula: '57.3*1.35', result: 77.355 }, '$#,##0.00'],
    [{ formula: '12.45*1.35', result: 16.8075 }, '0.00'],
    [1.25, '0.000'],
    [48.5, '$#,##0'],
    [0.045, '$#,##0.00'],
    [4.1, '$0.00"/ft"'],
    [0, '_($* #,##0.00_);_($* (#,##0.00);_($* "-"??_);_(@_)'],
  ] as const;
  const workbook = await workbookOf(
    { Prices: [['Part Number', 'Price'], ...cells.map(([value], index) => [`P${index}`, value])] },
    (sheet) => cells.forEach(([, format], index) => (sheet.getCell(index + 2, 2).numFmt = format)),
  );
  expect(await read(workbook)).toEqual([
    ...['P0 $77.36', 'P1 $16.81', 'P2 $1.25', 'P3 $48.50', 'P4 $0.045', 'P5 $4.10 per ft', 'P6'],
  ]);
});

test("a Unit column gives the unit, and a part's unit cannot be changed by a row", async () => {
  const rope = {
    id: crypto.randomUUID(),
    version: 1,
    part_number: 'R',
    name: null,
    unit: 'ft',
    is_retired: false,
  };
  const existing = { ...EXISTING, priceBook: { ...EXISTING.priceBook, parts: [rope] } };
  expect(await read('Part Number,Price,UOM\nA,4.10,FT\nB,2,EA\nC,9,C\nR,13,m', existing)).toEqual([
    ...['A $4.10 per ft', 'B $2.00', 'C $0.09'],
    'That price is per m, but this is priced per ft.',
  ]);
});

test.each([
  ['Overtime', ['Labor, on site, after hours']],
  ['Labor - OT', ['Labor, on site, after hours']],
  ['Weekend/Holiday Rate', ['Labor, on site, weekend', 'Labor, on site, holiday']],
  ['Travel time (after-hours)', ['Labor, travel, after hours']],
  ['Straight time labor', ['Labor, on site']],
  ['Regular time', ['Labor, on site']],
  ['Holiday hours', ['Labor, on site, holiday']],
  ['Time and a half', ['Labor, on site, after hours']],
  ['Drive time', ['Labor, travel']],
  ['Hour meter', ['Hour meter']],
  ['Drive', ['Drive']],
  ['Mileage (per mile)', ['Mileage']],
  ['Trip Fee', ['Trip charge']],
  ['Holiday detector', ['Holiday detector']],
  ['Travel limit switch', ['Travel limit switch']],
])('a row named %j prices %j', async (name, items) => {
  expect(await read(`Description,Price\n${name},90`)).toEqual(
    items.map((item) => `${item} $90.00`),
  );
});

test('labor that is not by the hour is not taken as if it were', async () => {
  expect(await read('Description,Price\nOn site,$900/day\nCall-out minimum,400')).toEqual([
    'That price is per day, but this is priced per hour.',
    expect.stringContaining('a number of hours'),
  ]);
});

test('a code alone does not make a row labor, and an unknown rate or a multiple is no part', async () => {
  expect(
    await read(
      'Code,Description,Price\nSHOP,Shop supplies,25\nE-1,Emergency,200/hr\nOT,Overtime,1.5',
    ),
  ).toEqual([
    'SHOP $25.00',
    expect.stringContaining('"Emergency" is none of these'),
    expect.stringContaining('a multiple of the regular rate'),
  ]);
});

test('all the dates of a sheet are read in one order', async () => {
  const { sample } = await plan('Part Number,Price,From\nA,1,01/02/2027\nB,1,25/02/2027');
  expect(sample.map(({ values }) => values.From)).toEqual(['Feb 1, 2027', 'Feb 25, 2027']);
});

test('tax and per diem are not taken for parts', async () => {
  expect(await read('Description,Price\nSales tax,8.25%\nPer diem,65')).toEqual([
    expect.stringContaining('Set it under Prices'),
    expect.stringContaining('as an expense'),
  ]);
});
