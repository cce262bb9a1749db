import { Button } from '@fluentui/react-components';
import { useState, type ReactElement, type ReactNode } from 'react';
import { formatRange } from '../../../shared/date-range.ts';
import type { PayrollRun } from '../../../shared/payroll/calls.ts';
import { describeHours } from '../../../shared/timesheets/overtime.ts';
import { formatFullMoment } from '../../../shared/wall-time.ts';
import { useAction } from '../../bridge/use-action.ts';
import { useCall } from '../../bridge/use-call.ts';
import { deviceZone } from '../../components/device-zone.ts';
import { useLayout } from '../../components/layout.ts';
import { Modal } from '../../components/Modal.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Tag } from '../../components/Tag.tsx';
import { useFailureToast } from '../../components/use-failure-toast.ts';
import { FileFields, savePayrollFile, USUAL_FILE } from './FileFields.tsx';

/** The runs that paid hours of the period which starts on `date`. */
export function Runs({ date }: { date: string }): ReactNode {
  const layout = useLayout();
  const runs = useFailureToast(useCall('payroll.runs', { date })) ?? [];
  const [saving, setSaving] = useState<PayrollRun | null>(null);
  if (runs.length === 0) return null;

  return (
    <Panel heading="Payroll Runs">
      <ul className={layout.stack}>
        {runs.map((run) => (
          <li key={run.id} className={layout.spread}>
            <div>
              <p className={layout.strong}>
                Run {run.number}
                {run.is_confirmed && `: ${describeHours(run.hours)}`}
              </p>
              <p className={layout.muted}>
                For {formatRange(run.period)}. Issued by {run.issuer_name} on{' '}
                {formatFullMoment(run.issued_at, deviceZone())}.
              </p>
            </div>
            {run.is_confirmed ? (
              <Button aria-label={`Save Again: run ${run.number}`} onClick={() => setSaving(run)}>
                Save Again
              </Button>
            ) : (
              <Tag tone="warning">Not confirmed by the server</Tag>
            )}
          </li>
        ))}
      </ul>
      {saving && <SaveAgain run={saving} onClose={() => setSaving(null)} />}
    </Panel>
  );
}

function SaveAgain({ run, onClose }: { run: PayrollRun; onClose: () => void }): ReactElement {
  const [file, setFile] = useState(USUAL_FILE);
  const save = useAction('payroll.saveAgain', {
    failure: 'Failed to export',
    onDone(saved) {
      savePayrollFile(saved);
      onClose();
    },
  });

  return (
    <Modal
      title={`Save Run ${run.number} Again`}
      submit={{
        label: 'Save',
        isDisabled: save.isBusy,
        onSubmit: () => save.run({ ...file, id: run.id }),
      }}
      onClose={onClose}
    >
      <p>The file has the hours as they were issued, whatever has changed since.</p>
      <FileFields value={file} onChange={setFile} />
    </Modal>
  );
}
