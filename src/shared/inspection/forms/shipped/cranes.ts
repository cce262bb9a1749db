// Based on 29 CFR 1910.179(j), (k) and (m). The limits are defaults that a company can edit.
import type { Definition } from '../definition.ts';
import { LIMITS } from './limits.ts';
import {
  check,
  HOISTING,
  HOOK,
  OPERATION,
  question,
  REPLACE_HOOK,
  ROPE_OR_CHAIN,
  SAFETY,
  SIGN_OFF,
  TRAVELING,
} from './parts.ts';

export const FREQUENT: Definition = {
  format: 3,
  purpose: 'frequent',
  sections: [
    { title: 'Operation', questions: OPERATION },
    { title: 'Hoisting and hook', for_each_hoist: true, questions: [...HOISTING, ...HOOK] },
    { title: 'Rope or chain', for_each_hoist: true, questions: ROPE_OR_CHAIN },
    SIGN_OFF,
  ],
};

export const PERIODIC: Definition = {
  format: 3,
  purpose: 'periodic',
  sections: [
    { title: 'Operation', questions: OPERATION },
    {
      title: 'Structure',
      questions: [
        check(
          'members',
          'Girders, beams and supports',
          'No crack, bend or corrosion in a member or a weld.',
          { ...SAFETY, ...LIMITS.members },
        ),
        check('fasteners', 'Bolts and rivets', 'None loose, missing or sheared.'),
        check(
          'stops',
          'End stops and bumpers',
          'In place and tight at each end of travel.',
          SAFETY,
        ),
        check(
          'trolley',
          'Trolley',
          'Frame, wheels and drop lugs are sound, and the flanges unworn.',
        ),
      ],
    },
    {
      title: 'Bridge and runway',
      crane_types: TRAVELING,
      questions: [
        check('runway', 'Runway rails', 'Straight and level, with tight clips and joints.'),
        check(
          'end_trucks',
          'End trucks and wheels',
          'No flat spot, worn flange or noisy bearing. Rail sweeps are in place.',
        ),
        check(
          'travel_brakes',
          'Travel brakes',
          'Linings, discs and springs are within the limits of their maker.',
        ),
        check('walkways', 'Walkways, ladders and guards', 'Sound, clear and fastened.'),
      ],
    },
    {
      title: 'Jib',
      crane_types: ['jib'],
      questions: [
        check(
          'anchors',
          'Anchors and mounting',
          'Every bolt is tight, and the footing or column uncracked.',
          SAFETY,
        ),
        check('pivot', 'Pivot and tie rod', 'No play or binding. The boom stays where it is left.'),
      ],
    },
    {
      title: 'Power and electrical',
      questions: [
        check('motors', 'Motors or power plant', 'No overheating, sparking or unusual noise.'),
        check(
          'contactors',
          'Contactors and switches',
          'No pitted contact, loose terminal or burnt coil.',
        ),
        check(
          'conductors',
          'Conductors, collectors and festoon',
          'Insulated, aligned and unworn. The pendant hangs by its strain relief.',
        ),
        check(
          'indicators',
          'Load and other indicators',
          'Read true over their range, where they are fitted.',
        ),
      ],
    },
    {
      title: 'Machinery',
      for_each_hoist: true,
      questions: [
        ...HOISTING,
        check(
          'brake_parts',
          'Brake parts',
          "Linings, pawls and ratchets are within the maker's limits.",
          SAFETY,
        ),
        check('sheaves', 'Sheaves, drum and sprockets', 'No crack, worn groove or broken flange.'),
        check(
          'gearing',
          'Pins, bearings, shafts and gears',
          'No wear, crack or play. The oil is clean and at its level.',
        ),
        check('chain_drives', 'Chain drives', 'No worn sprocket or stretched drive chain.'),
      ],
    },
    {
      title: 'Hook',
      for_each_hoist: true,
      questions: [
        ...HOOK,
        question('hook_saddle', 'Hook depth at the saddle', 'reading', {
          ...REPLACE_HOOK,
          unit: 'in',
          baseline: 'hook_saddle',
          ...LIMITS.hook_saddle,
        }),
        question('hook_twist', 'Hook twist', 'reading', {
          ...REPLACE_HOOK,
          help_text: 'From the plane of the unbent hook. Write 0 if none can be seen.',
          unit: '°',
          component: 'hook',
          ...LIMITS.hook_twist,
        }),
        check('hook_nut', 'Hook nut and retainer', 'Locked, with sound threads.', SAFETY),
      ],
    },
    { title: 'Rope or chain', for_each_hoist: true, questions: ROPE_OR_CHAIN },
    SIGN_OFF,
  ],
};

export const LOAD_TEST: Definition = {
  format: 3,
  purpose: 'load_test',
  sections: [
    {
      title: 'Before the test',
      questions: [
        question('test_reason', 'Reason for the test', 'multiple_choice', {
          default_value: 'New crane, Altered or repaired, Routine',
        }),
        question('test_work', 'What was altered or repaired', 'long_text', {
          when: { key: 'test_reason', is: ['Altered or repaired'] },
        }),
        question('test_weights', 'Weights or load cell used', 'text', {
          help_text: 'With the number of their certificate.',
        }),
        check(
          'test_empty',
          'Operation with no load',
          'Hoisting, lowering, travel, limit switches and safety devices all work.',
          { ...SAFETY, ...LIMITS.test_empty },
        ),
      ],
    },
    {
      title: 'Under load',
      for_each_hoist: true,
      questions: [
        question('test_load', 'Test load', 'reading', {
          ...SAFETY,
          help_text: 'With its rigging. You can write it in another unit, such as 4,000 lb.',
          baseline: 'capacity',
          ...LIMITS.test_load,
          recommendation: 'The crane was overloaded. Have it fully inspected before it is used.',
        }),
        check(
          'test_hold',
          'Lift and hold',
          'Raised just clear, the load is held by the brake with no drift.',
          SAFETY,
        ),
        check(
          'test_travel',
          'Travel under load',
          'Carried over the full range of each motion, and stopped by its brake.',
          SAFETY,
        ),
        check('test_lower', 'Lower and stop', 'Lowered under control, stopped and held.', SAFETY),
        check(
          'test_after',
          'After the test',
          'No lasting bend, crack or slip in the structure, hook, rope or chain.',
          SAFETY,
        ),
      ],
    },
    SIGN_OFF,
  ],
};
