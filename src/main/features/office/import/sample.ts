// A workbook to fill in, with a column for every field.
import {
  FIELD_LABELS,
  fieldsOf,
  JOB_DETAILS,
  type EntryField,
} from '#shared/office/import/spellings.ts';
import { writeWorkbook, type WorkbookCell } from '#main/features/platform/files/workbook.ts';

type Example = Partial<Record<EntryField, string | Date>>;

const JOB: Example = {
  job_number: 'SAMPLE-J1',
  job_name: 'Sample: annual inspections',
  customer_name: 'Sample Steel',
  site_location: '1 Sample Road, Gary, IN',
  job_status: 'Active',
  job_type: 'Inspection',
  units_assigned: 'Crane 1, Crane 2',
};

const CRANE: Example = {
  customer_name: 'Sample Steel',
  site_name: 'North plant',
  site_location: '1 Sample Road, Gary, IN',
  unit_number: 'Crane 1',
  bay: 'Bay 2',
  crane_type: 'Bridge',
  make: 'Sample Cranes',
  serial_number: 'SAMPLE-0001',
  capacity: '10 ton',
  medium: 'Wire rope',
};

const PRICES: Example[] = [
  {
    part_number: 'SAMPLE-P1',
    part_name: 'Sample: hook latch kit',
    item_sort: 'Part',
    price: '48.50',
    is_taxable: 'Yes',
  },
];

function ticketsDue(due_date: Date): Example[] {
  return [
    {
      ticket_number: 'SAMPLE-1',
      title: 'Sample: inspect the bridge crane',
      description: "Put a technician's employee ID, email or full name under Technician.",
      priority: 'High',
      status: 'Open',
      site_name: 'North plant',
      equipment_name: 'Crane 1',
      due_date,
      job_number: JOB.job_number,
    },
    { ticket_number: 'SAMPLE-2', title: 'Sample: only a number and a title are needed' },
  ];
}

export function sampleWorkbook(now: Date): Promise<Buffer> {
  const inAWeek = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + 7));
  const ticketFields = fieldsOf('tickets').filter((field) => !JOB_DETAILS.includes(field));
  return writeWorkbook({
    Tickets: sheetOf(ticketFields, ticketsDue(inAWeek)),
    Jobs: sheetOf(fieldsOf('jobs'), [JOB]),
    Cranes: sheetOf(fieldsOf('cranes'), [CRANE]),
    Prices: sheetOf(fieldsOf('prices'), PRICES),
  });
}

function sheetOf(fields: EntryField[], examples: Example[]): WorkbookCell[][] {
  const cellOf = (value: WorkbookCell['value'] = null): WorkbookCell =>
    value instanceof Date ? { value, format: 'mmm d, yyyy' } : { value };
  return [
    fields.map((field) => cellOf(FIELD_LABELS[field])),
    ...examples.map((example) => fields.map((field) => cellOf(example[field]))),
  ];
}
