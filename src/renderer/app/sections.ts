import {
  ClipboardTaskListLtrFilled,
  ClipboardTaskListLtrRegular,
  ClockFilled,
  ClockRegular,
  PersonFilled,
  PersonRegular,
  WrenchFilled,
  WrenchRegular,
} from '@fluentui/react-icons';
import { CraneIcon, FilledCraneIcon } from '../components/CraneIcon.tsx';

export const SECTIONS = [
  {
    to: '/tickets',
    label: 'Tickets',
    Icon: WrenchRegular,
    ActiveIcon: WrenchFilled,
    inHeader: true,
  },
  { to: '/time', label: 'Time', Icon: ClockRegular, ActiveIcon: ClockFilled, inHeader: true },
  { to: '/cranes', label: 'Cranes', Icon: CraneIcon, ActiveIcon: FilledCraneIcon, inHeader: false },
  {
    to: '/forms',
    label: 'Forms',
    Icon: ClipboardTaskListLtrRegular,
    ActiveIcon: ClipboardTaskListLtrFilled,
    inHeader: false,
  },
  {
    to: '/profile',
    label: 'Profile',
    Icon: PersonRegular,
    ActiveIcon: PersonFilled,
    inHeader: true,
  },
];
