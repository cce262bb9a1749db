import { Switch } from '@fluentui/react-components';
import { parseISO } from 'date-fns';
import { useCallback, useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { RecordFilter } from '../../../shared/records/calls.ts';
import { shiftDate } from '../../../shared/time/wall-time.ts';
import { calendarDate } from '../../../shared/values.ts';
import { useLayout } from '../../components/layout.ts';
import { Page } from '../../components/Page.tsx';
import { TextField } from '../../components/TextField.tsx';
import { JobFilter, ListFilter } from './RecordFilters.tsx';
import { RecordList } from './RecordList.tsx';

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
        <ListFilter
          label="Technician"
          field="user_id"
          list="people"
          value={filter.user_id}
          onChange={change}
        />
        <ListFilter
          label="Equipment"
          field="equipment_id"
          list="units"
          value={filter.equipment_id}
          onChange={change}
        />
        <ListFilter
          label="Template"
          field="template_id"
          list="templates"
          value={filter.template_id}
          onChange={change}
        />
        <JobFilter value={filter.job_id} onChange={change} />
        <TextField label="From" type="date" value={from} onChange={setFrom} />
        <TextField label="To" type="date" value={to} onChange={setTo} />
      </div>
      <RecordList filter={{ ...filter, since: midnight(from, 0), before: midnight(to, 1) }} />
    </Page>
  );
}
