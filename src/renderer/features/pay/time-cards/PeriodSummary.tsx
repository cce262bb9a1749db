import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { PayPeriodSummary } from '#shared/pay/time-cards/calls.ts';
import { formatHours } from '#shared/pay/time-cards/hours.ts';
import { describeSharedHours } from '#shared/pay/time-cards/period-totals.ts';
import { formatRange, type DateRange } from '#shared/platform/date-range.ts';
import { describeRule } from '#shared/platform/settings/pay-rule.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { Panel } from '#renderer/components/Panel.tsx';
import { Stepper } from '#renderer/components/Stepper.tsx';
import { useLayout } from '#renderer/components/layout.ts';

const useStyles = makeStyles({
  summary: { gap: '8px' },
  title: { alignItems: 'center' },
  figures: {
    display: 'grid',
    gridTemplateColumns: 'repeat(3, minmax(0, 1fr))',
    gap: 'clamp(8px, 2vw, 16px)',
  },
  figure: { gap: '2px', justifyContent: 'space-between' },
  value: {
    fontSize: 'clamp(22px, 5vw, 36px)',
    lineHeight: 1.2,
    fontWeight: tokens.fontWeightBold,
    fontVariantNumeric: 'tabular-nums',
    whiteSpace: 'nowrap',
  },
});

interface HeadingProps {
  period: DateRange;
  isCurrent: boolean;
  onMove: (step: 1 | -1) => void;
}

export function PeriodHeading({ period, isCurrent, onMove }: HeadingProps): ReactElement {
  const styles = useStyles();
  const layout = useLayout();
  return (
    <div className={mergeClasses(layout.inputRow, styles.title)}>
      <p className={layout.strong}>
        {isCurrent ? 'Current pay period' : 'Pay period'}: {formatRange(period)}
      </p>
      <Stepper unit="pay period" isAtEnd={isCurrent} onStep={onMove} />
    </div>
  );
}

interface Props extends Omit<HeadingProps, 'period'> {
  summary: PayPeriodSummary;
}

export function PeriodSummary({ summary, isCurrent, onMove }: Props): ReactElement {
  const styles = useStyles();
  const layout = useLayout();
  const figures = [
    { label: 'Total Hours', value: formatHours(summary.totalHours) },
    { label: 'Days Worked', value: summary.daysWorked },
    { label: 'Time Entries', value: summary.entries },
  ];

  return (
    <section aria-label="Pay period" className={mergeClasses(layout.stack, styles.summary)}>
      <PeriodHeading period={summary.period} isCurrent={isCurrent} onMove={onMove} />
      <dl className={styles.figures}>
        {figures.map(({ label, value }) => (
          <Panel as="div" key={label} className={styles.figure}>
            <dt className={layout.muted}>{label}</dt>
            <dd className={styles.value}>{value}</dd>
          </Panel>
        ))}
      </dl>
      {summary.workweeks.map(({ week, hours, shared }) => (
        <p key={week.start} className={layout.muted}>
          Workweek {formatRange(week)}: {formatHours(hours)} h
          {shared > 0 && `. ${describeSharedHours(shared)}`}
        </p>
      ))}
      {summary.rules.map((rule, index) => (
        <p key={rule.starts_on} className={layout.muted}>
          {index > 0 && `From ${formatDate(rule.starts_on, 'MMM d')}: `}
          {describeRule(rule)}
        </p>
      ))}
    </section>
  );
}
