import { Button, Switch } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { isClosedByRepair } from '#shared/inspection/defects/repair.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Modal } from '#renderer/components/Modal.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { NewPartPrompt } from '#renderer/features/inspection/crane-status/NewPartPrompt.tsx';
import { titleOf } from '#renderer/features/inspection/defects/DefectFacts.tsx';

/** A repair's findings are closed in the technician's name, so it asks which were put right. */
export function CompleteButton({ id, className }: { id: string; className: string }): ReactElement {
  const defects = useCall('defects.onTicket', { id }).data ?? [];
  const needsReturn = Boolean(
    useCall('parts.onTicket', { ticket_id: id }).data?.return_visits.length,
  );
  const isClosedOut = Boolean(
    useCall('serviceReports.ofTicket', { ticket_id: id }).data?.signed.length,
  );
  const findings = defects.filter((defect) => isClosedByRepair(defect, id));
  const [repaired, setRepaired] = useState<string[] | null>(null);
  const complete = useAction('tickets.complete', {
    success: 'Ticket marked as complete',
    failure: 'Failed to complete ticket',
    onDone: () => setRepaired(null),
  });

  function begin(): void {
    if (findings.length === 0) complete.run({ id, repaired: [] });
    else setRepaired(needsReturn || isClosedOut ? [] : findings.map((finding) => finding.id));
  }

  return (
    <>
      <Button appearance="primary" size="large" className={className} onClick={begin}>
        Complete Ticket
      </Button>
      {repaired !== null && (
        <Modal
          title="What was repaired?"
          submit={{ label: 'Complete Ticket', onSubmit: () => complete.run({ id, repaired }) }}
          onClose={() => setRepaired(null)}
        >
          <p>
            Each finding that is switched on is closed as repaired, in your name. Any other stays
            open.
          </p>
          {isClosedOut && (
            <Notice tone="warning">
              The customer's report shows these as open. If you switch one on, close out again for a
              revision.
            </Notice>
          )}
          {findings.map((finding) => (
            <div key={finding.id}>
              <Switch
                label={titleOf(finding)}
                checked={repaired.includes(finding.id)}
                onChange={(_event, { checked }) =>
                  setRepaired(
                    checked
                      ? [...repaired, finding.id]
                      : repaired.filter((other) => other !== finding.id),
                  )
                }
              />
              {repaired.includes(finding.id) && <NewPartPrompt finding={finding} ticketId={id} />}
            </div>
          ))}
        </Modal>
      )}
    </>
  );
}
