import { ArrowSyncRegular, MegaphoneRegular, PeopleRegular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { LinkButton } from '#renderer/components/LinkButton.tsx';
import { Notice } from '#renderer/components/Notice.tsx';
import { Page } from '#renderer/components/Page.tsx';
import { LinkRow } from '#renderer/components/Row.tsx';
import { layout } from '#renderer/components/layout.ts';
import { useToday } from '#renderer/components/use-now.ts';
import { RecentlyFlagged } from '#renderer/features/inspection/form-archive/FormFlags.tsx';
import { KindQuestion } from '#renderer/features/inspection/forms/KindQuestion.tsx';
import { useHasDesk } from '#renderer/features/platform/accounts/use-desk.ts';
import { useHasQuickBase } from '#renderer/features/platform/settings/use-has-quickbase.ts';
import { EndingContracts } from '#renderer/features/sales/contracts/ContractsPage.tsx';
import { ReturnVisits } from '#renderer/features/work/parts/ReturnVisits.tsx';
import { HeldWorkNotice } from '../offboarding/HeldWorkPage.tsx';
import { ConnectionNotice, QuestionsNotice } from '../quickbase/Questions.tsx';
import { NewAccounts } from '../users/NewAccounts.tsx';
import { FirstSteps } from './FirstSteps.tsx';
import { Overview } from './Overview.tsx';

const AREAS = [
  {
    to: '/admin/users',
    icon: PeopleRegular,
    title: 'User Management',
    text: 'Activation, roles and employee IDs',
  },
  {
    to: '/admin/bulletins',
    icon: MegaphoneRegular,
    title: 'Bulletins',
    text: 'Messages to every technician',
  },
  {
    to: '/admin/sync',
    icon: ArrowSyncRegular,
    title: 'QuickBase Sync',
    text: 'Runs, and records that need fixing',
  },
];

export function AdminPage(): ReactElement {
  const hasQuickBase = useHasQuickBase();
  const [isAdministrator, hasDispatch] = [useHasDesk(), useHasDesk('dispatch')];
  return (
    <Page
      title="Administration"
      subtitle="Run the portal for your company"
      width="wide"
      action={<LinkButton to="/profile">Back to Profile</LinkButton>}
    >
      {isAdministrator && (
        <>
          <FirstSteps />
          {hasQuickBase && <ConnectionNotice />}
          <QuestionsNotice />
          <NewAccounts />
          <HeldWorkNotice />
          <KindQuestion />
        </>
      )}
      {hasDispatch && (
        <>
          <RecentlyFlagged />
          <ReturnVisits />
          <EndingContracts />
          <DoubledInspections />
        </>
      )}
      <Overview />
      {isAdministrator && (
        <div className={layout.tiles}>
          {AREAS.map(({ to, icon, title, text }) => (
            <LinkRow key={to} to={to} icon={icon}>
              <h2 className={layout.heading}>{title}</h2>
              <p className={layout.muted}>{text}</p>
            </LinkRow>
          ))}
        </div>
      )}
    </Page>
  );
}

function DoubledInspections(): ReactNode {
  const doubled = useCallData('inspections.doubled', { today: useToday() }) ?? [];
  return doubled.map(({ id, crane, inspectors }, index) => (
    <Notice
      key={index}
      tone="info"
      action={<LinkButton to={`/cranes/${id}`}>Show Both</LinkButton>}
    >
      {inspectors.join(' and ')} each inspected {crane} on one ticket. Both records are kept.
    </Notice>
  ));
}
