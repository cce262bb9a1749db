export const FIELD_KINDS = [
  'text',
  'text-multi-line',
  'numeric',
  'date',
  'timestamp',
  'checkbox',
  'file',
] as const;
export type FieldKind = (typeof FIELD_KINDS)[number];

export interface FieldDefinition {
  label: string;
  kind: FieldKind;
  /** Other labels that companies give it. */
  also?: readonly string[];
  /** The app cannot do without it. */
  needed?: true;
  unique?: true;
  /** The table whose key it holds. */
  refersTo?: string;
}

export const BUILT_IN_FIELDS = {
  created: 1,
  modified: 2,
  recordId: 3,
  owner: 4,
  modifiedBy: 5,
} as const;

function field<const Rest extends Partial<FieldDefinition> = Record<never, never>>(
  label: string,
  kind: FieldKind,
  also: string[] = [],
  rest = {} as Rest,
): Pick<FieldDefinition, 'label' | 'kind' | 'also'> & NoInfer<Rest> {
  return { label, kind, also, ...rest };
}

const NEEDED = { needed: true } as const;
const PORTAL_KEY = field('Portal Key', 'text', [], { ...NEEDED, unique: true });
const ACTIVE = field('Active', 'checkbox', ['Is Active', 'Enabled']);
const EMPLOYEE_ID = ['Employee Number', 'Employee #', 'Emp #', 'Tech ID', 'Technician ID', 'Badge'];
const JOB = field('Related Job', 'numeric', ['Job', 'Job #', 'Job Number', 'Related Project'], {
  refersTo: 'jobs',
});
const TEMPLATE = field(
  'Related Template',
  'numeric',
  ['Template', 'Template ID', 'Related Form Template'],
  { ...NEEDED, refersTo: 'templates' },
);

/** The tables and fields that the app uses. The mapping says which ids they have in a company's app. */
export const QUICKBASE_TABLES = {
  employees: {
    employeeId: field('Employee ID', 'text', EMPLOYEE_ID, NEEDED),
    name: field('Name', 'text', ['Full Name', 'Employee Name']),
    email: field('Email', 'text', ['Email Address', 'Work Email']),
    active: ACTIVE,
  },
  jobs: {
    number: field('Job Number', 'text', ['Job #', 'Job No', 'Project Number', 'Project #'], NEEDED),
    name: field('Job Name', 'text', ['Name', 'Project Name']),
    customer: field('Customer Name', 'text', ['Customer', 'Client', 'Client Name', 'Account']),
    siteLocation: field('Site Location', 'text', ['Site Address', 'Address', 'Location']),
    status: field('Job Status', 'text', ['Status', 'Project Status']),
    type: field('Job Type', 'text', ['Type', 'Project Type']),
    unitsAssigned: field('Units Assigned', 'text', ['Units']),
    key: PORTAL_KEY,
  },
  equipment: {
    unitNumber: field(
      'Unit Number',
      'text',
      ['Unit', 'Unit #', 'Asset Number', 'Asset #', 'Asset Tag'],
      NEEDED,
    ),
    name: field('Name', 'text', ['Description', 'Equipment Name']),
    kind: field('Kind', 'text', ['Type', 'Category', 'Equipment Type']),
    serialNumber: field('Serial Number', 'text', ['Serial', 'Serial #', 'VIN']),
    active: ACTIVE,
  },
  assignments: {
    number: field(
      'Ticket Number',
      'text',
      [
        'Ticket #',
        'Ticket No',
        'Work Order',
        'Work Order #',
        'Work Order Number',
        'WO #',
        'WO Number',
      ],
      NEEDED,
    ),
    title: field('Title', 'text', ['Summary', 'Subject', 'Task']),
    description: field('Description', 'text-multi-line', ['Details', 'Scope of Work', 'Scope']),
    priority: field('Priority', 'text', ['Urgency']),
    status: field('Status', 'text', ['Stage', 'WO Status', 'Ticket Status'], NEEDED),
    siteName: field('Site Name', 'text', ['Site', 'Location']),
    equipmentName: field('Equipment Name', 'text', ['Equipment', 'Crane']),
    dueDate: field('Due Date', 'date', ['Due', 'Date Due', 'Scheduled Date', 'Service Date']),
    employeeId: field('Employee ID', 'text', [...EMPLOYEE_ID, 'Related Employee'], NEEDED),
    job: JOB,
    key: PORTAL_KEY,
  },
  templates: {
    name: field('Name', 'text', ['Template Name', 'Form Name', 'Title'], NEEDED),
    version: field('Version', 'text', ['Revision', 'Rev']),
    active: ACTIVE,
  },
  templateLines: {
    template: TEMPLATE,
    label: field('Label', 'text', ['Question', 'Field Label'], NEEDED),
    type: field('Type', 'text', ['Field Type', 'Answer Type']),
    required: field('Required', 'checkbox', ['Is Required', 'Mandatory']),
    helpText: field('Help Text', 'text', ['Help', 'Hint']),
    order: field('Display Order', 'numeric', ['Order', 'Sort Order', 'Sequence']),
    defaultValue: field('Default Value', 'text', ['Default', 'Choices']),
    relatedTable: field('Related Table', 'text'),
    relatedKeyField: field('Related Key Field', 'numeric'),
    relatedDisplayField: field('Related Display Field', 'numeric'),
    active: ACTIVE,
  },
  submissionHeaders: {
    userId: field('User ID', 'text', [], NEEDED),
    template: TEMPLATE,
    templateName: field('Template Name', 'text', ['Form Name'], NEEDED),
    job: JOB,
    submittedAt: field('Submitted', 'timestamp', ['Submitted At', 'Date Submitted'], NEEDED),
    ticket: field('Related Assignment', 'numeric', ['Related Ticket', 'Related Work Order'], {
      refersTo: 'assignments',
    }),
    equipment: field('Related Equipment', 'numeric', ['Related Unit'], { refersTo: 'equipment' }),
    key: PORTAL_KEY,
    authorName: field('Submitted By', 'text', ['Technician', 'Employee Name']),
    employeeId: field('Employee ID', 'text', EMPLOYEE_ID),
  },
  submissionLines: {
    userId: field('User ID', 'text', [], NEEDED),
    value: field('Answer', 'text-multi-line', ['Value', 'Response'], NEEDED),
    header: field('Related Submission', 'numeric', ['Related Form Submission'], {
      ...NEEDED,
      refersTo: 'submissionHeaders',
    }),
    templateName: field('Template Name', 'text', ['Form Name']),
    order: field('Order', 'numeric', ['Display Order', 'Sequence'], NEEDED),
    label: field('Field Label', 'text', ['Label', 'Question'], NEEDED),
    file: field('File', 'file', ['Attachment', 'Photo'], NEEDED),
    key: PORTAL_KEY,
  },
} as const satisfies Record<string, Record<string, FieldDefinition>>;

export type TableName = keyof typeof QUICKBASE_TABLES;
export type FieldName<Table extends TableName> = keyof (typeof QUICKBASE_TABLES)[Table] & string;

export const TABLE_NAMES = Object.keys(QUICKBASE_TABLES) as TableName[];

/** The names that tables are given when they are created. */
export const TABLE_LABELS: Record<TableName, string> = {
  employees: 'Employees',
  jobs: 'Jobs',
  equipment: 'Equipment',
  assignments: 'Assignments',
  templates: 'Form Templates',
  templateLines: 'Form Template Lines',
  submissionHeaders: 'Form Submissions',
  submissionLines: 'Form Submission Lines',
};

export const OTHER_TABLE_LABELS: Record<TableName, string[]> = {
  employees: ['Staff', 'Technicians', 'Techs', 'Personnel'],
  jobs: ['Projects'],
  equipment: ['Assets', 'Units', 'Fleet'],
  assignments: ['Work Orders', 'Tickets', 'Service Tickets', 'Service Calls'],
  templates: ['Templates', 'Forms'],
  templateLines: ['Template Lines', 'Questions', 'Form Questions'],
  submissionHeaders: ['Submissions', 'Submission Headers'],
  submissionLines: ['Submission Lines', 'Answers', 'Form Answers'],
};

/** Which way a table's records go: into the app, out of it, or both. */
export const DIRECTIONS: Record<TableName, 'in' | 'out' | 'both'> = {
  employees: 'in',
  jobs: 'both',
  equipment: 'in',
  assignments: 'both',
  templates: 'in',
  templateLines: 'in',
  submissionHeaders: 'out',
  submissionLines: 'out',
};

export function definitionsOf(table: TableName): [string, FieldDefinition][] {
  return Object.entries<FieldDefinition>(QUICKBASE_TABLES[table]);
}

export function forEachTable<Value>(
  valueOf: (table: TableName) => Value,
): Record<TableName, Value> {
  const entries = TABLE_NAMES.map((table) => [table, valueOf(table)]);
  return Object.fromEntries(entries) as Record<TableName, Value>;
}
