import { ArrowSyncRegular, MegaphoneRegular, PeopleRegular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { useCall } from '../../bridge/use-call.ts';
import { LinkButton } from '../../components/LinkButton.tsx';
import { Notice } from '../../components/Notice.tsx';
import { Page } from '../../components/Page.tsx';
import { LinkRow } from '../../components/Row.tsx';
import { useLayout } from '../../components/layout.ts';
import { useHasDesk } from '../../components/use-desk.ts';
import { useFailureToast } from '../../components/use-failure-toast.ts';
import { useHasQuickBase } from '../../components/use-has-quickbase.ts';
import { useToday } from '../../components/use-now.ts';
import { EndingContracts } from '../contracts/ContractsPage.tsx';
import { KindQuestion } from '../forms/KindQuestion.tsx';
import { HeldWorkNotice } from '../leavers/HeldWorkPage.tsx';
import { ReturnVisits } from '../parts/ReturnVisits.tsx';
import { ConnectionNotice, QuestionsNotice } from '../quickbase/Questions.tsx';
import { RecentlyFlagged } from '../records/FormFlags.tsx';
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
    text: 'Runs, and records that need mending',
  },
];

export function AdminPage(): ReactElement {
  const layout = useLayout();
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
  const doubled = useFailureToast(useCall('inspections.doubled', { today: useToday() })) ?? [];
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
