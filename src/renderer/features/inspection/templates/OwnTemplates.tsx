import type { ReactNode } from 'react';
import type { CallOutput } from '#shared/contract.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { Actions } from '#renderer/components/table/Actions.tsx';
import { DataTable } from '#renderer/components/table/DataTable.tsx';
import type { Column } from '#renderer/components/table/column.ts';
import { MakeCurrentButton, TemplateTags } from './TemplateTags.tsx';

const COLUMNS: Column<CallOutput<'templates.own'>[number]>[] = [
  {
    title: 'Made here',
    value: 'name',
    tags: ({ id, key, name, is_active, unsent }) => (
      <>
        {!is_active && <Tag>Retired</Tag>} <TemplateTags template={{ id, key, name }} />{' '}
        {unsent?.refusal === null && <Tag tone="warning">Not sent yet</Tag>}
        {unsent?.refusal && <Notice tone="error">Not published. {unsent.refusal}</Notice>}
      </>
    ),
  },
  { title: 'Version', value: 'version' },
  { title: 'Questions', kind: 'number', value: 'questions' },
  { title: 'Use', value: ({ is_of_cranes }) => (is_of_cranes ? 'For cranes' : null) },
  {
    title: 'Actions',
    cell: (template) => (
      <Actions>
        <MakeCurrentButton template={template} />
        <LinkButton to={`/admin/templates/${template.id}?copy`}>Copy</LinkButton>
        <LinkButton data-opens to={`/admin/templates/${template.id}`}>
          Edit
        </LinkButton>
      </Actions>
    ),
  },
];

export function OwnTemplates(): ReactNode {
  const templates = useCallData('templates.own', null);
  return (
    templates && (
      <DataTable label="Templates" columns={COLUMNS} rows={templates} search="Search templates" />
    )
  );
}

export function TemplateDrafts(): ReactNode {
  return (useCallData('templates.drafts', null) ?? []).map(({ about, name }) => (
    <Notice
      key={about}
      tone="info"
      action={<LinkButton to={`/admin/templates/${about}`}>Continue</LinkButton>}
    >
      {name || 'A new template'} has changes that are not published.
    </Notice>
  ));
}
