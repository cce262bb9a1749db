import { Field, Switch } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { NIL } from 'uuid';
import { describeDecline } from '#shared/inspection/service-reports/findings.ts';
import { newId } from '#shared/platform/values.ts';
import type { Quotable } from '#shared/sales/quotes/calls.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
import { useToday } from '#renderer/components/use-now.ts';
import { SeverityTag } from '#renderer/features/inspection/defects/SeverityTag.tsx';
import { SitePicker } from '#renderer/features/register/customers/RecordPicker.tsx';

interface Props {
  siteId: string | null;
  /** The draft to add them to. Without one, they make a new draft. */
  quoteId?: string;
  onClose: () => void;
}

/** Picks the findings to quote. */
export function FindingsDialog({ siteId, quoteId, onClose }: Props): ReactElement {
  const layout = useLayout();
  const navigate = useNavigate();
  const today = useToday();
  const [id] = useState(() => quoteId ?? newId());
  const [site_id, setSite] = useState(siteId);
  const [switched, setSwitched] = useState<Record<string, boolean>>({});
  const findings = useFailureToast(useCall('quotes.findings', { site_id: site_id ?? NIL }));
  const isPicked = (finding: Quotable): boolean =>
    switched[finding.id] ?? (finding.severity !== 'monitor' && finding.declined_on === null);
  const draft = useAction('quotes.draft', {
    failure: 'Failed to make the draft',
    onDone: () => (quoteId ? onClose() : void navigate(`/admin/quotes/${id}`)),
  });
  const finding_ids = (findings ?? []).filter(isPicked).map((finding) => finding.id);

  return (
    <Modal
      title={quoteId ? 'Add Findings' : 'New Quote'}
      isWide
      submit={{
        label: quoteId ? 'Add' : 'Make the Draft',
        isDisabled: findings === undefined,
        onSubmit: () => draft.run({ id, site_id: site_id ?? '', finding_ids, today }),
      }}
      onClose={onClose}
    >
      {!quoteId && (
        <Field label="Site">
          <SitePicker value={site_id} onChange={setSite} />
        </Field>
      )}
      {site_id !== null && findings?.length === 0 && (
        <p className={layout.muted}>
          No finding of this site waits for a quote. A draft can have lines of your own.
        </p>
      )}
      {findings?.map((finding) => (
        <div key={finding.id}>
          <div className={layout.row}>
            <Switch
              label={`${finding.crane}: ${finding.part}`}
              checked={isPicked(finding)}
              onChange={(_event, { checked }) =>
                setSwitched({ ...switched, [finding.id]: checked })
              }
            />
            <SeverityTag severity={finding.severity} />
          </div>
          <p className={layout.muted}>
            {finding.description} {describeDecline(finding)}
          </p>
        </div>
      ))}
    </Modal>
  );
}
