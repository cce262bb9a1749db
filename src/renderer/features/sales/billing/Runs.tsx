import { fromBase64 } from '@exodus/bytes/base64.js';
import { Button } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { formatMoney } from '#shared/platform/money.ts';
import { formatFullMoment } from '#shared/platform/wall-time.ts';
import { byCustomer } from '#shared/sales/billing/table.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Modal } from '#renderer/components/Modal.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
import { usePaging } from '#renderer/components/use-paging.tsx';
import { saveFile } from '#renderer/features/platform/files/save-file.ts';
import { PdfButton } from '#renderer/features/platform/pdf/PdfButton.tsx';

const RUNS_SHOWN = 5;

export function Runs({ onOpen }: { onOpen: (id: string) => void }): ReactNode {
  const layout = useLayout();
  const { limit, showMore } = usePaging(RUNS_SHOWN);
  const runs = useFailureToast(useCall('billing.runs', { limit }));
  if (!runs?.items.length) return null;

  return (
    <Panel heading="Billing Runs">
      {runs.items.map(({ id, number, total, issuer_name, issued_at, is_confirmed }) => (
        <div key={id} className={layout.spread}>
          <div>
            <p className={layout.strong}>
              Run {number}: {formatMoney(total)}
            </p>
            <p className={layout.muted}>
              Issued by {issuer_name} on {formatFullMoment(issued_at, deviceZone())}.
            </p>
          </div>
          {is_confirmed ? (
            <Button aria-label={`Files of run ${number}`} onClick={() => onOpen(id)}>
              Files
            </Button>
          ) : (
            <Tag tone="warning">Not confirmed by the server</Tag>
          )}
        </div>
      ))}
      {runs.hasMore && showMore}
    </Panel>
  );
}

export function RunDialog({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const layout = useLayout();
  const save = useAction('billing.file', {
    failure: 'Failed to export',
    onDone: ({ fileName, base64 }) => saveFile(fileName, fromBase64(base64)),
  });
  return (
    <Loaded query={useCall('billing.run', { id })} failure="Failed to load data">
      {(run) => (
        <Modal
          title={`Billing Run ${run.number}: ${formatMoney(run.total)}`}
          isWide
          onClose={onClose}
        >
          <p>The server has confirmed this run. Its files are the same whenever they are saved.</p>
          <div className={layout.row}>
            <Button appearance="primary" onClick={() => save.run({ id, format: 'xlsx' })}>
              Save as XLSX
            </Button>
            <Button onClick={() => save.run({ id, format: 'csv' })}>Save as CSV</Button>
          </div>
          {byCustomer(run.bills).map((account) => (
            <div
              key={account.id}
              role="group"
              aria-label={account.customer}
              className={layout.spread}
            >
              <p>
                <span className={layout.strong}>{account.customer}</span>{' '}
                {formatMoney(account.total)}
              </p>
              <PdfButton
                label="Save the Summary"
                save={async () =>
                  (await import('../pdf/save-pdf.ts')).saveBillingSummary(run, account)
                }
              />
            </div>
          ))}
        </Modal>
      )}
    </Loaded>
  );
}
