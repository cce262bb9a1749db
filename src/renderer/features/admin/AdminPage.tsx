import {
  ArrowSyncRegular,
  ArrowUploadRegular,
  CalendarAgendaRegular,
  ClipboardTaskListLtrRegular,
  DocumentSearchRegular,
  MegaphoneRegular,
  PeopleRegular,
  SettingsRegular,
  TableRegular,
  TabletRegular,
  WarningRegular,
} from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { PAGE_SIZE } from '../../../shared/paging.ts';
import { payPeriodOf } from '../../../shared/time/pay-period.ts';
import { useReadAhead } from '../../bridge/use-call.ts';
import { useLayout } from '../../components/layout.ts';
import { LinkButton } from '../../components/LinkButton.tsx';
import { Page } from '../../components/Page.tsx';
import { LinkRow } from '../../components/Row.tsx';
import { useToday } from '../../components/use-now.ts';
import { boardInput, firstView, queueInput } from '../dispatch/board-view.ts';
import { KindQuestion } from '../forms/KindQuestion.tsx';
import { RecentlyFlagged } from '../records/FormFlags.tsx';
import { Overview } from '../today/Overview.tsx';

const AREAS = [
  {
    to: '/admin/dispatch',
    icon: CalendarAgendaRegular,
    title: 'Dispatch',
    text: 'The board, tickets and jobs',
  },
  {
    to: '/admin/timesheets',
    icon: TableRegular,
    title: 'Timesheets',
    text: 'Corrections, approval and payroll',
  },
  {
    to: '/admin/defects',
    icon: WarningRegular,
    title: 'Defects',
    text: 'Repairs, trucks and cranes',
  },
  {
    to: '/admin/records',
    icon: DocumentSearchRegular,
    title: 'Records',
    text: 'Find any form, and save it as a PDF',
  },
  {
    to: '/admin/templates',
    icon: ClipboardTaskListLtrRegular,
    title: 'Form Templates',
    text: 'Which is a JSA, and which customers see',
  },
  {
    to: '/admin/import',
    icon: ArrowUploadRegular,
    title: 'Import',
    text: 'Jobs and tickets from a spreadsheet',
  },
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
  {
    to: '/admin/devices',
    icon: TabletRegular,
    title: 'Devices',
    text: 'Last contact, unsent work and clocks',
  },
  {
    to: '/admin/settings',
    icon: SettingsRegular,
    title: 'Company Settings',
    text: 'Hours, new accounts and addresses',
  },
];

export function AdminPage(): ReactElement {
  const layout = useLayout();
  const today = useToday();
  // What the heaviest screens would otherwise wait for.
  useReadAhead('dispatch.board', [boardInput(firstView(today))]);
  useReadAhead('dispatch.queue', [queueInput(firstView(today), today)]);
  useReadAhead('timesheets.period', [{ date: payPeriodOf(today).start, job_id: null }]);
  useReadAhead('records.search', [{ filter: { has_failed: false }, limit: PAGE_SIZE }]);
  return (
    <Page
      title="Administration"
      subtitle="Run the portal for your company"
      width="wide"
      action={<LinkButton to="/profile">Back to Profile</LinkButton>}
    >
      <KindQuestion />
      <RecentlyFlagged />
      <Overview />
      <nav className={layout.tiles} aria-label="Administration">
        {AREAS.map(({ to, icon, title, text }) => (
          <LinkRow key={to} to={to} icon={icon}>
            <h2 className={layout.heading}>{title}</h2>
            <p className={layout.muted}>{text}</p>
          </LinkRow>
        ))}
      </nav>
    </Page>
  );
}
