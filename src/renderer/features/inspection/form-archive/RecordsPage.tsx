import { makeStyles, mergeClasses, Switch } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { FORM_FLAGS, RECENT_FLAG_DAYS } from '#shared/inspection/submissions/flags.ts';
import { calendarDate, id } from '#shared/platform/values.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { OfficePage } from '#renderer/components/Page.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import { layout } from '#renderer/components/layout.ts';
import { usePageFilters } from '#renderer/components/use-page-filters.ts';
import { JobFilter, ListFilter } from './RecordFilters.tsx';
import { RecordList } from './RecordList.tsx';

const PICKERS = [
  { label: 'Technician', field: 'user_id', list: 'people' },
  { label: 'Equipment', field: 'equipment_id', list: 'units' },
  { label: 'Template', field: 'template_id', list: 'templates' },
] as const;

const FLAG_CHOICES = [
  { value: 'any', label: 'Any flag' },
  { value: 'recent', label: `Last ${RECENT_FLAG_DAYS} days` },
  ...Object.entries(FORM_FLAGS).map(([value, { label }]) => ({ value, label })),
];

const chosenId = id.optional().catch(undefined);
const chosenText = z.string().max(100).optional().catch(undefined);
const FILTERS = z.object({
  user_id: chosenId,
  job_id: chosenId,
  equipment_id: chosenId,
  template_id: chosenText,
  flag: chosenText,
  from: chosenText,
  to: chosenText,
  failed: z.stringbool().catch(false),
});

/** Undefined while its year is half typed. */
function wholeDate(typed = ''): string | undefined {
  return calendarDate.safeParse(typed).success && typed >= '1900' ? typed : undefined;
}

// All seven filters fit across a laptop's screen.
const useStyles = makeStyles({
  filters: {
    gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 164px), 1fr))',
    '& .fui-Input, & input': { minWidth: 0 },
  },
});

export function RecordsPage(): ReactElement {
  const styles = useStyles();
  const [{ from, to, failed, ...filter }, change] = usePageFilters(FILTERS);
  const choices = useCallData('formArchive.choices', null);

  return (
    <OfficePage
      title="Records"
      subtitle="Every submitted form"
      action={
        <Switch
          label="Only failed deliveries"
          checked={failed}
          onChange={(_event, { checked }) => change({ failed: checked })}
        />
      }
    >
      <div
        className={mergeClasses(layout.filters, styles.filters)}
        role="group"
        aria-label="Filters"
      >
        {PICKERS.map(({ label, field, list }) => (
          <ListFilter
            key={field}
            label={label}
            field={field}
            choices={choices?.[list]}
            value={filter[field]}
            onChange={change}
          />
        ))}
        <JobFilter value={filter.job_id} onChange={change} />
        <TextField
          label="From"
          type="date"
          value={from ?? ''}
          onChange={(typed) => change({ from: typed || undefined })}
        />
        <TextField
          label="To"
          type="date"
          value={to ?? ''}
          onChange={(typed) => change({ to: typed || undefined })}
        />
        <ListFilter
          label="Flagged"
          whenUnset="All forms"
          field="flag"
          choices={FLAG_CHOICES}
          value={filter.flag}
          onChange={change}
        />
      </div>
      <RecordList
        filter={{ ...filter, from: wholeDate(from), to: wholeDate(to), has_failed: failed }}
      />
    </OfficePage>
  );
}
