import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { useLayout } from '../../components/layout.ts';
import { LinkButton } from '../../components/LinkButton.tsx';
import { Notice } from '../../components/Notice.tsx';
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
