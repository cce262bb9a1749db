// What people call each field at the top of its column.
import type { Field } from '../declare/fields.ts';
import { CAPACITY_UNITS } from '../equipment/spellings.ts';
import { equipmentTable, hoistsTable } from '../equipment/tables.ts';
import { lettersOf } from '../forms/field-types.ts';
import { jobsTable } from '../jobs/tables.ts';
import { plain } from '../search.ts';
import { ticketsTable } from '../tickets/tables.ts';
import type { ImportKind } from './calls.ts';

const {
  unit_number,
  bay,
  crane_type,
  make,
  model,
  serial_number,
  capacity,
  capacity_unit,
  span,
  service_class,
} = equipmentTable.labels;
const CRANE_LABELS = {
  ...{
    unit_number,
    bay,
    crane_type,
    make,
    model,
    serial_number,
    capacity,
    capacity_unit,
    span,
    service_class,
  },
  crane_description: equipmentTable.labels.name,
  medium: hoistsTable.labels.medium,
};

const PRICE_LABELS = {
  part_number: 'Part Number',
  part_name: 'Description',
  item_sort: 'Kind',
  price: 'Price',
  is_taxable: 'Taxable',
  contract_name: 'Contract',
};

export const FIELD_LABELS = {
  ...ticketsTable.labels,
  ...jobsTable.labels,
  ...CRANE_LABELS,
  ...PRICE_LABELS,
};
export type EntryField = keyof typeof FIELD_LABELS;

type Spellings = Partial<Record<EntryField, string[]>>;

/** The better spelling first. "#", "No." and "Num" after a word all read as "number". */
const JOB = {
  job_number: ['job number', 'job id', 'job', 'related job'],
  job_name: ['job name', 'job title'],
  customer_name: ['customer name', 'customer', 'client name', 'client'],
  site_location: ['site location', 'site address', 'address'],
  job_status: ['job status'],
  job_type: ['job type'],
  units_assigned: ['units assigned', 'units'],
};

const SPELLINGS: Record<ImportKind, Spellings> = {
  tickets: {
    ticket_number: [
      'ticket number',
      'ticket id',
      'ticket',
      'work order number',
      'work order',
      'number',
      'no',
    ],
    title: ['title', 'ticket title', 'subject', 'summary'],
    description: ['description', 'details', 'notes'],
    priority: ['priority'],
    status: ['status', 'ticket status'],
    site_name: ['site name', 'site', 'location'],
    equipment_name: [
      'equipment name',
      'equipment',
      'unit',
      'crane',
      'equipment number',
      'unit number',
      'crane number',
    ],
    due_date: [
      'due date',
      'date due',
      'due',
      'due by',
      'due on',
      'deadline',
      'scheduled date',
      'date scheduled',
      'scheduled',
      'date',
    ],
    assigned_to: [
      'employee id',
      'employee number',
      'technician id',
      'tech id',
      'technician email',
      'technician name',
      'tech name',
      'employee name',
      'technician',
      'assigned to',
      'assignee',
      'tech',
      'employee',
    ],
    // A sheet of tickets may describe their jobs too.
    ...JOB,
  },
  jobs: {
    ...JOB,
    job_number: [...JOB.job_number, 'number', 'no'],
    job_name: [...JOB.job_name, 'name', 'title'],
    site_location: [...JOB.site_location, 'site', 'location'],
    job_status: [...JOB.job_status, 'status'],
    job_type: [...JOB.job_type, 'type'],
  },
  cranes: {
    customer_name: [
      ...JOB.customer_name,
      'company',
      'company name',
      'account',
      'account name',
      'cust',
      'owner',
    ],
    site_name: ['site name', 'site', 'plant', 'facility', 'job site', 'location'],
    site_location: [...JOB.site_location, 'street address', 'plant address'],
    unit_number: [
      ...['crane', 'unit', 'equipment', 'equip', 'asset', 'hoist', 'tag'].flatMap((thing) => [
        `${thing} number`,
        `${thing} id`,
      ]),
      ...['crane', 'unit', 'equipment', 'asset', 'asset tag', 'crane name', 'number', 'no'],
    ],
    crane_description: ['description', 'crane description', 'equipment description', 'name'],
    bay: ['bay', 'area', 'bay area', 'building', 'department', 'dept', 'crane location'],
    crane_type: ['crane type', 'type', 'equipment type', 'type of crane', 'style'],
    make: [
      'make',
      'manufacturer',
      'mfr',
      'mfg',
      'mfgr',
      'manuf',
      'brand',
      'oem',
      'crane make',
      'hoist make',
    ],
    model: ['model', 'model number', 'hoist model', 'crane model'],
    serial_number: [
      'serial number',
      'serial',
      's/n',
      'ser number',
      'crane serial number',
      'hoist serial number',
    ],
    capacity: [
      'capacity',
      'rated capacity',
      'cap',
      'rated load',
      'swl',
      'wll',
      'load rating',
      'tonnage',
      'tons',
      'crane capacity',
    ].flatMap((header) => [
      header,
      ...Object.values(CAPACITY_UNITS).flatMap((units) =>
        units.flatMap((unit) => [`${header} ${unit}`, `${header} in ${unit}`]),
      ),
    ]),
    capacity_unit: ['capacity unit', 'capacity units', 'unit of measure', 'uom'],
    span: ['span', 'span ft', 'span feet'],
    service_class: ['service class', 'class', 'cmaa class', 'duty class', 'duty'],
    medium: ['rope or chain', 'rope/chain', 'lifting medium', 'hoist type'],
  },
  prices: {
    part_number: [
      'part number',
      'item number',
      'sku',
      'p/n',
      'item code',
      'part code',
      'catalog number',
      'product code',
      'code',
      'part',
      'item',
      'product',
      'service',
      'product/service',
      'number',
      'no',
    ],
    part_name: [
      'description',
      'part description',
      'item description',
      'sales description',
      'part name',
      'item name',
      'name',
    ],
    item_sort: ['kind', 'type', 'item type'],
    // Never "cost", which is what the company pays.
    price: [
      'price',
      'sell price',
      'selling price',
      'sales price',
      'sell',
      'unit price',
      'price each',
      'list price',
      'rate',
      'hourly rate',
      'list',
    ].flatMap((header) => [header, `${header} usd`]),
    is_taxable: ['taxable', 'tax', 'taxed', 'tax code'],
    customer_name: JOB.customer_name,
    contract_name: ['contract', 'contract name'],
  },
};

const OTHER_NUMBER = /\b(w\W?o|work order|ticket|job|project)\W*(#|no|num|number|id|ref)?\W*$/i;

/** A vague header means its field only if no unrecognised one, like these, may mean it instead. */
const RIVALS = new Map([
  ['date', /\b(due|deadline|needed|required|promised|target|sched\w*)\b/i],
  ['number', OTHER_NUMBER],
  ['no', OTHER_NUMBER],
]);

/** The number comes first. */
export const REQUIRED: Record<ImportKind, [EntryField, EntryField]> = {
  tickets: ['ticket_number', 'title'],
  jobs: ['job_number', 'job_name'],
  cranes: ['unit_number', 'customer_name'],
  prices: ['part_number', 'price'],
};

/** What a ticket can hold only by way of its job. */
export const JOB_DETAILS = fieldsOf('jobs').slice(1);

/** What only a list of cranes has. */
export const CRANE_DETAILS: EntryField[] = [
  'crane_type',
  'make',
  'model',
  'serial_number',
  'capacity',
  'span',
  'service_class',
  'bay',
];

/** Any text or choice can be imported. Another kind of field needs spellings, and code to read it. */
export function fieldsOf(kind: ImportKind): EntryField[] {
  if (kind === 'cranes' || kind === 'prices') return Object.keys(SPELLINGS[kind]) as EntryField[];
  const fields = { ...(kind === 'tickets' && ticketsTable.fields), ...jobsTable.fields };
  return Object.entries<Field>(fields)
    .filter(([name, field]) => name in SPELLINGS[kind] || 'typed' in field || field.spellings)
    .map(([name]) => name as EntryField);
}

/** A technician may be named in several ways, and a description be made of several columns. */
export function takesSeveralColumns(field: EntryField): boolean {
  return field === 'assigned_to' || field === 'description';
}

export interface Meaning {
  field: EntryField;
  /** Lower for a better spelling. */
  rank: number;
  rival: RegExp | undefined;
}

function reduce(header: string): string {
  const words = plain(header.slice(0, 100)).replace(/[_.]/g, ' ');
  return lettersOf(words.replace(/(?<=[a-z]) *(#|no|num|nbr)\W*$/, ' number'));
}

function meaningsOf(kind: ImportKind): Map<string, Meaning> {
  return new Map(
    fieldsOf(kind).flatMap((field) =>
      (SPELLINGS[kind][field] ?? [FIELD_LABELS[field]]).map((spelling, rank): [string, Meaning] => [
        reduce(spelling),
        { field, rank, rival: RIVALS.get(spelling) },
      ]),
    ),
  );
}

const MEANINGS = {
  tickets: meaningsOf('tickets'),
  jobs: meaningsOf('jobs'),
  cranes: meaningsOf('cranes'),
  prices: meaningsOf('prices'),
};

export function meaningOf(header: string, kind: ImportKind): Meaning | undefined {
  return MEANINGS[kind].get(reduce(header));
}
