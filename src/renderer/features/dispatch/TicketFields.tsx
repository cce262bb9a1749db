import { Field } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { assignmentWarning, isOffTheBoard } from '../../../shared/dispatch/assignment.ts';
import { ticketsTable, type TicketEntry } from '../../../shared/tickets/tables.ts';
import { PRIORITY_LABELS, STATUS_LABELS } from '../../../shared/tickets/ticket.ts';
import { useCall } from '../../bridge/use-call.ts';
import { useLayout } from '../../components/layout.ts';
import { Notice } from '../../components/Notice.tsx';
import { ListPicker } from '../../components/SearchPicker.tsx';
import { SelectField } from '../../components/SelectField.tsx';
import { TextField } from '../../components/TextField.tsx';
import { useFailureToast } from '../../components/use-failure-toast.ts';
import { JobPicker } from '../jobs/JobPicker.tsx';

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

  const bind = <Name extends keyof TicketEntry>(field: Name) => ({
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
