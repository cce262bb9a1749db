import { Button } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { useUnsavedInputs, storeUnsavedInput } from '#renderer/components/form/unsaved-input.ts';
import { useLayout } from '#renderer/components/layout.ts';

export function UnsavedCards(): ReactNode {
  const layout = useLayout();
  const cards = Object.entries(useUnsavedInputs()).filter(
    ([key, input]) => input && key.startsWith('/time/'),
  );
  return cards.map(([address, input]) => (
    <Notice
      key={address}
      tone="warning"
      action={
        <div className={layout.row}>
          <Button onClick={() => storeUnsavedInput(address, null)}>Discard</Button>
          <LinkButton to={address}>Continue</LinkButton>
        </div>
      }
    >
      What you typed on {input?.title} is not saved yet.
    </Notice>
  ));
}
