import { Field } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { assignmentWarning, isOffTheBoard } from '../../../shared/dispatch/assignment.ts';
import { ticketsTable, type TicketEntry } from '../../../shared/tickets/tables.ts';
import { PRIORITY_LABELS, STATUS_LABELS } from '../../../shared/tickets/ticket.ts';
import { useCall } from '../../bridge/use-call.ts';
import { Notice } from '../../components/Notice.tsx';
import { SitePicker } from '../../components/RecordPicker.tsx';
import { ListPicker } from '../../components/SearchPicker.tsx';
import { SelectField } from '../../components/SelectField.tsx';
import { TextField } from '../../components/TextField.tsx';
import { useLayout } from '../../components/layout.ts';
import { useFailureToast } from '../../components/use-failure-toast.ts';
import { JobPicker } from '../jobs/JobPicker.tsx';
import { RoundField } from './RoundField.tsx';

interface Props {
  entry: TicketEntry;
  onChange: (entry: TicketEntry) => void;
}

export function TicketFields({ entry, onChange }: Props): ReactElement {
  const layout = useLayout();
  const people = useFailureToast(useCall('dispatch.technicians', null)) ?? [];
  const warning = assignmentWarning(people.find(({ id }) => id === entry.assigned_to));
  const technicians = people
    .filter(({ id, is_active }) => is_active || id === entry.assigned_to)
    .map(({ id, name }) => ({ value: id, label: name }));

  const bind = <Name extends Exclude<keyof TicketEntry, 'cranes'>>(field: Name) => ({
    label: ticketsTable.labels[field],
    value: entry[field],
    onChange: (value: string): void => onChange({ ...entry, [field]: value }),
  });

  return (
    <>
      <TextField {...bind('title')} />
      <div className={layout.fields}>
        <TextField {...bind('ticket_number')} />
        <SelectField {...bind('priority')} options={PRIORITY_LABELS} />
        <SelectField {...bind('status')} options={STATUS_LABELS} />
        <Field label={ticketsTable.labels.assigned_to}>
          <ListPicker
            placeholder="Unassigned"
            noMatch="No technician found."
            choices={[{ value: '', label: 'Unassigned' }, ...technicians]}
            value={entry.assigned_to ?? undefined}
            onChange={(id) => onChange({ ...entry, assigned_to: id || null })}
          />
        </Field>
        <TextField
          {...bind('due_date')}
          type="date"
          onChange={(date) => onChange({ ...entry, due_date: date || null })}
        />
        <Field label={ticketsTable.labels.job_id}>
          <JobPicker
            placeholder="No job"
            isOptional
            value={entry.job_id}
            onChange={(job_id) => onChange({ ...entry, job_id })}
          />
        </Field>
      </div>
      <Field
        label={ticketsTable.labels.site_id}
        hint="Its technician gets the site's cranes and their history. Without one, the job's site is used."
      >
        <SitePicker
          none="No site"
          value={entry.site_id}
          onChange={(site_id) =>
            onChange({ ...entry, site_id, cranes: site_id === entry.site_id ? entry.cranes : null })
          }
        />
      </Field>
      {entry.site_id && (
        <RoundField
          siteId={entry.site_id}
          value={entry.cranes ?? []}
          onChange={(cranes) => onChange({ ...entry, cranes: cranes.length > 0 ? cranes : null })}
        />
      )}
      {warning !== null && <Notice tone="warning">{warning}</Notice>}
      {isOffTheBoard(entry) && (
        <Notice tone="info">
          A completed ticket with no technician or no date is listed only under All tickets.
        </Notice>
      )}
      <div className={layout.columns}>
        <TextField {...bind('site_name')} />
        <TextField {...bind('equipment_name')} />
      </div>
      <TextField {...bind('description')} type="multiline" />
    </>
  );
}
