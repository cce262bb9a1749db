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
  unique?: true;
}

export const BUILT_IN_FIELDS = {
  created: 1,
  modified: 2,
  recordId: 3,
  owner: 4,
  modifiedBy: 5,
} as const;

const PORTAL_KEY = { label: 'Portal Key', kind: 'text', unique: true } as const;

/** The tables and fields that a realm needs. The mapping says which ids they have there. */
export const QUICKBASE_TABLES = {
  employees: {
    employeeId: { label: 'Employee ID', kind: 'text', unique: true },
    name: { label: 'Name', kind: 'text' },
    email: { label: 'Email', kind: 'text' },
    active: { label: 'Active', kind: 'checkbox' },
  },
  jobs: {
    number: { label: 'Job Number', kind: 'text' },
    name: { label: 'Job Name', kind: 'text' },
    customer: { label: 'Customer Name', kind: 'text' },
    siteLocation: { label: 'Site Location', kind: 'text' },
    status: { label: 'Job Status', kind: 'text' },
    type: { label: 'Job Type', kind: 'text' },
    unitsAssigned: { label: 'Units Assigned', kind: 'text' },
    key: PORTAL_KEY,
  },
  equipment: {
    unitNumber: { label: 'Unit Number', kind: 'text' },
    name: { label: 'Name', kind: 'text' },
    kind: { label: 'Kind', kind: 'text' },
    serialNumber: { label: 'Serial Number', kind: 'text' },
    active: { label: 'Active', kind: 'checkbox' },
  },
  assignments: {
    number: { label: 'Ticket Number', kind: 'text' },
    title: { label: 'Title', kind: 'text' },
    description: { label: 'Description', kind: 'text-multi-line' },
    priority: { label: 'Priority', kind: 'text' },
    status: { label: 'Status', kind: 'text' },
    siteName: { label: 'Site Name', kind: 'text' },
    equipmentName: { label: 'Equipment Name', kind: 'text' },
    dueDate: { label: 'Due Date', kind: 'date' },
    employeeId: { label: 'Employee ID', kind: 'text' },
    job: { label: 'Related Job', kind: 'numeric' },
    key: PORTAL_KEY,
  },
  templates: {
    name: { label: 'Name', kind: 'text' },
    version: { label: 'Version', kind: 'text' },
    active: { label: 'Active', kind: 'checkbox' },
  },
  templateLines: {
    template: { label: 'Related Template', kind: 'numeric' },
    label: { label: 'Label', kind: 'text' },
    type: { label: 'Type', kind: 'text' },
    required: { label: 'Required', kind: 'checkbox' },
    helpText: { label: 'Help Text', kind: 'text' },
    order: { label: 'Display Order', kind: 'numeric' },
    defaultValue: { label: 'Default Value', kind: 'text' },
    relatedTable: { label: 'Related Table', kind: 'text' },
    relatedKeyField: { label: 'Related Key Field', kind: 'numeric' },
    relatedDisplayField: { label: 'Related Display Field', kind: 'numeric' },
    active: { label: 'Active', kind: 'checkbox' },
  },
  submissionHeaders: {
    userId: { label: 'User ID', kind: 'text' },
    template: { label: 'Related Template', kind: 'numeric' },
    templateName: { label: 'Template Name', kind: 'text' },
    job: { label: 'Related Job', kind: 'numeric' },
    submittedAt: { label: 'Submitted', kind: 'timestamp' },
    ticket: { label: 'Related Assignment', kind: 'numeric' },
    equipment: { label: 'Related Equipment', kind: 'numeric' },
    key: PORTAL_KEY,
  },
  submissionLines: {
    userId: { label: 'User ID', kind: 'text' },
    value: { label: 'Answer', kind: 'text-multi-line' },
    header: { label: 'Related Submission', kind: 'numeric' },
    templateName: { label: 'Template Name', kind: 'text' },
    order: { label: 'Order', kind: 'numeric' },
    label: { label: 'Field Label', kind: 'text' },
    file: { label: 'File', kind: 'file' },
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
