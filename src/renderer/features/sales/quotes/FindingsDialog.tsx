import { type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { NIL } from 'uuid';
import { describeDecline } from '#shared/inspection/service-reports/findings.ts';
import type { Quotable } from '#shared/sales/quotes/calls.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { FormDialog } from '#renderer/components/form/FormDialog.tsx';
import { SwitchField } from '#renderer/components/form/SwitchField.tsx';
import { useCallForm } from '#renderer/components/form/use-call-form.ts';
import type { Form } from '#renderer/components/form/use-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { useToday } from '#renderer/components/use-now.ts';
import { SeverityTag } from '#renderer/features/inspection/defects/SeverityTag.tsx';
import { SitePicker } from '#renderer/features/register/customers/pickers.tsx';

interface Props {
  siteId: string | null;
  /** The draft to add them to. Without one, they make a new draft. */
  quoteId?: string;
  onClose: () => void;
}

interface Picks {
  site_id: string | null;
  /** By finding id, the switches that the user has moved. */
  switched: Record<string, boolean>;
}

function isPicked({ id, severity, declined_on }: Quotable, switched: Picks['switched']): boolean {
  return switched[id] ?? (severity !== 'monitor' && declined_on === null);
}

export function FindingsDialog({ siteId, quoteId, onClose }: Props): ReactElement {
  const navigate = useNavigate();
  const today = useToday();
  const form: Form<Picks> = useCallForm('quotes.draft', {
    keepAs: `quote findings ${quoteId} ${siteId}`,
    values: { site_id: siteId, switched: {} },
    input: ({ site_id, switched }: Picks, { newId }) => ({
      id: quoteId ?? newId,
      site_id: site_id ?? '',
      finding_ids: (findings ?? []).filter((one) => isPicked(one, switched)).map(({ id }) => id),
      today,
    }),
    onClose,
    onDone: (_output, { id }) => quoteId ?? void navigate(`/admin/quotes/${id}`),
  });
  const { site_id, switched } = form.values;
  const findings = useCallData('quotes.findings', { site_id: site_id ?? NIL });

  return (
    <FormDialog
      form={form}
      title={quoteId ? 'Add Findings' : 'New Quote'}
      submit={quoteId ? 'Add' : 'Make the Draft'}
      isDisabled={findings === undefined}
      isWide
    >
      {!quoteId && <SitePicker label="Site" {...form.field('site_id')} />}
      {site_id !== null && findings?.length === 0 && (
        <p className={layout.muted}>
          This site has no findings waiting for a quote. A draft can have lines of your own.
        </p>
      )}
      {findings?.map((finding) => (
        <div key={finding.id}>
          <div className={layout.row}>
            <SwitchField
              label={`${finding.crane}: ${finding.part}`}
              value={isPicked(finding, switched)}
              onChange={(isOn) => form.change({ switched: { ...switched, [finding.id]: isOn } })}
            />
            <SeverityTag severity={finding.severity} />
          </div>
          <p className={layout.muted}>
            {finding.description} {describeDecline(finding)}
          </p>
        </div>
      ))}
    </FormDialog>
  );
}
