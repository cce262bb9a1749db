// Each reading of a crane over time, and how a chart of it is laid out.
import Fraction from 'fraction.js';
import { z } from 'zod';
import type { DateRange } from '../../platform/date-range.ts';
import { convert } from '../../platform/units.ts';
import { convertBounds, thresholdsOf } from '../forms/reading-limits.ts';
import type { CraneRecord } from '../inspections/current-limits.ts';
import { judgeCrane, judgedReadingSchema, type JudgedReading } from './verdicts.ts';

export const seriesSchema = z.object({
  id: z.string(),
  title: z.string(),
  unit: z.string(),
  /** Oldest first, in the unit of the latest. */
  points: z.array(judgedReadingSchema),
});
export type Series = z.infer<typeof seriesSchema>;

/** Baselines are worked out from the whole history, even when `range` limits the readings. */
export function seriesOf(record: CraneRecord, range?: DateRange): Series[] {
  const readings = judgeCrane(record).readings.filter(
    ({ date }) => !range || (date >= range.start && date <= range.end),
  );
  const latestUnits = new Map(readings.map(({ check_key, unit }) => [check_key, unit]));
  const points = readings.map((reading) =>
    inUnit(reading, latestUnits.get(reading.check_key) ?? ''),
  );
  return [...Map.groupBy(points, ({ check_key, unit }) => `${check_key} ${unit}`)].map(
    ([id, ofSeries]) => {
      const { title = '', unit = '' } = ofSeries.at(-1) ?? {};
      return { id, title, unit, points: ofSeries };
    },
  );
}

/** The latest reading of the current part, or of an earlier part if the current one has not been measured. */
export function lastReadingOf({ points }: Series): JudgedReading | undefined {
  return points.findLast(({ is_on_crane }) => is_on_crane) ?? points.at(-1);
}

/** Unchanged if the units do not convert. */
function inUnit(reading: JudgedReading, unit: string): JudgedReading {
  const [value, bounds] = [
    convert(reading.value, reading.unit, unit),
    convertBounds(reading.bounds, reading.unit, unit),
  ];
  if (value === null || bounds === null) return reading;
  const baseline = reading.baseline && convert(reading.baseline, reading.unit, unit);
  return { ...reading, unit, value, bounds, baseline };
}

export interface Spot {
  x: number;
  y: number;
}

/** Positions are fractions of the plot's width and height, from its top left. */
export interface Chart {
  /** One for each hook or rope, so that no line joins an old part to its replacement. */
  lines: Spot[][];
  marks: (Spot & { is_failed: boolean })[];
  limits: { from: number; to: number; y: number }[];
  highest: string;
  lowest: string;
}

export function chartOf({ points }: Series): Chart {
  const valueOf = ({ value }: JudgedReading): number => new Fraction(value).valueOf();
  const limitOf = (point: JudgedReading, side: string): number | undefined =>
    thresholdsOf(point)
      .find(({ bound }) => bound.side === side)
      ?.value.valueOf();
  const heights = points.flatMap((point) => [
    valueOf(point),
    ...thresholdsOf(point).map(({ value }) => value.valueOf()),
  ]);
  const days = points.map(({ date }) => Date.parse(date));
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const shareOf = (value: number, least: number, most: number): number =>
    most === least ? 0.5 : (value - least) / (most - least);
  const xOf = ({ date }: JudgedReading): number =>
    shareOf(Date.parse(date), Math.min(...days), Math.max(...days));
  const yOf = (height: number): number => 1 - shareOf(height, low, high);
  const spotOf = (point: JudgedReading): Spot => ({ x: xOf(point), y: yOf(valueOf(point)) });

  return {
    lines: [...Map.groupBy(points, ({ part_id }) => part_id).values()].map((ofPart) =>
      ofPart.map(spotOf),
    ),
    marks: points.map((point) => ({ ...spotOf(point), is_failed: point.is_failed })),
    limits: ['min', 'max']
      .flatMap((side) =>
        stepsOf(points.map((point) => ({ x: xOf(point), limit: limitOf(point, side) }))),
      )
      .map((step) => ({ ...step, y: yOf(step.y) })),
    highest: String(Number(high.toFixed(4))),
    lowest: String(Number(low.toFixed(4))),
  };
}

/** A limit holds from its first reading until the next limit's. */
function stepsOf(points: { x: number; limit: number | undefined }[]): Chart['limits'] {
  const changes = points.filter(
    ({ limit }, index) => index === 0 || limit !== points[index - 1]?.limit,
  );
  const startOf = (index: number): number => {
    const change = changes[index];
    if (index === 0 || change === undefined) return Math.sign(index);
    return (change.x + (points[points.indexOf(change) - 1]?.x ?? 0)) / 2;
  };
  return changes.flatMap(({ limit }, index) =>
    limit === undefined ? [] : { from: startOf(index), to: startOf(index + 1), y: limit },
  );
}
