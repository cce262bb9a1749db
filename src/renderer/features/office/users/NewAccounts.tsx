import type { ReactNode } from 'react';
import { displayName, type ManagedUser } from '#shared/platform/accounts/calls.ts';
import { countOf } from '#shared/platform/count-of.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Notice } from '#renderer/components/Notice.tsx';

export function isNewAccount({ is_active, deactivated_at }: ManagedUser): boolean {
  return !is_active && deactivated_at === null;
}

/** Tells an admin who has signed up and cannot work yet. */
export function NewAccounts(): ReactNode {
  const [first, ...others] = (useCallData('users.list', null) ?? []).filter(isNewAccount);
  if (first === undefined) return null;
  return (
    <Notice tone="info" action={<LinkButton to="/admin/users">Review</LinkButton>}>
      Signed up, and waiting to be activated: {displayName(first)}
      {others.length > 0 && ` and ${countOf(others.length, 'other')}`}.
    </Notice>
  );
}
