import { Field, Switch } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { NIL } from 'uuid';
import type { Quotable } from '../../../shared/quotes/calls.ts';
import { describeDecline } from '../../../shared/reports/findings.ts';
import { newId } from '../../../shared/values.ts';
import { useAction } from '../../bridge/use-action.ts';
import { useCall } from '../../bridge/use-call.ts';
import { Modal } from '../../components/Modal.tsx';
import { SitePicker } from '../../components/RecordPicker.tsx';
import { SeverityTag } from '../../components/SeverityTag.tsx';
import { useLayout } from '../../components/layout.ts';
import { useFailureToast } from '../../components/use-failure-toast.ts';
import { useToday } from '../../components/use-now.ts';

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
