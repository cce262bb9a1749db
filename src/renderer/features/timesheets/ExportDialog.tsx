import { useState, type ReactElement } from 'react';
import type { Sheet } from '../../../shared/timesheets/calls.ts';
import type { PayrollLayout } from '../../../shared/timesheets/payroll.ts';
import { useAction } from '../../bridge/use-action.ts';
import { Modal } from '../../components/Modal.tsx';
import { Notice } from '../../components/Notice.tsx';
import { SelectField } from '../../components/SelectField.tsx';
import { fromBase64, saveFile } from '../files/save-file.ts';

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

  const worked = sheets.filter(({ hours, exceptions }) => hours.total > 0 || exceptions.length > 0);
  const cautions = Object.entries({
    'Timesheets that are not approved': worked.filter(
      ({ standing }) => standing.status !== 'approved',
    ),
    'Open cards, which count as no hours': worked.flatMap(({ exceptions }) =>
      exceptions.filter(({ kind }) => kind === 'open'),
    ),
    'People with no employee ID': worked.filter(({ employee_id }) => employee_id === null),
  }).filter(([, found]) => found.length > 0);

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
      {cautions.length > 0 && (
        <Notice tone="warning">
          {cautions.map(([what, found]) => `${what}: ${found.length}`).join('\n')}
        </Notice>
      )}
      <SelectField label="Rows" options={LAYOUTS} value={layout} onChange={setLayout} />
      <SelectField label="Format" options={FORMATS} value={format} onChange={setFormat} />
    </Modal>
  );
}
