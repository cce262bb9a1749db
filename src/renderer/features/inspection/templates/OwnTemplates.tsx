import type { ReactNode } from 'react';
import { countOf } from '#shared/platform/count-of.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { Row } from '#renderer/components/Row.tsx';
import { Tag } from '#renderer/components/Tag.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
import { MakeCurrentButton, StandingTags } from './TemplateStanding.tsx';

export function OwnTemplates(): ReactNode {
  const layout = useLayout();
  return (useFailureToast(useCall('templates.own', null)) ?? []).map(
    ({ id, key, name, version, questions, is_active, is_of_cranes, unsent }) => (
      <Row
        key={id}
        label={name}
        end={
          <>
            <MakeCurrentButton template={{ id, key, name }} />
            <LinkButton to={`/admin/templates/${id}?copy`}>Copy</LinkButton>
            <LinkButton to={`/admin/templates/${id}`}>Edit</LinkButton>
          </>
        }
      >
        <div className={layout.row}>
          <h2 className={layout.heading}>{name}</h2>
          {is_of_cranes && <Tag tone="info">For cranes</Tag>}
          {!is_active && <Tag>Retired</Tag>}
          <StandingTags template={{ id, key, name }} />
          {unsent?.refusal === null && <Tag tone="warning">Not sent yet</Tag>}
        </div>
        <p className={layout.muted}>
          Version {version}, {countOf(questions, 'question')}
        </p>
        {unsent?.refusal && <Notice tone="error">Not published. {unsent.refusal}</Notice>}
      </Row>
    ),
  );
}

export function TemplateDrafts(): ReactNode {
  return (useFailureToast(useCall('templates.drafts', null)) ?? []).map(({ about, name }) => (
    <Notice
      key={about}
      tone="info"
      action={<LinkButton to={`/admin/templates/${about}`}>Continue</LinkButton>}
    >
      {name || 'A new template'} has changes that are not published.
    </Notice>
  ));
}
