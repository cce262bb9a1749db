import {
  ArrowSyncRegular,
  ArrowUploadRegular,
  BuildingFactoryRegular,
  CalendarAgendaRegular,
  ClipboardTaskListLtrRegular,
  DocumentSearchRegular,
  MegaphoneRegular,
  PeopleRegular,
  PersonClockRegular,
  SettingsRegular,
  TableRegular,
  TabletRegular,
  WarningRegular,
} from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { LinkButton } from '../../components/LinkButton.tsx';
import { Page } from '../../components/Page.tsx';
import { LinkRow } from '../../components/Row.tsx';
import { useLayout } from '../../components/layout.ts';
import { KindQuestion } from '../forms/KindQuestion.tsx';
import { HeldWorkNotice } from '../leavers/HeldWorkPage.tsx';
import { ConnectionNotice, QuestionsNotice } from '../quickbase/Questions.tsx';
import { RecentlyFlagged } from '../records/FormFlags.tsx';
import { Overview } from './Overview.tsx';

const AREAS = [
  {
    to: '/admin/dispatch',
    icon: CalendarAgendaRegular,
    title: 'Dispatch',
    text: 'The board, tickets and jobs',
  },
  {
    to: '/admin/customers',
    icon: BuildingFactoryRegular,
    title: 'Customers',
    text: 'Sites, cranes and their labels',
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
    text: 'Jobs, tickets and cranes from a spreadsheet',
  },
  {
    to: '/admin/users',
    icon: PeopleRegular,
    title: 'User Management',
    text: 'Activation, roles and employee IDs',
  },
  {
    to: '/admin/held',
    icon: PersonClockRegular,
    title: 'Held Work',
    text: 'From people who have left',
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
  return (
    <Page
      title="Administration"
      subtitle="Run the portal for your company"
      width="wide"
      action={<LinkButton to="/profile">Back to Profile</LinkButton>}
    >
      <ConnectionNotice />
      <QuestionsNotice />
      <HeldWorkNotice />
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
