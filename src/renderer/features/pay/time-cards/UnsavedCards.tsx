import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { useUnsavedCards } from './use-unsaved-card.ts';

export function UnsavedCards(): ReactNode {
  const layout = useLayout();
  const [unsaved, discard] = useUnsavedCards();
  return Object.entries(unsaved).map(([address, { name }]) => (
    <Notice
      key={address}
      tone="warning"
      action={
        <div className={layout.row}>
          <Button onClick={() => discard(address)}>Discard</Button>
          <LinkButton to={address}>Continue</LinkButton>
        </div>
      }
    >
      What you typed on {name} is not saved yet.
    </Notice>
  ));
}
