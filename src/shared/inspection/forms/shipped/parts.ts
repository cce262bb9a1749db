// The questions that the crane templates share. Questions with the same key share one history.
import type { DefinedQuestion, Section } from '../definition.ts';
import type { FieldType } from '../field-types.ts';
import { LIMITS } from './limits.ts';

export function question(
  key: string,
  label: string,
  type: FieldType,
  more: Partial<DefinedQuestion> = {},
): DefinedQuestion {
  return { key, label, type, is_required: true, ...more };
}

export function check(
  key: string,
  label: string,
  help_text: string,
  more: Partial<DefinedQuestion> = {},
): DefinedQuestion {
  return question(key, label, 'condition', { help_text, ...more });
}

export const SAFETY = { severity: 'safety' } as const;
export const TRAVELING = ['bridge', 'underhung', 'gantry'];

export const REPLACE_HOOK = { ...SAFETY, recommendation: 'Replace the hook before the next lift.' };
const REPLACE_ROPE = { ...SAFETY, recommendation: 'Replace the rope before the next lift.' };
const ON_ROPE = { when: { key: 'medium', is: ['Wire rope'] } };
const ON_CHAIN = { when: { key: 'medium', is: ['Chain'] } };

export const OPERATION = [
  check(
    'controls',
    'Controls',
    'Each button or lever moves the way that it is marked, and returns to off.',
  ),
  check(
    'stop',
    'Emergency stop and disconnect',
    'Each cuts all motion. The disconnect is marked and in reach.',
    SAFETY,
  ),
  check(
    'travel',
    'Travel and slewing',
    'Runs its full range with no binding, skewing or unusual noise, and stops when released.',
  ),
  check('warning', 'Warning devices', 'The horn, bell or light works, where one is fitted.'),
  check('lines', 'Air and hydraulic lines', 'No leak or damage in lines, tanks, valves or pumps.'),
  check(
    'markings',
    'Capacity markings',
    'The rated load can be read from the floor, on the crane and on each hoist.',
  ),
];

export const HOISTING = [
  check('hoist_brake', 'Hoist brake', 'Stops and holds with no drift.', SAFETY),
  check(
    'upper_limit',
    'Upper limit switch',
    'Inch the empty block into it. It stops the block short of the drum.',
    SAFETY,
  ),
  check(
    'mechanism',
    'Hoisting mechanism',
    'Raises and lowers smoothly. No wear, leak or loose part that shows from outside.',
  ),
];

export const HOOK = [
  question('hook_id', 'Hook identifier', 'text', {
    role: 'hook_id',
    help_text: "For a new hook, first tap New Hook on the crane's page.",
  }),
  check(
    'hook',
    'Hook',
    'No crack, gouge, bend, twist or weld. The latch closes, and the swivel turns.',
    {
      ...SAFETY,
      ...LIMITS.hook,
      component: 'hook',
    },
  ),
  question('hook_throat', 'Hook throat opening', 'reading', {
    ...REPLACE_HOOK,
    help_text: 'Between the punch marks, or at the narrowest point.',
    unit: 'in',
    baseline: 'hook_throat',
    ...LIMITS.hook_throat,
  }),
];

export const ROPE_OR_CHAIN = [
  question('medium', 'Rope or chain', 'multiple_choice', {
    role: 'medium',
    default_value: 'Wire rope, Chain',
    medium_choices: { rope: 'Wire rope', chain: 'Chain' },
  }),
  question('rope_id', 'Rope or chain identifier', 'text', {
    role: 'rope_id',
    help_text: "For a new one, first tap New Rope on the crane's page.",
  }),
  check(
    'rope',
    'Wire rope',
    'Over its working length: no kink, crush, birdcage, corrosion or heat damage.',
    { ...ON_ROPE, ...SAFETY, ...LIMITS.rope, component: 'rope_or_chain' },
  ),
  check(
    'reeving',
    'Reeving and end connections',
    'Reeved as the maker shows, seated in its grooves, and sound at both ends.',
    { ...ON_ROPE, ...SAFETY },
  ),
  question('rope_diameter', 'Rope diameter', 'reading', {
    ...ON_ROPE,
    ...REPLACE_ROPE,
    help_text: 'Across the crowns, where it is most worn.',
    unit: 'in',
    baseline: 'rope_diameter',
    ...LIMITS.rope_diameter,
  }),
  question('broken_in_lay', 'Broken wires in one lay', 'reading', {
    ...ON_ROPE,
    ...REPLACE_ROPE,
    help_text: 'In the worst lay.',
    component: 'rope_or_chain',
    ...LIMITS.broken_in_lay,
  }),
  question('broken_in_strand', 'Broken wires in one strand of a lay', 'reading', {
    ...ON_ROPE,
    ...REPLACE_ROPE,
    component: 'rope_or_chain',
    ...LIMITS.broken_in_strand,
  }),
  check(
    'chain',
    'Load chain',
    'Clean and oiled. No twisted, nicked, worn or pitted link. Sound at both ends.',
    { ...ON_CHAIN, ...SAFETY, ...LIMITS.chain, component: 'rope_or_chain' },
  ),
  question('chain_length', 'Length of 11 links', 'reading', {
    ...ON_CHAIN,
    ...SAFETY,
    help_text: "Under light load, where it is most worn. The maker's own limit comes first.",
    unit: 'in',
    baseline: 'chain_length',
    ...LIMITS.chain_length,
    recommendation: 'Replace the chain before the next lift, and look at the sprocket.',
  }),
];

export const SIGN_OFF: Section = {
  title: 'Sign-off',
  questions: [
    check('other', 'Anything else', 'For a fault that no check above covers.', {
      is_required: false,
    }),
    question('remarks', 'Remarks', 'long_text', {
      is_required: false,
      help_text: 'The customer reads these.',
    }),
    question('date', 'Date inspected', 'date', { role: 'form_date', default_value: 'today' }),
    question('inspector', 'Inspector', 'text', { role: 'inspector' }),
    question('signature', 'Inspector signature', 'signature'),
  ],
};
