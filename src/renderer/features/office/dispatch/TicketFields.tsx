import type { ReactElement } from 'react';
import { assignmentWarning, isOffTheBoard } from '#shared/office/dispatch/assignment.ts';
import { ticketsTable, type TicketEntry } from '#shared/work/tickets/tables.ts';
import { PRIORITY_LABELS, STATUS_LABELS } from '#shared/work/tickets/ticket.ts';
import { useCallData } from '#renderer/bridge/use-call.ts';
import { Notice } from '#renderer/components/Notice.tsx';
import { SelectField } from '#renderer/components/form/SelectField.tsx';
import { SwitchField } from '#renderer/components/form/SwitchField.tsx';
import { TextField } from '#renderer/components/form/TextField.tsx';
import type { Form } from '#renderer/components/form/use-form.ts';
import { layout } from '#renderer/components/layout.ts';
import { SitePicker } from '#renderer/features/register/customers/pickers.tsx';
import { JobPicker } from '#renderer/features/work/jobs/JobPicker.tsx';
import { RoundField } from './RoundField.tsx';
import { VisitsField } from './VisitsField.tsx';

export function TicketFields({ id, form }: { id: string; form: Form<TicketEntry> }): ReactElement {
  const { values: entry, field } = form;
  const people = useCallData('dispatch.technicians', null) ?? [];
  const warning = assignmentWarning(people.find((person) => person.id === entry.assigned_to));
  const bind = <Name extends keyof typeof ticketsTable.labels>(name: Name) => ({
    ...field(name),
    label: ticketsTable.labels[name],
  });

  return (
    <>
      <TextField {...bind('title')} />
      <div className={layout.fields}>
        <TextField {...bind('ticket_number')} />
        <SelectField {...bind('priority')} options={PRIORITY_LABELS} />
        <SelectField {...bind('status')} options={STATUS_LABELS} />
        <JobPicker {...bind('job_id')} none="No job" />
      </div>
      <VisitsField key={form.newId} ticketId={id} form={form} people={people} />
      <SwitchField
        label="Emergency"
        hint={entry.is_emergency && !entry.due_date ? 'With no date, it is for today.' : undefined}
        {...field('is_emergency', (isOn) => isOn && { priority: 'high' })}
      />
      <SitePicker
        label={ticketsTable.labels.site_id}
        hint="Its technician gets the site's cranes and their history. Without one, the job's site is used."
        none="No site"
        {...field('site_id', (siteId) => siteId !== entry.site_id && { cranes: null })}
      />
      {entry.site_id && (
        <RoundField
          siteId={entry.site_id}
          value={entry.cranes ?? []}
          onChange={(cranes) => form.change({ cranes: cranes.length > 0 ? cranes : null })}
        />
      )}
      {warning !== null && <Notice tone="warning">{warning}</Notice>}
      {isOffTheBoard(entry) && (
        <Notice tone="info">
          A completed ticket with no technician or no date is listed only under All tickets.
        </Notice>
      )}
      <div className={layout.columns}>
        <TextField
          {...bind('site_name')}
          hint={
            entry.site_id && !entry.site_name ? 'Left blank, it is the registered site.' : undefined
          }
        />
        <TextField {...bind('equipment_name')} />
      </div>
      <TextField {...bind('description')} type="multiline" />
    </>
  );
}
