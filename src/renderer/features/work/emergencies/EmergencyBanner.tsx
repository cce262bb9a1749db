import { Button, makeStyles, tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { newId } from '#shared/platform/values.ts';
import type { Alert } from '#shared/work/emergencies/calls.ts';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Notice } from '#renderer/components/Notice.tsx';

const useStyles = makeStyles({
  // However many there are, the page below stays usable.
  banner: {
    display: 'grid',
    gap: '4px',
    maxHeight: '30dvh',
    padding: '4px',
    overflowY: 'auto',
    '& [role=alert]': { border: `3px solid ${tokens.colorPaletteRedForeground1}` },
  },
});

/** Stands above every page until each emergency is acknowledged and each call-out is seen. */
export function EmergencyBanner(): ReactNode {
  const styles = useStyles();
  const alerts = useCall('emergencies.list', null).data ?? [];
  if (alerts.length === 0) return null;
  return (
    <section aria-label="Emergencies" className={styles.banner}>
      {alerts.map((alert) => (
        <AlertNotice key={alert.id} alert={alert} />
      ))}
    </section>
  );
}

function AlertNotice({ alert }: { alert: Alert }): ReactElement {
  const { id, kind } = alert;
  const acknowledge = useAction('ticket_receipts.create', { failure: 'Failed to acknowledge' });
  const markSeen = useAction('tickets.markSeen', { failure: 'Failed to save' });
  const subject = [ticketLabel(alert), alert.site_name].filter(Boolean).join(', at ');
  const crew = new Intl.ListFormat('en-US').format(alert.crew);
  const open = <LinkButton to={`/admin/dispatch?ticket=${id}`}>Open the Ticket</LinkButton>;

  if (kind === 'own')
    return (
      <Notice
        tone="error"
        action={
          <Button
            appearance="primary"
            onClick={() => acknowledge.run({ id: newId(), entry: { ticket_id: id } })}
          >
            Acknowledge
          </Button>
        }
      >
        <b>Emergency:</b> {subject}
      </Notice>
    );
  if (kind === 'unacknowledged')
    return (
      <Notice tone="error" action={open}>
        <b>Emergency:</b> {subject}. {crew ? `Not yet acknowledged by ${crew}.` : 'Nobody has it.'}
      </Notice>
    );
  return (
    <Notice
      tone="warning"
      action={
        <>
          {open}
          <Button onClick={() => markSeen.run({ id })}>Seen</Button>
        </>
      }
    >
      <b>Call-out{crew && ` by ${crew}`}:</b> {subject}
    </Notice>
  );
}
