import type { FileChoice } from '#shared/pay/payroll/calls.ts';
import { payrollTable, type PayrollContent } from '#shared/pay/payroll/export-rows.ts';
import type { SheetFile } from '#shared/platform/spreadsheet.ts';
import { spreadsheet } from '#main/features/platform/files/spreadsheet.ts';

export interface Issue {
  /** Null for a draft. */
  number: number | null;
  period_start: string;
  content: PayrollContent;
}

export function payrollFile(
  { number, period_start, content }: Issue,
  { layout, format }: FileChoice,
): Promise<SheetFile> {
  const table = payrollTable(
    content,
    layout,
    number === null ? 'DRAFT, not issued' : `Run ${number}`,
  );
  const rows = layout === 'detail' ? layout : `by-${layout}`;
  const name = `payroll-${period_start}-${rows}-${number === null ? 'DRAFT' : `run-${number}`}`;
  return spreadsheet(name, 'Payroll', table, format);
}
