import 'react-day-picker/style.css';
import { makeStyles, tokens } from '@fluentui/react-components';
import { format, parseISO } from 'date-fns';
import type { ReactElement } from 'react';
import { DayPicker } from 'react-day-picker';
import type { DateRange } from '#shared/platform/date-range.ts';

const useStyles = makeStyles({
  calendar: {
    // Seven columns of 48 px need all of a phone's width.
    margin: '0 -14px',
    '& .rdp-root': {
      '--rdp-accent-color': tokens.colorBrandBackground,
      '--rdp-accent-background-color': tokens.colorBrandBackground2,
      '--rdp-today-color': tokens.colorBrandForeground1,
      '--rdp-weekday-opacity': '1',
      '--rdp-day-width': '48px',
      '--rdp-day-height': '48px',
      '--rdp-day_button-width': '48px',
      '--rdp-day_button-height': '48px',
      '--rdp-nav_button-width': '48px',
      '--rdp-nav_button-height': '48px',
      '--rdp-nav-height': '48px',
      width: 'fit-content',
      margin: '0 auto',
    },
    '& .rdp-months': { justifyContent: 'center', gap: '16px' },
    '& .rdp-day': { padding: 0 },
    '& .rdp-month_caption': { paddingLeft: '12px' },
  },
});

interface Props {
  value: Partial<DateRange>;
  onChange: (range: Partial<DateRange>) => void;
}

/** The first tap is one end and the second is the other. A third starts again. */
export function RangeCalendar({ value: { start, end }, onChange }: Props): ReactElement {
  const toDate = (date: string | undefined): Date | undefined =>
    date ? parseISO(date) : undefined;

  function choose(day: Date): void {
    const date = format(day, 'yyyy-MM-dd');
    if (start === undefined || end !== undefined) onChange({ start: date });
    else onChange(date < start ? { start: date, end: start } : { start, end: date });
  }

  return (
    <div className={useStyles().calendar}>
      <DayPicker
        mode="range"
        numberOfMonths={2}
        weekStartsOn={0}
        labels={{
          labelDayButton: (day, { selected }) =>
            format(day, 'EEEE, MMMM d, yyyy') + (selected ? ', selected' : ''),
        }}
        defaultMonth={toDate(start)}
        selected={{ from: toDate(start), to: toDate(end ?? start) }}
        onSelect={(_range, day) => choose(day)}
      />
    </div>
  );
}
