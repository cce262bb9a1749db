import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { formatAdjustment, formatHours, toHours } from '#shared/pay/time-cards/hours.ts';
import type { Sheet } from '#shared/pay/timesheets/calls.ts';
import { describeHours } from '#shared/pay/timesheets/overtime.ts';
import { STANDING_LABELS } from '#shared/pay/timesheets/sign-off-status.ts';
import { daysOf, type DateRange } from '#shared/platform/date-range.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { layout } from '#renderer/components/layout.ts';
import { DataTable } from '#renderer/components/table/DataTable.tsx';
import type { Column } from '#renderer/components/table/column.ts';
import { StandingTag } from './SignOffStatus.tsx';
import { sheetAddress } from './sheet-address.ts';

const SHORT_LABELS = {
  vacation: 'Vac.',
  sick: 'Sick',
  unpaid: 'Unpaid',
  leave: 'Leave',
  holiday: 'Hol.',
};

const useStyles = makeStyles({
  off: {
    color: tokens.colorNeutralForeground2,
    fontSize: tokens.fontSizeBase200,
    whiteSpace: 'pre',
  },
  odd: {
    padding: '2px 0',
    borderRadius: '4px',
    backgroundColor: tokens.colorPaletteYellowBackground1,
    color: tokens.colorPaletteYellowForeground2,
    fontWeight: tokens.fontWeightSemibold,
  },
});

const LEAVE_COLUMN: Column<Sheet> = {
  title: 'Leave, Hol.',
  kind: 'hours',
  startsGroup: true,
  value: ({ hours }) => hours.leave + hours.holiday,
};

const PAYMENT_COLUMNS: Column<Sheet>[] = [
  { title: 'Paid', kind: 'hours', value: ({ account }) => account?.paid.total ?? 0 },
  {
    title: 'Owed',
    kind: 'hours',
    value: ({ account, hours }) => (account?.owed ?? hours).total,
    cell: ({ account, hours }) => describeOwed(account?.owed ?? hours, account?.adjustments ?? []),
  },
];

/** A change can turn regular hours into overtime, or move them to another code, and leave the total as it was. */
function describeOwed(
  { regular, overtime, leave, holiday }: Sheet['hours'],
  adjustments: unknown[],
): ReactNode {
  const parts = [
    ...(regular === 0 ? [] : [formatAdjustment(regular)]),
    ...(overtime === 0 ? [] : [`${formatAdjustment(overtime)} OT`]),
    ...(leave + holiday === 0 ? [] : [`${formatAdjustment(leave + holiday)} leave`]),
  ];
  if (parts.length > 0) return <b>{parts.join('\n')}</b>;
  return adjustments.length > 0 ? <b>By code</b> : formatHours(0);
}

interface Props {
  period: DateRange;
  sheets: Sheet[];
  /** The totals for everyone, including people whom the search hides. */
  hours: Sheet['hours'];
}

export function HoursGrid({ period, sheets, hours }: Props): ReactElement {
  const styles = useStyles();
  const weekStarts = [
    ...new Set(sheets.flatMap(({ weeks }) => weeks.map(({ start }) => start))),
  ].sort();

  function dayCell({ exceptions, leave }: Sheet, day: string, text: string): ReactNode {
    const isOdd = exceptions.some(({ date }) => date === day);
    const off = leave.find((one) => one.day === day);
    return (
      <>
        {isOdd ? <mark className={styles.odd}>{`${text}*`}</mark> : text}
        {off && (
          <span className={styles.off}>
            {`${text === '' ? '' : '\n'}${formatHours(toHours(off.minutes))}\n${SHORT_LABELS[off.kind]}`}
          </span>
        )}
      </>
    );
  }

  const weekOf = ({ weeks }: Sheet, start: string) => weeks.find((week) => week.start === start);

  const columns: Column<Sheet>[] = [
    { title: 'Technician', value: 'name', to: ({ id }) => sheetAddress(period.start, id) },
    ...daysOf(period).map((day, index): Column<Sheet> => ({
      title: formatDate(day, 'EEE d').replace(' ', '\n'),
      kind: 'hours',
      value: ({ days }) => days[index],
      cell: (sheet, text) => dayCell(sheet, day, text),
    })),
    ...weekStarts.flatMap((start): Column<Sheet>[] => [
      {
        title: `${formatDate(start, 'MMM d')}\nReg.`,
        kind: 'hours',
        startsGroup: true,
        value: (sheet) => weekOf(sheet, start)?.regular,
      },
      {
        title: `${formatDate(start, 'MMM d')}\nOT`,
        kind: 'hours',
        value: (sheet) => weekOf(sheet, start)?.overtime,
      },
    ]),
    ...(sheets.some(({ leave }) => leave.length > 0) ? [LEAVE_COLUMN] : []),
    {
      title: 'Total',
      kind: 'hours',
      startsGroup: true,
      value: (sheet) => sheet.hours.total,
      cell: (_sheet, text) => <b>{text}</b>,
    },
    ...(sheets.some(({ account }) => account !== null) ? PAYMENT_COLUMNS : []),
    {
      title: 'Status',
      value: ({ standing }) => STANDING_LABELS[standing.status],
      cell: ({ standing }) => <StandingTag standing={standing} />,
    },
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
      <DataTable
        label="Hours"
        columns={columns}
        rows={sheets}
        search="Search technicians"
        keywords={({ employee_id }) => employee_id ?? ''}
        empty="No technician matches"
      />
    </>
  );
}
