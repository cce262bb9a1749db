import { useState, type ReactElement } from 'react';
import type { Sheet } from '../../../shared/timesheets/calls.ts';
import type { PayrollLayout } from '../../../shared/timesheets/payroll.ts';
import { exportCautions } from '../../../shared/timesheets/readiness.ts';
import { useAction } from '../../bridge/use-action.ts';
import { Modal } from '../../components/Modal.tsx';
import { Notice } from '../../components/Notice.tsx';
import { SelectField } from '../../components/SelectField.tsx';
import { fromBase64 } from '../files/base64.ts';
import { saveFile } from '../files/save-file.ts';

const LAYOUTS: Record<PayrollLayout, string> = {
  employee: 'Summary by employee',
  job: 'Summary by employee and job',
  ticket: 'Summary by employee, job and ticket',
  detail: 'Detail: every time card',
};
const FORMATS = { xlsx: 'Excel (XLSX)', csv: 'CSV' };

interface Props {
  date: string;
  sheets: Sheet[];
  onClose: () => void;
}

export function ExportDialog({ date, sheets, onClose }: Props): ReactElement {
  const [layout, setLayout] = useState<PayrollLayout>('employee');
  const [format, setFormat] = useState<keyof typeof FORMATS>('xlsx');
  const save = useAction('timesheets.export', {
    failure: 'Failed to export',
    onDone({ fileName, base64 }) {
      saveFile(fileName, fromBase64(base64));
      onClose();
    },
  });

  const cautions = exportCautions(sheets);

  return (
    <Modal
      title="Export Payroll"
      submit={{
        label: 'Export',
        isDisabled: save.isBusy,
        onSubmit: () => save.run({ date, layout, format }),
      }}
      onClose={onClose}
    >
      {cautions.length > 0 && <Notice tone="warning">{cautions.join('\n')}</Notice>}
      <SelectField label="Rows" options={LAYOUTS} value={layout} onChange={setLayout} />
      <SelectField label="Format" options={FORMATS} value={format} onChange={setFormat} />
    </Modal>
  );
}
