// Most prices are money. The tax rate, the minimum and the regular hours are dated and scoped like prices, but are not.
import { format, isValid, parse } from 'date-fns';
import {
  formatMoney,
  PER,
  plainMoney,
  plainRate,
  readHours,
  readMoney,
  readRate,
  type Reading,
} from '../../platform/money.ts';
import { DAY_END, DAY_START, MINIMUM, TAX } from './items.ts';

interface Measure {
  /** Of the box in which it is typed. */
  label: string;
  read: (typed: string) => Reading;
  asTyped: (price: number) => string;
  describe: (price: number) => string;
}

const CLOCK_FORMATS = ['h:mma', 'ha', 'H:mm'];
/** Any day on which no clock changes. */
const SOME_DAY = new Date(2001, 0, 1);

function readClock(typed: string): Reading {
  const times = CLOCK_FORMATS.map((pattern) =>
    parse(typed.replace(/[\s.]/g, ''), pattern, SOME_DAY),
  );
  const time = times.find(isValid);
  return time
    ? { value: time.getHours() * PER.minutes + time.getMinutes() }
    : { problem: `"${typed.trim()}" must be a time of day, such as 7:00 AM or 16:30.` };
}

function formatClock(minutes: number): string {
  return format(new Date(2001, 0, 1, 0, minutes), 'h:mm a');
}

function plainHours(minutes: number): string {
  return String(minutes / PER.minutes);
}

const MONEY: Measure = {
  label: 'Price',
  read: readMoney,
  asTyped: plainMoney,
  describe: formatMoney,
};
const CLOCK: Measure = {
  label: 'Time of Day',
  read: readClock,
  asTyped: formatClock,
  describe: formatClock,
};

const MEASURES: Record<string, Measure> = {
  [TAX]: {
    label: 'Percent',
    read: readRate,
    asTyped: plainRate,
    describe: (rate) => `${plainRate(rate)}%`,
  },
  [MINIMUM]: {
    label: 'Hours for Each Technician',
    read: readHours,
    asTyped: plainHours,
    describe: (minutes) => `${plainHours(minutes)} h`,
  },
  [DAY_START]: CLOCK,
  [DAY_END]: CLOCK,
};

export function measureOf(item: string): Measure {
  return MEASURES[item] ?? MONEY;
}

export function isMoney(item: string): boolean {
  return measureOf(item) === MONEY;
}
