export const CRANE_TYPES = {
  bridge: ['Bridge', 'overhead', 'EOT', 'top running', 'girder'],
  underhung: ['Underhung bridge', 'underhung', 'under hung', 'under running', 'underslung'],
  gantry: ['Gantry'],
  jib: ['Jib'],
  monorail: ['Monorail', 'mono rail'],
  hoist: ['Hoist', 'chain fall', 'chainfall'],
};
export type CraneType = keyof typeof CRANE_TYPES;

export const CAPACITY_UNITS = {
  ton: ['ton', 'tons', 't', 'tn', 'short ton', 'short tons', 'us ton', 'us tons'],
  lb: ['lb', 'lbs', 'pound', 'pounds', '#'],
  tonne: ['tonne', 'tonnes', 'mt', 'metric ton', 'metric tons'],
  kg: ['kg', 'kgs', 'kilogram', 'kilograms'],
};
export type CapacityUnit = keyof typeof CAPACITY_UNITS;

export const MEDIA = {
  rope: ['Wire rope', 'rope', 'wire', 'cable'],
  chain: ['Chain', 'link chain'],
};

export const SERVICE_STATES = { active: ['Active'], idle: ['Idle'], retired: ['Retired'] };
