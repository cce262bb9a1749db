import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { formatAdjustment, formatHours } from '#shared/pay/time-cards/hours.ts';
import type { Sheet } from '#shared/pay/timesheets/calls.ts';
import { describeHours } from '#shared/pay/timesheets/overtime.ts';
import { daysOf, type DateRange } from '#shared/platform/date-range.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { DataTable, type Column } from '#renderer/components/DataTable.tsx';
import { TextLink } from '#renderer/components/TextLink.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { StandingTag } from './StandingView.tsx';
import { sheetAddress } from './sheet-address.ts';

const useStyles = makeStyles({
  odd: {
    padding: '2px 0',
    borderRadius: '4px',
    backgroundColor: tokens.colorPaletteYellowBackground1,
    color: tokens.colorPaletteYellowForeground2,
    fontWeight: tokens.fontWeightSemibold,
  },
});

const LEAVE_COLUMN: Column<Sheet> = {
  title: 'Leave',
  isFigure: true,
  startsGroup: true,
  cell: ({ hours }) => formatHours(hours.leave + hours.holiday),
};

const PAYMENT_COLUMNS: Column<Sheet>[] = [
  { title: 'Paid', isFigure: true, cell: ({ account }) => formatHours(account?.paid.total ?? 0) },
  {
    title: 'Owed',
    isFigure: true,
    cell: ({ account, hours }) => describeOwed(account?.owed ?? hours),
  },
];

/** A change can turn regular hours into overtime, and leave the total as it was. */
function describeOwed({ regular, overtime, leave, holiday }: Sheet['hours']): ReactNode {
  const parts = [
    ...(regular === 0 ? [] : [formatAdjustment(regular)]),
    ...(overtime === 0 ? [] : [`${formatAdjustment(overtime)} OT`]),
    ...(leave + holiday === 0 ? [] : [`${formatAdjustment(leave + holiday)} leave`]),
  ];
  return parts.length === 0 ? formatHours(0) : <b>{parts.join('\n')}</b>;
}

interface Props {
  period: DateRange;
  sheets: Sheet[];
  /** Of everyone, whoever is shown. */
  hours: Sheet['hours'];
}

export function HoursGrid({ period, sheets, hours }: Props): ReactElement {
  const styles = useStyles();
  const layout = useLayout();
  const weekStarts = [
    ...new Set(sheets.flatMap(({ weeks }) => weeks.map(({ start }) => start))),
  ].sort();

  function dayCell({ days, exceptions }: Sheet, day: string, index: number): ReactNode {
    const worked = days[index] ?? null;
    const text = worked === null ? '' : formatHours(worked);
    if (!exceptions.some(({ date }) => date === day)) return text;
    return <mark className={styles.odd}>{`${text}*`}</mark>;
  }

  function weekCell({ weeks }: Sheet, start: string, part: 'regular' | 'overtime'): string {
    const week = weeks.find((candidate) => candidate.start === start);
    return week ? formatHours(week[part]) : '';
  }

  const columns: Column<Sheet>[] = [
    {
      title: 'Technician',
      cell: ({ id, name }) => <TextLink to={sheetAddress(period.start, id)}>{name}</TextLink>,
    },
    ...daysOf(period).map((day, index) => ({
      title: formatDate(day, 'EEE d').replace(' ', '\n'),
      isFigure: true,
      cell: (sheet: Sheet) => dayCell(sheet, day, index),
    })),
    ...weekStarts.flatMap((start) => [
      {
        title: `${formatDate(start, 'MMM d')}\nReg.`,
        isFigure: true,
        startsGroup: true,
        cell: (sheet: Sheet) => weekCell(sheet, start, 'regular'),
      },
      {
        title: `${formatDate(start, 'MMM d')}\nOT`,
        isFigure: true,
        cell: (sheet: Sheet) => weekCell(sheet, start, 'overtime'),
      },
    ]),
    ...(sheets.some(({ leave }) => leave.length > 0) ? [LEAVE_COLUMN] : []),
    {
      title: 'Total',
      isFigure: true,
      startsGroup: true,
      cell: (sheet) => <b>{formatHours(sheet.hours.total)}</b>,
    },
    ...(sheets.some(({ account }) => account !== null) ? PAYMENT_COLUMNS : []),
    { title: 'Status', cell: ({ standing }) => <StandingTag standing={standing} /> },
  ];

  return (
    <>
      <div className={layout.spread}>
        <p className={layout.strong}>
          Everyone: {describeHours(hours)}, {formatHours(hours.total)} in all
        </p>
        <p className={layout.muted}>
          * has an exception. Reg. and OT are by the workweek's first day.
        </p>
      </div>
      <DataTable label="Hours" columns={columns} rows={sheets} isDense />
    </>
  );
}
