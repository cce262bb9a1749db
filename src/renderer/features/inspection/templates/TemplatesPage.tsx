import { Button } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import type { TemplateWithKind } from '#shared/inspection/forms/calls.ts';
import {
  KIND_LABELS,
  settledKindSchema,
  type SettledKind,
} from '#shared/inspection/forms/kinds.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { ChoiceButtons } from '#renderer/components/ChoiceButtons.tsx';
import { DialogButton } from '#renderer/components/DialogButton.tsx';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { OfficePage } from '#renderer/components/Page.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { Actions } from '#renderer/components/table/Actions.tsx';
import { DataTable } from '#renderer/components/table/DataTable.tsx';
import type { Column } from '#renderer/components/table/column.ts';
import { OwnTemplates, TemplateDrafts } from './OwnTemplates.tsx';
import { RolesDialog } from './RolesDialog.tsx';
import { MakeCurrentButton, TemplateTags } from './TemplateTags.tsx';

const KINDS = settledKindSchema.options.map((value) => ({ value, label: KIND_LABELS[value] }));

const EFFECTS: Record<SettledKind, string> = {
  jsa: "Counts as a ticket's JSA. Customers do not see it.",
  dvir: "Counts as a ticket's DVIR. Customers do not see it.",
  inspection: "Not a JSA or a DVIR. It is printed in the customer's report.",
  internal: 'Not a JSA or a DVIR. Customers do not see it.',
};
const UNSETTLED = 'Until you choose, it is not a JSA or a DVIR, and customers do not see it.';

const COLUMNS: Column<TemplateWithKind>[] = [
  {
    title: 'From QuickBase',
    value: 'name',
    tags: (template) => (
      <>
        <TemplateTags template={template} />{' '}
        {template.kind === null && <Tag tone="warning">Needs a kind</Tag>}{' '}
        {template.questions === 0 && <Tag tone="error">Cannot be submitted</Tag>}
      </>
    ),
  },
  { title: 'Version', value: 'version' },
  { title: 'Questions', kind: 'number', value: 'questions' },
  {
    title: 'Kind',
    value: ({ kind }) => kind && KIND_LABELS[kind],
    cell: (template) => <KindChoice template={template} />,
  },
  { title: 'Actions', cell: (template) => <TemplateActions template={template} /> },
];

export function TemplatesPage(): ReactElement {
  return (
    <OfficePage
      title="Form Templates"
      subtitle="What each form asks, and what it counts as"
      action={
        <LinkButton appearance="primary" icon={<AddRegular />} to="/admin/templates/new">
          New Template
        </LinkButton>
      }
    >
      <Loaded query={useCall('forms.kinds', null)} failure="Failed to load form templates">
        {(templates) =>
          templates.length > 0 && (
            <DataTable
              label="QuickBase templates"
              name="quickbase"
              columns={COLUMNS}
              rows={templates}
              search="Search QuickBase templates"
            />
          )
        }
      </Loaded>
      <TemplateDrafts />
      <OwnTemplates />
    </OfficePage>
  );
}

function KindChoice({ template }: { template: TemplateWithKind }): ReactElement {
  const { id, name, kind } = template;
  // Saving takes a second click, because submitted forms keep the first kind that is saved.
  const [picked, setPicked] = useState<SettledKind>();
  const shown = picked ?? kind;
  const setKind = useAction('forms.setKind', {
    success: 'Kind saved',
    failure: 'Failed to save the kind',
    onDone: () => setPicked(undefined),
  });
  return (
    <>
      <Actions>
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
      </Actions>
      <p>{shown === null ? UNSETTLED : EFFECTS[shown]}</p>
    </>
  );
}

function TemplateActions({ template }: { template: TemplateWithKind }): ReactElement {
  return (
    <Actions>
      <MakeCurrentButton template={template} />
      <DialogButton label="Roles" data-opens>
        {(onClose) => <RolesDialog template={template} onClose={onClose} />}
      </DialogButton>
      <LinkButton to={`/admin/templates/${template.id}?copy`}>Copy</LinkButton>
    </Actions>
  );
}
