import { Button } from '@fluentui/react-components';
import { ClipboardTaskListLtrRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import type { TemplateWithKind } from '../../../shared/forms/calls.ts';
import { KIND_LABELS, settledKindSchema, type SettledKind } from '../../../shared/forms/kinds.ts';
import { useAction } from '../../bridge/use-action.ts';
import { useCall } from '../../bridge/use-call.ts';
import { ChoiceButtons } from '../../components/ChoiceButtons.tsx';
import { countOf } from '../../components/count-of.ts';
import { EmptyState } from '../../components/EmptyState.tsx';
import { useLayout } from '../../components/layout.ts';
import { Loaded } from '../../components/Loaded.tsx';
import { Page } from '../../components/Page.tsx';
import { Row } from '../../components/Row.tsx';
import { Tag } from '../../components/Tag.tsx';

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
      subtitle="What each form counts as. The first choice also settles the forms that waited for it. A later change applies only to new ones."
      width="wide"
      backTo="/admin"
    >
      <Loaded query={useCall('forms.kinds', null)} failure="Failed to load form templates">
        {(templates) =>
          templates.length === 0 ? (
            <EmptyState icon={ClipboardTaskListLtrRegular} title="No active form templates found" />
          ) : (
            templates.map((template) => <TemplateRow key={template.id} template={template} />)
          )
        }
      </Loaded>
    </Page>
  );
}

function TemplateRow({ template }: { template: TemplateWithKind }): ReactElement {
  const layout = useLayout();
  const { id, name, version, questions, kind } = template;
  // Saved by a button of its own: the forms that wait for a kind keep the first one for good.
  const [picked, setPicked] = useState<SettledKind>();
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
    </>
  );

  return (
    <Row label={name} end={choice}>
      <div className={layout.row}>
        <h2 className={layout.heading}>{name}</h2>
        {kind === null && <Tag tone="warning">Needs a kind</Tag>}
        {questions === 0 && <Tag tone="error">Cannot be submitted</Tag>}
      </div>
      <p>{shown === null ? UNSETTLED : EFFECTS[shown]}</p>
      <p className={layout.muted}>
        Version {version}, {countOf(questions, 'question')}
      </p>
    </Row>
  );
}
