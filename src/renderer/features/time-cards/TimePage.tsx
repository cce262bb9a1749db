import { AddRegular, ClockRegular } from '@fluentui/react-icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import type { DateRange } from '../../../shared/time/date-range.ts';
import { payPeriodOf, PERIOD_DAYS } from '../../../shared/time/pay-period.ts';
import { shiftDate } from '../../../shared/time/wall-time.ts';
import { useCall } from '../../bridge/use-call.ts';
import { EmptyState } from '../../components/EmptyState.tsx';
import { Gradually } from '../../components/Gradually.tsx';
import { useLayout } from '../../components/layout.ts';
import { LinkButton } from '../../components/LinkButton.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Page } from '../../components/Page.tsx';
import { useToday } from '../../components/use-now.ts';
import { usePaging } from '../../components/use-paging.tsx';
import { SignOff } from '../timesheets/SignOff.tsx';
import { CardEntry } from './CardEntry.tsx';
import { ClockedIn } from './ClockedIn.tsx';
import { PeriodSummary } from './PeriodSummary.tsx';

const FAILURE = 'Failed to load time cards';

export function TimePage(): ReactElement {
  const layout = useLayout();
  const { limit, showMore } = usePaging();
  const today = useToday();
  // Undefined for the current period, whichever that is by now.
  const [period, setPeriod] = useState<DateRange>();
  const date = period?.start ?? today;
  function show(day: string): void {
    const shown = payPeriodOf(day);
    setPeriod(shown.end < today ? shown : undefined);
  }

  const summary = useCall('timeCards.summary', { date }, { placeholderData: keepPreviousData });
  const current = useCall('timeCards.current', null);
  const cards = useCall('timeCards.list', { limit, period }, { placeholderData: keepPreviousData });

  return (
    <Page title="Time Cards" subtitle="Track your work hours">
      <Loaded query={summary} failure={FAILURE}>
        {(figures) => (
          <PeriodSummary
            summary={figures}
            isCurrent={period === undefined}
            onMove={(periods) => show(shiftDate(date, periods * PERIOD_DAYS))}
          />
        )}
      </Loaded>

      <Loaded query={current} failure={FAILURE}>
        {(card) =>
          card ? (
            <ClockedIn card={card} />
          ) : (
            <LinkButton to="/time/new" appearance="primary" size="large" icon={<AddRegular />}>
              Add Time Card
            </LinkButton>
          )
        }
      </Loaded>

      <SignOff date={date} onShowEarlier={period === undefined ? show : undefined} />

      <h2 className={layout.heading}>
        {period ? 'Time Cards of This Period' : 'Recent Time Cards'}
      </h2>
      <Loaded query={cards} failure={FAILURE}>
        {({ items, hasMore }) => (
          <>
            {items.length === 0 && period && (
              <EmptyState icon={ClockRegular} title="No time cards in this period" />
            )}
            {items.length === 0 && !period && (
              <EmptyState icon={ClockRegular} title="No time cards yet">
                Clock in to start tracking your work hours.
              </EmptyState>
            )}
            <Gradually items={items} heightOfEach={160}>
              {(card) => <CardEntry key={card.id} card={card} />}
            </Gradually>
            {hasMore && showMore}
          </>
        )}
      </Loaded>
    </Page>
  );
}
