import { makeStyles, ToggleButton } from '@fluentui/react-components';
import { CheckmarkFilled } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import { calendarDate } from '#shared/platform/values.ts';
import { DATE_FILTERS, type DateFilter } from '#shared/work/tickets/date-filter.ts';
import { Panel } from '#renderer/components/Panel.tsx';
import { SearchField } from '#renderer/components/SearchField.tsx';
import { layout } from '#renderer/components/layout.ts';
import { SEARCH_FILTER } from '#renderer/components/use-page-filters.ts';
import { RangeCalendar } from './RangeCalendar.tsx';

const useStyles = makeStyles({
  bar: { display: 'flex', flexWrap: 'wrap', gap: '8px', '& > *': { flex: '1 1 auto' } },
  filter: { padding: '0 10px' },
  search: { display: 'grid', flexBasis: '280px', flexGrow: 12 },
  calendar: { '@media (max-width: 400px)': { margin: '0 -4px' } },
});

const DATES = Object.keys(DATE_FILTERS) as DateFilter[];
const optionalDate = calendarDate.optional().catch(undefined);

export const TICKET_FILTERS = SEARCH_FILTER.extend({
  dates: z.enum(DATES).catch('all'),
  /** The first day of a custom range. */
  start: optionalDate,
  end: optionalDate,
});
type Filters = z.infer<typeof TICKET_FILTERS>;

interface Props {
  value: Filters;
  onChange: (change: Partial<Filters>) => void;
}

export function TicketFilters({ value, onChange }: Props): ReactElement {
  const styles = useStyles();
  const [showsCalendar, setShowsCalendar] = useState(false);

  return (
    <>
      <div className={styles.bar} role="group" aria-label="Filters">
        {DATES.map((dates) => (
          <ToggleButton
            key={dates}
            className={styles.filter}
            checked={dates === value.dates}
            appearance={dates === value.dates ? 'primary' : 'secondary'}
            icon={dates === value.dates ? <CheckmarkFilled /> : undefined}
            onClick={() => {
              onChange({ dates });
              setShowsCalendar(dates === 'custom' && !showsCalendar);
            }}
          >
            {DATE_FILTERS[dates]}
          </ToggleButton>
        ))}
        <div className={styles.search}>
          <SearchField
            label="Search tickets"
            value={value.search}
            onChange={(search) => onChange({ search })}
          />
        </div>
      </div>
      {showsCalendar && (
        <Panel aria-label="Due dates" className={styles.calendar}>
          <p className={layout.muted}>Tap the first day, then the last.</p>
          <RangeCalendar
            value={value}
            onChange={({ start, end }) => {
              onChange({ start, end });
              setShowsCalendar(end === undefined);
            }}
          />
        </Panel>
      )}
    </>
  );
}
