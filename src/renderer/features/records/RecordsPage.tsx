import { Switch } from '@fluentui/react-components';
import { parseISO } from 'date-fns';
import { useCallback, useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { RecordFilter } from '../../../shared/records/calls.ts';
import { shiftDate } from '../../../shared/time/wall-time.ts';
import { calendarDate } from '../../../shared/values.ts';
import { useCall } from '../../bridge/use-call.ts';
import { useLayout } from '../../components/layout.ts';
import { Page } from '../../components/Page.tsx';
import { TextField } from '../../components/TextField.tsx';
import { useFailureToast } from '../../components/use-failure-toast.ts';
import { JobFilter, ListFilter } from './RecordFilters.tsx';
import { RecordList } from './RecordList.tsx';

const PICKERS = [
  { label: 'Technician', field: 'user_id', list: 'people' },
  { label: 'Equipment', field: 'equipment_id', list: 'units' },
  { label: 'Template', field: 'template_id', list: 'templates' },
] as const;

/** Local midnight, `days` after a typed date. Undefined while that is half typed. */
function midnight(typed: string, days: number): string | undefined {
  const isWhole = calendarDate.safeParse(typed).success && typed >= '1900' && typed < '9999';
  return isWhole ? parseISO(shiftDate(typed, days)).toISOString() : undefined;
}

export function RecordsPage(): ReactElement {
  const layout = useLayout();
  const [parameters] = useSearchParams();
  const [filter, setFilter] = useState<RecordFilter>({ has_failed: parameters.has('failed') });
  const [from, setFrom] = useState('');
  const [to, setTo] = useState('');
  const choices = useFailureToast(useCall('records.choices', null));
  const change = useCallback(
    (part: Partial<RecordFilter>) => setFilter((earlier) => ({ ...earlier, ...part })),
    [],
  );

  return (
    <Page
      title="Records"
      subtitle="Every submitted form"
      width="wide"
      backTo="/admin"
      action={
        <Switch
          label="Only failed deliveries"
          checked={filter.has_failed}
          onChange={(_event, { checked }) => change({ has_failed: checked })}
        />
      }
    >
      <div className={layout.filters} role="group" aria-label="Filters">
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
        <TextField label="From" type="date" value={from} onChange={setFrom} />
        <TextField label="To" type="date" value={to} onChange={setTo} />
      </div>
      <RecordList filter={{ ...filter, since: midnight(from, 0), before: midnight(to, 1) }} />
    </Page>
  );
}
