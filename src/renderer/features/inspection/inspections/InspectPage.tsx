import type { ReactElement } from 'react';
import { useNavigate, useParams, useSearchParams } from 'react-router-dom';
import { NIL } from 'uuid';
import { asksOfHoists } from '#shared/inspection/forms/definition.ts';
import type { Template } from '#shared/inspection/forms/template.ts';
import {
  isDone,
  nextStop,
  roundAddress,
  stopAddress,
} from '#shared/inspection/inspections/calls.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { call } from '#renderer/bridge/client.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { layout } from '#renderer/components/layout.ts';
import { VerdictNotices } from '../crane-status/Verdicts.tsx';
import { DraftForm } from '../forms/DraftForm.tsx';
import { ResumedNotice } from '../forms/OpenForm.tsx';
import { useOpenedDraft } from '../forms/use-opened-draft.ts';
import { TagOutButton, TagOutNotices } from '../tag-outs/TagOuts.tsx';
import { useAlerts } from '../tag-outs/UnitStatus.tsx';
import { SafetyPrompt } from './SafetyPrompt.tsx';

export function InspectPage(): ReactElement {
  const { id: crane_id = '' } = useParams();
  const [parameters] = useSearchParams();
  const target = {
    crane_id,
    template_id: parameters.get('template_id') ?? '',
    ticket_id: parameters.get('ticket_id'),
    amends: parameters.get('amends') ?? undefined,
  };
  const draft = useOpenedDraft(() =>
    call('inspections.open', { ...target, time_zone: deviceZone() }),
  );
  const discard = useAction('forms.discardDraft', {
    failure: 'Failed to discard the draft',
    onDone: () => void draft.refetch(),
  });
  const round = useCall('inspections.round', { ticket_id: target.ticket_id ?? NIL }).data;
  const alerts = useAlerts();
  const navigate = useNavigate();

  const craneAddress = `/cranes/${crane_id}${target.ticket_id ? `?ticket_id=${target.ticket_id}` : ''}`;
  const back = target.ticket_id && !target.amends ? roundAddress(target.ticket_id) : craneAddress;
  const next = round && !target.amends ? nextStop(round.stops, crane_id) : undefined;
  const onward = round && next ? stopAddress(round.ticket.id, next) : back;
  const progress = round?.stops.length
    ? `${round.stops.filter(isDone).length} of ${round.stops.length} done`
    : '';
  const { crane, name } = draft.data?.template ?? {};

  return (
    <Page
      title={crane?.name ?? 'Inspection'}
      subtitle={[name, progress].filter(Boolean).join(' · ')}
      backTo={back}
      action={
        <div className={layout.row}>
          <LinkButton to={craneAddress}>History</LinkButton>
          {crane && <TagOutButton craneId={crane.id} craneName={crane.name} />}
          {next && <LinkButton to={onward}>Next Crane</LinkButton>}
        </div>
      }
    >
      <TagOutNotices craneId={crane?.id ?? crane_id} canRelease={false} />
      <VerdictNotices warnings={alerts.find((alert) => alert.crane_id === crane?.id)} />
      <Loaded query={draft} failure="Failed to load form fields">
        {(opened) => (
          <>
            {opened.edited_at !== null && (
              <ResumedNotice
                editedAt={opened.edited_at}
                onStartOver={() => discard.run({ id: opened.id })}
              />
            )}
            {lacksHoist(opened.template) && (
              <Notice
                tone="warning"
                action={<LinkButton to={craneAddress}>Add a Hoist</LinkButton>}
              >
                This crane has no hoist in the register, so no hook or rope is asked about.
              </Notice>
            )}
            <DraftForm
              key={opened.id}
              draft={opened}
              submitLabel={next ? 'Submit, Next Crane' : 'Submit Inspection'}
              footer={(answers) => <SafetyPrompt template={opened.template} answers={answers} />}
              onSubmitted={() => void navigate(onward, { replace: true })}
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function lacksHoist({ definition, lines }: Template): boolean {
  return definition !== undefined && asksOfHoists(definition) && !lines.some(({ hoist }) => hoist);
}
