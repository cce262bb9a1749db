import { fromBase64 } from '@exodus/bytes/base64.js';
import type { ReactElement } from 'react';
import type { FileChoice } from '#shared/pay/payroll/calls.ts';
import type { PayrollLayout } from '#shared/pay/payroll/export-rows.ts';
import type { SheetFile } from '#shared/platform/spreadsheet.ts';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import type { Form } from '#renderer/components/form/use-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { saveFile } from '#renderer/features/platform/files/save-file.ts';

const LAYOUTS: Record<PayrollLayout, string> = {
  employee: 'Summary by employee',
  code: 'Summary by employee and payroll code',
  job: 'Summary by employee and job',
  ticket: 'Summary by employee, job and ticket',
  detail: 'Detail: every time card',
};
const FORMATS = { xlsx: 'Excel (XLSX)', csv: 'CSV' };

export const USUAL_FILE: FileChoice = { layout: 'employee', format: 'xlsx' };

export function savePayrollFile({ fileName, base64 }: SheetFile): void {
  saveFile(fileName, fromBase64(base64));
}

export function FileFields({ field }: Pick<Form<FileChoice>, 'field'>): ReactElement {
  return (
    <div className={layout.fields}>
      <SelectField label="Rows" options={LAYOUTS} {...field('layout')} />
      <SelectField label="Format" options={FORMATS} {...field('format')} />
    </div>
  );
}
