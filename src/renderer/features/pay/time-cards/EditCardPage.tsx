import { useEffect, type ReactElement } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { OUTSIDE_EDITABLE_RANGE } from '#shared/pay/time-cards/editable-window.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { toasts } from '#renderer/components/toasts.ts';
import { CardEditor } from './CardEditor.tsx';
import { useTimePageReturn } from './use-time-page-return.ts';

export function EditCardPage(): ReactElement {
  const { id = '' } = useParams();
  const leave = useTimePageReturn();
  const card = useCall('timeCards.get', { id }, { staleTime: Infinity });
  if (card.data?.is_editable) return <CardEditor card={card.data} onDone={leave} />;

  return (
    <Page title="Edit Time Card" subtitle="Track your work hours" backTo="/time">
      <Loaded query={card} failure="Failed to load time card">
        {() => <TooOld />}
      </Loaded>
    </Page>
  );
}

function TooOld(): ReactElement {
  useEffect(() => toasts.error(OUTSIDE_EDITABLE_RANGE), []);
  return <Navigate to="/time" replace />;
}
