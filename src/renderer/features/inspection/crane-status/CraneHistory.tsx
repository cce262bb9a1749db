import { useState, type ReactElement, type ReactNode } from 'react';
import type { CraneFile, CraneHistory } from '#shared/inspection/crane-status/calls.ts';
import { judgeCrane, type JudgedReading } from '#shared/inspection/crane-status/verdicts.ts';
import { formAddress } from '#shared/inspection/forms/address.ts';
import { RESULT_LABELS, type Result } from '#shared/inspection/inspections/result.ts';
import type { Inspection } from '#shared/inspection/inspections/tables.ts';
import { describeRelease, describeTagOut, levelLabel } from '#shared/inspection/tag-outs/tables.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { withUnit } from '#shared/platform/units.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { survivingHoist, type Register } from '#shared/register/hooks-and-ropes/parts.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Details } from '#renderer/components/Details.tsx';
import { Modal } from '#renderer/components/Modal.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { Panel } from '#renderer/components/Panel.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { TextLink } from '#renderer/components/TextLink.tsx';
import { layout } from '#renderer/components/layout.ts';
import { usePaging } from '#renderer/components/use-paging.tsx';
import { Thumbnails } from '#renderer/features/platform/files/Thumbnails.tsx';
import { OlderLink } from '#renderer/features/platform/sync/OlderRecords.tsx';
import { FormPdfButton } from '../pdf/PdfButtons.tsx';
import { AnswerSections } from '../submissions/AnswerSections.tsx';
import { FindingView } from './Findings.tsx';
import { ReopenButton } from './ReopenButton.tsx';

const SHOWN_AT_FIRST = 6;

export function ResultTag({ result }: { result: Result }): ReactElement {
  const tones = {
    clear: 'success',
    findings: 'warning',
    not_inspected: 'neutral',
  } as const;
  return <Tag tone={tones[result]}>{RESULT_LABELS[result]}</Tag>;
}

interface PastInspectionsProps {
  history: CraneFile;
  action: ReactNode;
}

export function PastInspections({ history, action }: PastInspectionsProps): ReactElement {
  const [open, setOpen] = useState<Inspection | null>(null);
  const { limit, showMore } = usePaging(SHOWN_AT_FIRST);
  const { inspections } = history;
  const { readings } = judgeCrane(history);
  const readingsOf = ({ id }: Inspection): JudgedReading[] =>
    readings.filter(({ inspection_id }) => inspection_id === id);

  return (
    <Panel heading="Inspections" action={action}>
      {inspections.length === 0 && <p className={layout.muted}>None yet.</p>}
      {inspections.slice(0, limit).map((inspection) => (
        <div key={inspection.id} className={layout.tightStack}>
          <div className={layout.spread}>
            <TextLink onClick={() => setOpen(inspection)}>
              {formatDate(inspection.inspected_on)}, {inspection.template_name}
            </TextLink>
            {inspection.is_amended ? (
              <Tag>Amended since</Tag>
            ) : (
              <ResultTag result={inspection.result} />
            )}
          </div>
          <p className={layout.muted}>
            {[
              inspection.inspector,
              inspection.reason,
              inspection.amendment_reason && `Amended: ${inspection.amendment_reason}`,
            ]
              .filter(Boolean)
              .join(' · ')}
          </p>
          {readingsOf(inspection)
            .filter(({ is_failed, was_failed }) => is_failed !== was_failed)
            .map(({ check_key, title, is_failed }) => (
              <p key={check_key} className={layout.strong}>
                {title} {is_failed ? 'fails' : 'passes'} by today's limit and baseline.
              </p>
            ))}
          <Thumbnails photos={inspection.photos} ownerId={inspection.user_id} />
        </div>
      ))}
      {inspections.length > limit && showMore}
      {open && (
        <InspectionDialog inspection={open} register={history} onClose={() => setOpen(null)} />
      )}
    </Panel>
  );
}

export function PastRepairs({
  history: { findings, tag_outs },
}: {
  history: CraneHistory;
}): ReactNode {
  const closed = findings.filter(({ status }) => status !== 'open');
  const released = tag_outs.filter(({ released_at }) => released_at !== null);
  if (closed.length + released.length === 0) return null;
  return (
    <Panel heading="Repairs and Earlier Tag-outs">
      {released.map((tagOut) => (
        <div key={tagOut.id} className={layout.tightStack}>
          <h3>
            {levelLabel(tagOut)}: {tagOut.reason}
          </h3>
          <p className={layout.muted}>{describeTagOut(tagOut, deviceZone())}</p>
          <p className={layout.strong}>{describeRelease(tagOut, deviceZone())}</p>
        </div>
      ))}
      {closed.map((finding) => (
        <FindingView key={finding.id} finding={finding}>
          <ReopenButton finding={finding} />
        </FindingView>
      ))}
    </Panel>
  );
}

interface InspectionDialogProps {
  inspection: Inspection;
  register: Register;
  onClose: () => void;
}

function InspectionDialog({ inspection, register, onClose }: InspectionDialogProps): ReactElement {
  const { id, user_id, equipment_id, template_id, ticket_id, is_amended } = inspection;
  const form = useCall('inspections.form', { id }, { staleTime: Infinity });
  const isOwn = useCall('session.get', null).data?.user?.id === user_id;
  const amending = formAddress({
    template_id,
    ticket_id,
    job_id: null,
    crane_id: equipment_id,
    amends: id,
  });

  return (
    <Modal
      title={`${inspection.template_name}, ${formatDate(inspection.inspected_on)}`}
      isWide
      action={
        <>
          {isOwn && !is_amended && (
            <OlderLink to={amending} from={inspection.inspected_on} mayOpenOffline={form.isSuccess}>
              Amend
            </OlderLink>
          )}
          {form.data && <FormPdfButton id={id} />}
        </>
      }
      onClose={onClose}
    >
      {form.data && <AnswerSections {...form.data} ownerId={user_id} />}
      {form.error && (
        <>
          <Notice tone="info">
            Only its readings and photos are on this device. {form.error.message}
          </Notice>
          <Details
            items={inspection.readings.map(({ hoist_id, label, value, unit }) => ({
              label: [survivingHoist(register, hoist_id)?.name, label].filter(Boolean).join(': '),
              value: withUnit(value, unit),
            }))}
          />
        </>
      )}
    </Modal>
  );
}
