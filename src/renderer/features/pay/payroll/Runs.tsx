import { Button } from '@fluentui/react-components';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { PayrollRun } from '#shared/pay/payroll/calls.ts';
import { describeHours } from '#shared/pay/timesheets/overtime.ts';
import { formatRange } from '#shared/platform/date-range.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatFullMoment } from '#shared/platform/wall-time.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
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
