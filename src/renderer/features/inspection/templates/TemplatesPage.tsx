import { Button } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import type { TemplateWithKind } from '#shared/inspection/forms/calls.ts';
import {
  KIND_LABELS,
  settledKindSchema,
  type SettledKind,
} from '#shared/inspection/forms/kinds.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { ChoiceButtons } from '#renderer/components/ChoiceButtons.tsx';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { Row } from '#renderer/components/Row.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { OwnTemplates, TemplateDrafts } from './OwnTemplates.tsx';
import { RolesDialog } from './RolesDialog.tsx';
import { MakeCurrentButton, StandingTags } from './TemplateStanding.tsx';

const KINDS = settledKindSchema.options.map((value) => ({ value, label: KIND_LABELS[value] }));

const EFFECTS: Record<SettledKind, string> = {
  jsa: "Meets a ticket's JSA step. Customers do not see it.",
  dvir: "Meets a ticket's DVIR step. Customers do not see it.",
  inspection: "Meets no step. It is printed in the customer's report.",
  internal: 'Meets no step. Customers do not see it.',
};
const UNSETTLED = 'Until you choose, it meets no step and customers do not see it.';

export function TemplatesPage(): ReactElement {
  return (
    <Page
      title="Form Templates"
      subtitle="What each form asks, and what it counts as"
      width="wide"
      backTo="/admin"
      action={
        <LinkButton appearance="primary" icon={<AddRegular />} to="/admin/templates/new">
          New Template
        </LinkButton>
      }
    >
      <Loaded query={useCall('forms.kinds', null)} failure="Failed to load form templates">
        {(templates) =>
          templates.map((template) => <TemplateRow key={template.id} template={template} />)
        }
      </Loaded>
      <TemplateDrafts />
      <OwnTemplates />
    </Page>
  );
}

function TemplateRow({ template }: { template: TemplateWithKind }): ReactElement {
  const layout = useLayout();
  const { id, name, version, questions, kind } = template;
  // Saved by a button of its own: the forms that wait for a kind keep the first one for good.
  const [picked, setPicked] = useState<SettledKind>();
  const [showsRoles, setShowsRoles] = useState(false);
  const shown = picked ?? kind;
  const setKind = useAction('forms.setKind', {
    success: 'Kind saved',
    failure: 'Failed to save the kind',
    onDone: () => setPicked(undefined),
  });
  const choice = (
    <>
      <ChoiceButtons
        aria-label={`Kind of ${name}`}
        choices={KINDS}
        value={shown ?? undefined}
        onChange={setPicked}
      />
      <Button
        appearance="primary"
        disabledFocusable={shown === kind}
        onClick={() => picked && setKind.run({ id, kind: picked })}
      >
        Save
      </Button>
      <div className={layout.row}>
        <MakeCurrentButton template={template} />
        <Button onClick={() => setShowsRoles(true)}>Roles</Button>
        <LinkButton to={`/admin/templates/${id}?copy`}>Copy</LinkButton>
      </div>
    </>
  );

  return (
    <Row label={name} end={choice}>
      <div className={layout.row}>
        <h2 className={layout.heading}>{name}</h2>
        <StandingTags template={template} />
        {kind === null && <Tag tone="warning">Needs a kind</Tag>}
        {questions === 0 && <Tag tone="error">Cannot be submitted</Tag>}
      </div>
      <p>{shown === null ? UNSETTLED : EFFECTS[shown]}</p>
      <p className={layout.muted}>
        Version {version}, {countOf(questions, 'question')}, from QuickBase
      </p>
      {showsRoles && <RolesDialog template={template} onClose={() => setShowsRoles(false)} />}
    </Row>
  );
}
