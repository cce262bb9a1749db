// For a company that has no JSA or DVIR in QuickBase. The DVIR's parts follow 49 CFR 396.11(a).
import type { Definition } from '../definition.ts';
import { question } from './parts.ts';

const HAZARDS = {
  energy: ['Electricity or stored energy', 'How it is locked out and proved dead'],
  height: ['Work at height', 'Lift, anchor points and harness'],
  loads: ['Other cranes, traffic or loads overhead', 'Rail stops, barriers and who keeps watch'],
  heat: ['Hot work, heat or fumes', 'Permit, fire watch and ventilation'],
};

export const JSA: Definition = {
  format: 3,
  purpose: null,
  sections: [
    {
      title: 'The work',
      questions: [
        question('date', 'Date', 'date', { role: 'form_date' }),
        question('task', 'What you will do', 'long_text'),
      ],
    },
    {
      title: 'Hazards',
      questions: [
        ...Object.entries(HAZARDS).flatMap(([key, [hazard = '', control = '']]) => [
          question(key, hazard, 'yes_no'),
          question(`${key}_control`, control, 'long_text', { when: { key, is: ['Yes'] } }),
        ]),
        question('other', 'Any other hazard, and its control', 'long_text', { is_required: false }),
      ],
    },
    {
      title: 'Sign-off',
      questions: [
        question('emergency', 'Whom to call, and where to meet', 'text'),
        question('signature', 'Signature', 'signature'),
      ],
    },
  ],
};

const PARTS = {
  brakes: 'Service brakes',
  parking: 'Parking brake',
  steering: 'Steering',
  lights: 'Lights and reflectors',
  tires: 'Tires',
  horn: 'Horn',
  wipers: 'Windshield wipers',
  mirrors: 'Mirrors',
  coupling: 'Coupling devices',
  wheels: 'Wheels and rims',
  emergency: 'Emergency equipment',
};

export const DVIR: Definition = {
  format: 3,
  purpose: null,
  sections: [
    {
      title: 'Vehicle',
      questions: [
        question('date', 'Date', 'date', { role: 'form_date' }),
        question('truck', 'Truck', 'relationship', { role: 'unit', default_value: 'Truck' }),
        question('odometer', 'Odometer', 'number', { is_required: false }),
      ],
    },
    {
      title: 'Parts',
      questions: Object.entries(PARTS).map(([key, label]) => question(key, label, 'condition')),
    },
    { title: 'Sign-off', questions: [question('signature', "Driver's signature", 'signature')] },
  ],
};
