// A workbook to fill in, with a column for every field.
import writeExcelFile from 'write-excel-file/node';
import {
  FIELD_LABELS,
  fieldsOf,
  JOB_DETAILS,
  type EntryField,
} from '#shared/office/import/spellings.ts';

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
  const sheets = [
    { sheet: 'Tickets', fields: ticketFields, examples: ticketsDue(inAWeek) },
    { sheet: 'Jobs', fields: fieldsOf('jobs'), examples: [JOB] },
    { sheet: 'Cranes', fields: fieldsOf('cranes'), examples: [CRANE] },
    { sheet: 'Prices', fields: fieldsOf('prices'), examples: PRICES },
  ];

  return writeExcelFile(
    sheets.map(({ sheet, fields, examples }) => ({
      sheet,
      stickyRowsCount: 1,
      dateFormat: 'mmm d, yyyy',
      columns: fields.map((field) => ({ width: widthOf(field, examples) })),
      data: [
        fields.map((field) => ({ value: FIELD_LABELS[field], fontWeight: 'bold' as const })),
        ...examples.map((example) => fields.map((field) => example[field] ?? null)),
      ],
    })),
  ).toBuffer();
}

function widthOf(field: EntryField, examples: Example[]): number {
  const texts = examples
    .map((example) => example[field])
    .filter((value) => typeof value === 'string');
  return Math.max(14, ...texts.map((text) => text.length)) + 2;
}
