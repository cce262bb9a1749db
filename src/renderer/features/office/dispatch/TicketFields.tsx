import { Field, Switch } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { assignmentWarning, isOffTheBoard } from '#shared/office/dispatch/assignment.ts';
import { ticketsTable, type TicketEntry } from '#shared/work/tickets/tables.ts';
import { PRIORITY_LABELS, STATUS_LABELS } from '#shared/work/tickets/ticket.ts';
import { useCall } from '#renderer/bridge/use-call.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { SelectField } from '#renderer/components/SelectField.tsx';
import { TextField } from '#renderer/components/TextField.tsx';
import { useLayout } from '#renderer/components/layout.ts';
import { useFailureToast } from '#renderer/components/use-failure-toast.ts';
import { SitePicker } from '#renderer/features/register/customers/RecordPicker.tsx';
import { JobPicker } from '#renderer/features/work/jobs/JobPicker.tsx';
import { RoundField } from './RoundField.tsx';
import { VisitsField } from './VisitsField.tsx';

interface Props {
  id: string;
  entry: TicketEntry;
  onChange: (entry: TicketEntry) => void;
}

export function TicketFields({ id, entry, onChange }: Props): ReactElement {
  const layout = useLayout();
  const people = useFailureToast(useCall('dispatch.technicians', null)) ?? [];
  const warning = assignmentWarning(people.find((person) => person.id === entry.assigned_to));
  const bind = <Name extends Exclude<keyof TicketEntry, 'cranes' | 'visits' | 'is_emergency'>>(
    field: Name,
  ) => ({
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
        <Field label={ticketsTable.labels.job_id}>
          <JobPicker
            placeholder="No job"
            isOptional
            value={entry.job_id}
            onChange={(job_id) => onChange({ ...entry, job_id })}
          />
        </Field>
      </div>
      <VisitsField
        ticketId={id}
        value={entry}
        people={people}
        onChange={(planned) => onChange({ ...entry, ...planned })}
      />
      <Switch
        label="Emergency"
        checked={entry.is_emergency}
        onChange={(_event, { checked }) =>
          onChange({ ...entry, is_emergency: checked, ...(checked && { priority: 'high' }) })
        }
      />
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
