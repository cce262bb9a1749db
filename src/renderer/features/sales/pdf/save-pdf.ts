import { AppError } from '#shared/platform/errors.ts';
import type { CustomerBills } from '#shared/sales/billing/export-rows.ts';
import type { BillingRun } from '#shared/sales/billing/tables.ts';
import { BILLING_SUMMARY } from '#pdf/sales/billing-summary.ts';
import { QUOTE } from '#pdf/sales/quote.ts';
import { call } from '#renderer/bridge/client.ts';
import { loadPictures } from '#renderer/features/inspection/pdf/load-pictures.ts';
import { type PdfOmission, savePdf } from '#renderer/features/platform/pdf/save-pdf.ts';

export async function saveQuote(id: string): Promise<PdfOmission[]> {
  const file = await call('quotes.get', { id });
  if (file === null) throw new AppError('not_found', 'There is no such quote.');
  const findings = file.quote.lines.flatMap(({ finding }) => finding ?? []);
  return savePdf(file, QUOTE, await loadPictures({ findings }));
}

export function saveBillingSummary(
  { number, issued_at }: BillingRun,
  bills: CustomerBills,
): Promise<PdfOmission[]> {
  return savePdf({ ...bills, number, issued_at }, BILLING_SUMMARY, new Map());
}
