// Demo data. The forms follow the US rules named in them, but make nobody compliant by themselves.
import type { Mapping } from '#shared/office/quickbase/mapping.ts';
import type { NamedValues } from '#shared/office/quickbase/records.ts';

type Line = NamedValues<'templateLines'>;

interface DemoTemplate {
  name: string;
  version: string;
  active: boolean;
  lines: Line[];
}

function required(label: string, type: string, more: Line = {}): Line {
  return { label, type, required: true, ...more };
}

function optional(label: string, type: string, more: Line = {}): Line {
  return { label, type, required: false, ...more };
}

function checks(parts: string[]): Line[] {
  return parts.map((part) => required(part, 'Satisfactory/Unsatisfactory/N/A'));
}

const JSA_LINES = [
  required('Date', 'Date', { defaultValue: 'today' }),
  required('Type of work', 'Multiple Choice', {
    defaultValue: 'Inspection, Repair, Installation, Load test',
  }),
  required('Job steps', 'Long Text', { helpText: 'Each step, in the order you will do it.' }),
  required('Hazards', 'Long Text', { helpText: 'What could hurt someone at each step.' }),
  required('Controls', 'Long Text', { helpText: 'What you will do about each hazard.' }),
  required('Lockout/tagout applied', 'Yes/No'),
  required('Fall protection needed', 'Yes/No'),
  optional('Site contact', 'Text', { helpText: 'Who to call in an emergency.' }),
  required('Technician signature', 'Signature'),
];

// The eleven parts of 49 CFR 396.11.
const VEHICLE_PARTS = [
  'Service brakes',
  'Parking brake',
  'Steering',
  'Lights and reflectors',
  'Tires',
  'Horn',
  'Windshield wipers',
  'Mirrors',
  'Coupling devices',
  'Wheels and rims',
  'Emergency equipment',
];

/** In record id order: the JSA must be record 2, the DVIR 4 and the crane inspection 5. */
export function demoTemplates(mapping: Mapping): DemoTemplate[] {
  const { id, fields } = mapping.tables.equipment;
  const unit = (kind: string): Line =>
    required(kind, 'Relationship', {
      relatedTable: id,
      relatedKeyField: fields.unitNumber,
      relatedDisplayField: fields.name,
      defaultValue: kind,
    });

  return [
    { name: 'Job Safety Analysis (retired)', version: '1.0', active: false, lines: [] },
    { name: 'Job Safety Analysis (JSA)', version: '2.1', active: true, lines: JSA_LINES },
    { name: 'Vehicle Checklist (retired)', version: '1.0', active: false, lines: [] },
    {
      name: 'Driver Vehicle Inspection Report (DVIR)',
      version: '1.3',
      active: true,
      lines: [
        unit('Truck'),
        required('Date', 'Date', { defaultValue: 'today' }),
        optional('Odometer', 'Number', { helpText: 'In miles.' }),
        ...checks(VEHICLE_PARTS),
        optional('Remarks', 'Long Text'),
        required('Driver signature', 'Signature'),
      ],
    },
    {
      // After 29 CFR 1910.179(j) and (m), and 1926.1412.
      name: 'Monthly Crane Inspection',
      version: '',
      active: true,
      lines: [
        unit('Crane'),
        required('Inspected at', 'Date/Time', { defaultValue: 'now' }),
        required('Hook identifier', 'Text', { helpText: 'The serial number stamped on the hook.' }),
        required('Rope or chain identifier', 'Text'),
        ...checks(['Hook', 'Hoist chain', 'Wire rope', 'Brakes', 'Limit switches', 'Controls']),
        optional('Site address', 'Address'),
        optional('Position', 'Coordinates'),
        optional('Photo of the hook', 'File'),
        optional('Remarks', 'Long Text'),
        required('Inspector name', 'Text'),
        required('Inspector signature', 'Signature'),
      ],
    },
  ];
}
