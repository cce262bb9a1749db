import { z } from 'zod';
import { FREQUENT_ID } from '../../inspection/forms/shipped/index.ts';
import {
  date,
  flag,
  parent,
  reference,
  requiredDate,
  requiredText,
  text,
  value,
  wholeNumber,
} from '../../platform/schema/fields.ts';
import { BY_DISPATCH, defineTable, ITS_TICKET } from '../../platform/schema/table.ts';
import { calendarDate, id } from '../../platform/values.ts';

export const contractsTable = defineTable('contracts', {
  audience: { of: 'office' },
  desks: ['dispatch'],
  editing: {
    ...BY_DISPATCH,
    noun: 'contract',
    create: 'contract.create',
    update: 'contract.update',
  },
  knownBy: 'name',
  dateRange: ['starts_on', 'ends_on'],
  fields: {
    customer_id: parent('Customer', 'customers'),
    name: requiredText('Name', 200),
    starts_on: requiredDate('First Day'),
    ends_on: date('Last Day'),
    po_number: text('Purchase Order', 100),
    lead_days: wholeNumber('Days Ahead That Tickets Are Made', 0, 120, 21),
    renews: reference('Renews', 'contracts'),
  },
});
export type Contract = z.infer<typeof contractsTable.row>;

export const schedulesTable = defineTable('schedules', {
  audience: { of: 'office' },
  desks: ['dispatch'],
  editing: {
    ...BY_DISPATCH,
    noun: 'schedule',
    create: 'schedule.create',
    update: 'schedule.update',
  },
  fields: {
    contract_id: parent('Contract', 'contracts'),
    site_id: parent('Site', 'sites'),
    job_id: reference('Job', 'jobs'),
    template_id: value('Inspection', z.string().min(1).max(100), { initial: FREQUENT_ID }),
    /** Null means every crane that the site has when the inspection is due. */
    cranes: value(
      'Cranes',
      z.array(id).min(1, 'Choose at least one crane.').max(500).nullable().catch(null),
      { initial: null },
    ),
    first_due: requiredDate('First Due'),
    every_months: wholeNumber('Months Between', 1, 120, 1),
    is_stopped: flag('Stopped'),
  },
});
export type Schedule = z.infer<typeof schedulesTable.row>;

/** One inspection of one crane that a schedule has asked for. The server makes it with its ticket. */
export const duesTable = defineTable('dues', {
  audience: { of: 'office' },
  desks: ['dispatch'],
  ages: { by: ['due_on'], unless: { inspection_id: null }, with: ITS_TICKET },
  fields: { skip_reason: text('The reason', 1000) },
  columns: {
    schedule_id: id,
    equipment_id: id,
    template_id: z.string(),
    due_on: calendarDate,
    ticket_id: id.nullable(),
    inspection_id: id.nullable(),
    /** The record of why it was not inspected. */
    not_inspected_id: id.nullable(),
    skipped_by: z.string().nullable(),
    /** No contract asks for it any more. It comes back if one does. */
    is_withdrawn: z.boolean(),
  },
});
export type Due = z.infer<typeof duesTable.row>;
