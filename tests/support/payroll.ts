import { randomUUID } from 'node:crypto';
import ExcelJS from 'exceljs';
import Papa from 'papaparse';
import type { PayrollLayout } from '#shared/pay/payroll/export-rows.ts';
import { instantsAt } from '#shared/platform/wall-time.ts';
import { HOUR, ZONE, type Device } from './device.ts';

/** The instant at which the test zone's clocks show `time` on `date`. */
export const at = (date: string, time: string) => instantsAt(`${date}T${time}`, ZONE)[0];

/** A card that the office enters. */
export async function enter(
  desk: Device,
  user_id: string,
  start: string,
  hours: number,
  more = {},
) {
  const id = randomUUID();
  const clock_out = new Date(Date.parse(start) + Math.round(hours * HOUR)).toISOString();
  await desk.call('timesheets.enterCard', {
    id,
    user_id,
    times: { clock_in: start, clock_out, break_minutes: 0 },
    job_id: null,
    notes: null,
    time_zone: ZONE,
    reason: 'Paper card',
    ...more,
  });
  return id;
}

export async function correct(desk: Device, id: string, changes: object) {
  const [{ version }] = desk.sql(`select version from time_cards where id = '${id}'`);
  await desk.call('timesheets.correctCard', {
    id,
    version: Number(version),
    reason: 'Audit',
    changes,
  });
}

export async function approve(desk: Device, user_id: string, date: string) {
  const { fingerprint } = await desk.call('timesheets.sheet', { date, user_id });
  await desk.call('timesheets.approve', { date, user_id, fingerprint });
}

export async function signOff(tablet: Device, date: string) {
  const { fingerprint } = await tablet.call('timesheets.own', { date });
  await tablet.call('timesheets.signOff', { date, fingerprint });
}

/** Issues what the desk shows as owed, and gives the CSV. */
export async function issue(desk: Device, date: string, more = {}) {
  const request = { id: randomUUID(), date, layout: 'employee', format: 'csv', ...more } as const;
  const { digest } = await desk.call('payroll.preview', request);
  const file = await desk.call('payroll.issue', { digest, ...request });
  return { id: request.id, ...file, rows: csvRows(Buffer.from(file.base64, 'base64')) };
}

export function csvRows(bytes: Buffer) {
  return Papa.parse<Record<string, string>>(bytes.toString(), {
    header: true,
    skipEmptyLines: true,
  }).data;
}

export async function xlsxRows(bytes: Buffer) {
  const [sheet] = (await new ExcelJS.Workbook().xlsx.load(bytes as never)).worksheets;
  const [titles, ...rows] = sheet.getSheetValues().slice(1) as unknown[][];
  return rows.map((row) =>
    Object.fromEntries(titles.flatMap((title, column) => [[title, row[column]]])),
  );
}

export async function draft(desk: Device, date: string, layout: PayrollLayout = 'employee') {
  const save = (format: 'csv' | 'xlsx') => desk.call('payroll.draft', { date, layout, format });
  const [csvFile, xlsxFile] = [await save('csv'), await save('xlsx')];
  const [csvBytes, xlsxBytes] = [csvFile, xlsxFile].map(({ base64 }) =>
    Buffer.from(base64, 'base64'),
  );
  return {
    fileName: csvFile.fileName,
    csvBytes,
    xlsxBytes,
    csv: csvRows(csvBytes),
    xlsx: await xlsxRows(xlsxBytes),
  };
}

/** A row's regular, overtime and total hours. */
export const hoursOf = (row?: Record<string, unknown>) =>
  ['Regular', 'Overtime', 'Total'].map((code) => row?.[`${code} Hours`]);
