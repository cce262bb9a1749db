import { Button } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { KIND_LABELS } from '#shared/inspection/forms/kinds.ts';
import { isSameName } from '#shared/inspection/templates/names.ts';
import { useAction } from '#renderer/bridge/use-action.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Tag } from '#renderer/components/Tag.tsx';

interface Props {
  template: { id: string; key: string; name: string };
}

/** Tags that say if a template is the current one, or shares its name with another. */
export function TemplateTags({ template: { id, key, name } }: Props): ReactElement {
  const offered = useCall('forms.templates', null).data?.find((one) => one.id === key);
  const names = useCall('templates.names', null).data ?? [];
  return (
    <>
      {offered?.is_current && (
        <Tag tone="success">Tickets open this {KIND_LABELS[offered.kind]}</Tag>
      )}
      {names.some((other) => other.id !== id && isSameName(other.name, name)) && (
        <Tag tone="warning">Another has this name</Tag>
      )}
    </>
  );
}

/** Makes this the JSA or DVIR that tickets open. */
export function MakeCurrentButton({ template: { id, key } }: Props): ReactNode {
  const offered = useCall('forms.templates', null).data?.find((one) => one.id === key);
  const makeCurrent = useAction('templates.makeCurrent', {
    success: 'Choice saved',
    failure: 'Failed to save the choice',
  });
  if (offered === undefined || offered.is_current || offered.kind === 'inspection') return null;
  return <Button onClick={() => makeCurrent.run({ id })}>Use on Tickets</Button>;
}
