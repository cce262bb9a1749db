// Each of these answers with what the PDF lacks, in words for whoever saved it.
import type { CallInput } from '#shared/contract.ts';
import type { ReportPaper } from '#shared/inspection/pdf/cranes.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { AppError } from '#shared/platform/errors.ts';
import { safeFileName } from '#shared/platform/files/attachment.ts';
import { WHOLE_LIST } from '#shared/platform/paging.ts';
import { letterheadSchema, type Letterhead } from '#shared/platform/settings/company.ts';
import { siteLabel } from '#shared/register/customers/tables.ts';
import { craneName, craneOutline } from '#shared/register/equipment/identity.ts';
import type { CustomerBills } from '#shared/sales/billing/table.ts';
import type { BillingRun } from '#shared/sales/billing/tables.ts';
import {
  BILLING_SUMMARY,
  FORM,
  INTERNAL_REPORT,
  QUOTE,
  RECORD_BOOK,
  SERVICE_REPORT,
} from '#pdf/inspection/designs.ts';
import { madeLegible } from '#pdf/platform/font.ts';
import { render } from '#pdf/platform/render.ts';
import { typeset, type Design } from '#pdf/platform/typeset.ts';
import { labelSheets } from '#pdf/register/labels.ts';
import { call } from '#renderer/bridge/client.ts';
import { saveFile } from '#renderer/features/platform/files/save-file.ts';
import { loadPictures, type Pictures } from './load-pictures.ts';

const MOST_CHARACTERS_NAMED = 8;

export interface Shortfall {
  what: string;
  why: string;
}

export async function saveFormPdf(id: string): Promise<Shortfall[]> {
  if (await call('reports.isReport', { id })) return saveReport(id);
  const form = await call('papers.form', { id });
  return save(form, FORM, await loadPictures({ forms: [form] }));
}

/** One close-out's, as it was signed. */
export async function saveReport(id: string): Promise<Shortfall[]> {
  return saveReportPaper(await call('papers.report', { id }));
}

export async function saveServiceReport(ticket_id: string): Promise<Shortfall[]> {
  return saveReportPaper(
    await call('papers.serviceReport', { ticket_id, time_zone: deviceZone() }),
  );
}

async function saveReportPaper(paper: ReportPaper): Promise<Shortfall[]> {
  const { report, submitted_at, left_out } = paper;
  const findings = report.cranes.flatMap((crane) => crane.findings);
  const shortfalls = await save(paper, SERVICE_REPORT, await loadPictures({ ...paper, findings }));
  if (submitted_at === null && report.replaces !== null) {
    shortfalls.push({
      what: 'a signature',
      why: `The work has changed since report ${report.replaces}. Close out again to have this revision signed.`,
    });
  }
  if (left_out.unsettled_forms > 0) {
    shortfalls.push({
      what: countOf(left_out.unsettled_forms, 'form'),
      why: 'A form is left out until the office says that its template is for the customer.',
    });
  }
  if (left_out.other_job_forms > 0) {
    shortfalls.push({
      what: `${countOf(left_out.other_job_forms, 'form')} of another job`,
      why: "A form signed under another job may be another customer's. Open it to save it by itself.",
    });
  }
  return shortfalls;
}

export async function saveInternalReport(ticket_id: string): Promise<Shortfall[]> {
  const report = await call('papers.internalReport', { ticket_id });
  return save(report, INTERNAL_REPORT, await loadPictures(report));
}

export async function saveRecordBook(input: CallInput<'papers.recordBook'>): Promise<Shortfall[]> {
  const book = await call('papers.recordBook', input);
  return save(book, RECORD_BOOK, await loadPictures(book));
}

export async function saveQuote(id: string): Promise<Shortfall[]> {
  const file = await call('quotes.get', { id });
  if (file === null) throw new AppError('not_found', 'There is no such quote.');
  const findings = file.quote.lines.flatMap(({ finding }) => finding ?? []);
  return save(file, QUOTE, await loadPictures({ findings }));
}

export function saveBillingSummary(
  { number, issued_at }: BillingRun,
  bills: CustomerBills,
): Promise<Shortfall[]> {
  return save({ ...bills, number, issued_at }, BILLING_SUMMARY, new Map());
}

export async function saveLabels(
  of: { site_id: string } | { crane_id: string },
): Promise<Shortfall[]> {
  const file = 'crane_id' in of ? await call('cranes.get', { id: of.crane_id }) : null;
  const one = file ? [{ ...file.crane, place: file.site && siteLabel(file.site) }] : [];
  const cranes =
    'site_id' in of ? (await call('cranes.list', { ...of, limit: WHOLE_LIST })).items : one;
  if (cranes[0] === undefined) throw new AppError('invalid', 'There is no crane here yet.');

  const labels = cranes.map((crane) => ({
    id: crane.id,
    name: craneName(crane),
    outline: craneOutline(crane),
    place: crane.place ?? '',
  }));
  const { data } = madeLegible({ labels, company: (await letterhead()).company_name ?? '' });
  saveFile(
    safeFileName(`Labels, ${file ? file.crane.unit_number : cranes[0].place}.pdf`),
    await render(labelSheets(data.labels, data.company)),
  );
  return [];
}

async function letterhead(): Promise<Letterhead> {
  const settings = await call('company.get', null);
  return settings
    ? letterheadSchema.parse(settings)
    : { company_name: null, company_address: null, logo: null };
}

async function save<Paper extends object>(
  paper: Paper,
  design: Design<Paper>,
  pictures: Pictures,
): Promise<Shortfall[]> {
  const { name, pdf, lacking } = await typeset(paper, design, pictures, await letterhead());
  saveFile(name, pdf);

  const shortfalls: Shortfall[] = [];
  const problems = [...pictures.values()].flatMap((one) => ('problem' in one ? one.problem : []));
  if (problems.length > 0) {
    const why = [...new Set(problems)].join(' ');
    shortfalls.push({ what: countOf(problems.length, 'picture'), why });
  }
  if (lacking.length > 0) {
    const examples = lacking.slice(0, MOST_CHARACTERS_NAMED).join(' ');
    const why = `A code is printed in place of ${examples}.`;
    shortfalls.push({ what: countOf(lacking.length, 'character'), why });
  }
  return shortfalls;
}
