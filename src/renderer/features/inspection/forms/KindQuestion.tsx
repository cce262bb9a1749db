import type { ReactNode } from 'react';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Notice } from '#renderer/components/Notice.tsx';

/** Asks the office about new templates whose names do not say what they are. */
export function KindQuestion(): ReactNode {
  const templates = useCallData('forms.kinds', null) ?? [];
  const names = templates.filter(({ kind }) => kind === null).map(({ name }) => `"${name}"`);
  if (names.length === 0) return null;

  return (
    <Notice tone="warning" action={<LinkButton to="/admin/templates">Choose a Kind</LinkButton>}>
      New in QuickBase: {names.join(', ')}. A form counts as a JSA or a DVIR, or goes to customers,
      only once you say so.
    </Notice>
  );
}
