import { expect, testWithOwnCompany } from '#tests/e2e/fixtures.ts';
import { inspect } from '#tests/e2e/inspect.ts';
import { workbookOf } from '#tests/support/import-files.ts';

const test = testWithOwnCompany();
const HEADER = ['Call Ref', 'Fault', 'Site', 'Customer', 'Due', 'Cost'];

function messyWorkbook(): Promise<Buffer> {
  const due = new Date('2027-05-04');
  const sheets = {
    May: [
      ['Service calls'],
      HEADER,
      [71, 'Hoist brake drags', 'North plant', 'Demo Mill', due, 900],
      [72, 'Worn sheave'],
      [73, 'Called off'],
      [74],
      ['Total', 4],
    ],
    June: [HEADER, [75, 'Pendant cable', 'South plant']],
    Notes: [['Ring the gate first']],
  };
  return workbookOf(sheets, (may, workbook) => {
    for (const sheet of workbook.worksheets) sheet.getColumn(1).numFmt = '00000';
    may.mergeCells('C3:C4');
    may.getRow(5).hidden = true;
    may.getColumn(6).hidden = true;
  });
}

test('a messy workbook is matched by hand once, and a number that was taken meanwhile is shown', async ({
  office,
  company,
}) => {
  test.slow();
  const { page } = office;
  await office.open('Import');
  const sample = await office.download('Save a Sample File');
  await office.form.chooseFile(sample.name, sample.bytes);
  await expect(
    office.button('Import 2 tickets, 1 job, 1 crane, 1 site, 1 customer, and 1 price'),
  ).toBeEnabled();

  await office.form.chooseFile('calls.xlsx', await messyWorkbook());
  await expect(page.getByText('has no Ticket Number or Title column')).toBeVisible();
  await inspect(page, 'import-unmatched');
  await page.getByLabel('Call Ref').selectOption('Ticket Number');
  await page.getByLabel('Fault').selectOption('Title');
  await office.seesAll('00071', '00075', 'A total: Total, 4', 'Title is required.');
  await office.sees('1 row is hidden or filtered in the file, and left out.');
  await inspect(page, 'import-matched');
  await page.getByRole('switch', { name: 'Include hidden rows' }).check();
  await page.getByRole('switch', { name: 'Sheet "June"' }).uncheck();
  await expect(office.button('Import 3 tickets')).toBeEnabled();

  await company.sql(
    "insert into service_tickets (ticket_number, title) values ('00072', 'Theirs')",
  );
  await office.button('Import 3 tickets').click();
  await office.button('Show Which').click();
  await expect(
    office.dialog.getByRole('row', { name: 'Ticket 00072 Worn sheave Theirs' }),
  ).toBeVisible();
  await inspect(page, 'import-taken');
  await office.button('Dismiss').click();
  await expect(office.button('Show Which')).toBeHidden();

  await office.form.chooseFile('calls.xlsx', await messyWorkbook());
  await expect(office.button('Import 1 ticket')).toBeEnabled();
});
