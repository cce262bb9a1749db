import type { ReactNode } from 'react';
import { countOf } from '#shared/platform/count-of.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Notice } from '#renderer/components/Notice.tsx';

/** Work that people who have signed out have left on this device. */
export function OthersWork(): ReactNode {
  return useCall('session.get', null).data?.waiting.map(({ email, unsent, isSending }) => (
    <Notice key={email} tone={isSending ? 'info' : 'warning'}>
      {countOf(unsent, 'change')} from {email} waiting to be sent
      {isSending
        ? ' when there is a signal.'
        : '. That person needs to sign in here again, with a signal.'}
    </Notice>
  ));
}
