// Demo data. The customers, their people and their cranes are made up.
import type { Severity } from '#shared/inspection/forms/definition.ts';
import type { CraneType } from '#shared/register/equipment/spellings.ts';
import { DEMO_JOBS } from './jobs.ts';

type DemoCrane = [number: string, type: CraneType, tons: number, bay: string];

export interface DemoSite {
  job: keyof typeof DEMO_JOBS;
  name: string;
  access: string;
  /** Between two inspections. */
  months: number;
  cranes: DemoCrane[];
}

function numbered(prefix: string, type: CraneType, bay: string, capacities: number[]): DemoCrane[] {
  return capacities.map((tons, index) => [`${prefix}-${index + 1}`, type, tons, bay]);
}

/** A crane whose number begins with C-2 is QuickBase's. */
export const DEMO_SITES: DemoSite[] = [
  {
    job: 'paper',
    name: 'Kankakee mill',
    access: 'Sign in at the north gate. The roll store is free only before 10.',
    months: 1,
    cranes: [
      ...numbered('PM', 'bridge', 'Machine hall', [30, 20, 20]),
      ['C-204', 'monorail', 10, 'Roll store'],
      ...numbered('RS', 'bridge', 'Roll store', [10, 10]),
      ...numbered('J', 'jib', 'Maintenance shop', [1, 1, 2]),
      ...numbered('H', 'hoist', 'Pulper floor', [2, 2, 3]),
    ],
  },
  {
    job: 'steel',
    name: 'Gary melt shop',
    access: 'An escort meets you at gate 2. No work over a live ladle.',
    months: 3,
    cranes: [
      ['C-201', 'bridge', 40, 'Melt bay'],
      ['C-202', 'bridge', 15, 'Scrap bay'],
      ...numbered('SB', 'bridge', 'Slab yard', [25, 25, 30, 30]),
      ...numbered('MJ', 'jib', 'Mould shop', [2, 2, 3, 5]),
    ],
  },
  {
    job: 'port',
    name: 'Joliet dock',
    access: 'Life jackets within 10 feet of the water.',
    months: 3,
    cranes: [
      ['C-203', 'gantry', 50, 'Berth 1'],
      ...numbered('W', 'bridge', 'Warehouse', [10, 10, 15]),
      ...numbered('M', 'monorail', 'Shop', [1, 2]),
    ],
  },
  {
    job: 'precast',
    name: 'Aurora yard',
    access: 'Park by the batch plant.',
    months: 3,
    cranes: [
      ['C-205', 'gantry', 25, 'Yard'],
      ...numbered('CB', 'bridge', 'Casting beds', [15, 15, 20, 20]),
      ...numbered('RJ', 'jib', 'Rebar shop', [1, 1]),
    ],
  },
  {
    job: 'rail',
    name: 'Hammond wheel shop',
    access: 'Blue flag the track before you go on it.',
    months: 6,
    cranes: [
      ['C-206', 'jib', 2, 'Wheel lathe'],
      ...numbered('WS', 'bridge', 'Wheel shop', [10, 15]),
      ...numbered('DH', 'hoist', 'Drop pit', [3, 3]),
    ],
  },
];

/** By crane: a check that was found wanting so many months ago, and still is. */
export const DEMO_FAULTS: Partial<
  Record<
    string,
    {
      key: string;
      monthsAgo: number;
      severity: Severity;
      description: string;
      recommendation: string;
    }
  >
> = {
  'PM-2': {
    key: 'controls',
    monthsAgo: 3,
    severity: 'repair',
    description: 'The pendant case is cracked beside the up button.',
    recommendation: 'Replace the pendant case.',
  },
  'J-2': {
    key: 'markings',
    monthsAgo: 2,
    severity: 'monitor',
    description: 'The capacity sign on the boom is fading.',
    recommendation: 'Fit a new sign at the next visit.',
  },
  'CB-3': {
    key: 'travel',
    monthsAgo: 1,
    severity: 'repair',
    description: 'The bridge skews, and the east flanges are wearing.',
    recommendation: 'Survey the runway and align the end trucks.',
  },
  'SB-2': {
    key: 'hoist_brake',
    monthsAgo: 1,
    severity: 'safety',
    description: 'The load drifts 3 inches after the button is released.',
    recommendation: 'Reline and adjust the brake before the next lift.',
  },
};

export const WEARING_ROPE = 'PM-1';
