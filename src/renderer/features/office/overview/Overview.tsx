import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { needsOffice } from '#shared/inspection/crane-status/alerts.ts';
import { deviceZone } from '#shared/platform/device-zone.ts';
import { sumOf } from '#shared/platform/money.ts';
import { formatCount } from '#shared/platform/values.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import { useCall, useCallData } from '#renderer/bridge/use-call.ts';
import { Loaded } from '#renderer/components/Loaded.tsx';
import { Panel, usePanelStyles } from '#renderer/components/Panel.tsx';
import { TextLink } from '#renderer/components/TextLink.tsx';
import { layout } from '#renderer/components/layout.ts';
import { tones } from '#renderer/components/tones.ts';
import { useToday } from '#renderer/components/use-now.ts';
import { TagOutList } from '#renderer/features/inspection/tag-outs/TagOuts.tsx';
import { useAlerts, useTagOuts } from '#renderer/features/inspection/tag-outs/UnitStatus.tsx';
import { Reopened } from '#renderer/features/pay/timesheets/Reopened.tsx';
import { useHasDesk } from '#renderer/features/platform/accounts/use-desk.ts';
import { useHasQuickBase } from '#renderer/features/platform/settings/use-has-quickbase.ts';
import { LeftOutNotices } from '#renderer/features/sales/quotes/LeftOut.tsx';
import { AbsentVisits } from '../dispatch/AbsentVisits.tsx';
import { Cancellations } from '../dispatch/Cancellations.tsx';
import { Clashes } from '../dispatch/Clashes.tsx';
import { TakenNumbers } from '../import/TakenNumbers.tsx';
import { ChoreProblems } from './ChoreProblems.tsx';
import { HoursChart } from './HoursChart.tsx';

const NAMES_SHOWN = 5;
const TAG_OUTS_SHOWN = 2;
const ON_THE_CLOCK = '/admin/dispatch?people=on_the_clock';

const useStyles = makeStyles({
  figures: { display: 'flex', flexWrap: 'wrap', gap: '12px' },
  figure: {
    // Rows of two, three or five.
    flex: '1 1 max(136px, 30%)',
    '@media (min-width: 1100px)': { flexBasis: '17%' },
    padding: '12px 16px',
    color: 'inherit',
    textDecorationLine: 'none',
    ':hover': { textDecorationLine: 'underline' },
  },
  value: { display: 'block', fontSize: '32px', lineHeight: 1.2, fontWeight: tokens.fontWeightBold },
  panels: { alignItems: 'stretch' },
});

/** Today's key figures. Each links to its list. */
export function Overview(): ReactElement {
  const styles = useStyles();
  const { panel } = usePanelStyles();
  const [hasDispatch, hasPayroll] = [useHasDesk('dispatch'), useHasDesk('payroll')];
  const hasQuickBase = useHasQuickBase();
  const tagOuts = useTagOuts();
  const toReview = useAlerts().filter(needsOffice);
  const quoting = useCallData('quotes.outlook', null);
  const working = (useCallData('dispatch.technicians', null) ?? []).flatMap(
    ({ on_the_clock, ...person }) => (on_the_clock ? { ...person, ...on_the_clock } : []),
  );

  return (
    <Loaded query={useCall('overview.get', { today: useToday() })}>
      {(overview) => {
        const figures = [
          ...(hasPayroll
            ? [{ label: 'On the clock', value: working.length, to: ON_THE_CLOCK }]
            : []),
          {
            label: 'Unassigned',
            value: overview.unassigned,
            to: '/admin/dispatch?list=unassigned',
          },
          {
            label: 'Overdue',
            value: overview.overdue,
            to: '/admin/dispatch?list=overdue',
            isFault: true,
          },
          {
            label: 'Cranes overdue',
            value: overview.overdue_cranes,
            to: '/admin/due?show=overdue',
            isFault: true,
          },
          {
            label: 'Cranes that need a ticket',
            value: overview.cranes_without_ticket,
            to: '/admin/due?show=without_ticket',
            isFault: true,
            isRare: true,
          },
          {
            label: 'Tagged out',
            value: new Set(tagOuts.map(({ equipment_id }) => equipment_id)).size,
            to: '/cranes?view=tagged',
            isFault: true,
          },
          {
            label: 'Cranes with readings to review',
            value: toReview.length,
            to: '/admin/readings',
            isFault: true,
            isRare: true,
          },
          {
            label: 'Open defects',
            value: overview.open_defects,
            to: '/admin/defects?view=open',
            isFault: true,
          },
          {
            label: 'Findings not yet quoted',
            value: sumOf(quoting?.sites ?? [], ({ findings }) => findings),
            to: '/admin/quotes?view=open',
          },
          {
            label: 'Quotes awaiting an answer',
            value: quoting?.awaiting ?? 0,
            to: '/admin/quotes?view=sent',
          },
          {
            label: 'Failed deliveries',
            value: overview.failed_deliveries,
            to: '/admin/records?failed=true',
            isFault: true,
            isRare: !hasQuickBase,
          },
          {
            label: 'Refused by QuickBase',
            value: overview.refused_tickets,
            to: '/admin/dispatch?list=refused',
            isFault: true,
            isRare: !hasQuickBase,
          },
          {
            label: 'Jobs refused by QuickBase',
            value: overview.refused_jobs,
            to: '/admin/jobs',
            isFault: true,
            isRare: true,
          },
        ].filter(({ value, isRare }) => hasDispatch && (value > 0 || !isRare));
        return (
          <section aria-label="Today" className={layout.stack}>
            <ChoreProblems />
            <TakenNumbers />
            <Clashes />
            {hasDispatch && <Cancellations />}
            {hasDispatch && <AbsentVisits />}
            <LeftOutNotices />
            <Reopened />
            <div className={styles.figures}>
              {figures.map(({ label, value, to, isFault }) => (
                <Link
                  key={to}
                  to={to}
                  className={mergeClasses(
                    panel,
                    styles.figure,
                    isFault && value > 0 && tones.error,
                  )}
                >
                  <span className={styles.value}>{formatCount(value)}</span> {label}
                </Link>
              ))}
            </div>

            {tagOuts.length > 0 && <TagOutList most={TAG_OUTS_SHOWN} />}
            {hasPayroll && (
              <div className={mergeClasses(layout.columns, styles.panels)}>
                <Panel heading="On the Clock">
                  {working.length === 0 && <p className={layout.muted}>No one is clocked in.</p>}
                  {working.slice(0, NAMES_SHOWN).map(({ id, name, since, place }) => (
                    <p key={id}>
                      <span className={layout.strong}>{name}</span>{' '}
                      <span className={layout.muted}>
                        since {formatMoment(since, deviceZone())}
                        {place && `, at ${place}`}
                      </span>
                    </p>
                  ))}
                  {hasDispatch && working.length > NAMES_SHOWN && (
                    <TextLink to={ON_THE_CLOCK}>All {working.length} on the board</TextLink>
                  )}
                </Panel>
                <HoursChart overview={overview} />
              </div>
            )}
          </section>
        );
      }}
    </Loaded>
  );
}
