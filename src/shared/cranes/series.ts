// Each reading of a crane over time, and how a chart of it is laid out.
import Fraction from 'fraction.js';
import type { Hoist } from '../equipment/tables.ts';
import { failedBound, thresholdsOf } from '../forms/bounds.ts';
import type { Inspection, TakenReading } from '../inspections/tables.ts';

interface Measurement extends TakenReading {
  date: string;
  is_failed: boolean;
}

export interface Series {
  id: string;
  title: string;
  unit: string;
  /** Oldest first. */
  points: Measurement[];
}

export function seriesOf(inspections: readonly Inspection[], hoists: readonly Hoist[]): Series[] {
  const hoistOf = (id: string | null): Hoist | undefined => {
    const named = hoists.find((hoist) => hoist.id === id);
    return named?.merged_into ? hoistOf(named.merged_into) : named;
  };
  const points = inspections
    .filter(({ is_amended }) => !is_amended)
    .toReversed()
    .flatMap(({ inspected_on, readings }) =>
      readings.map((reading) => ({
        ...reading,
        hoist_id: hoistOf(reading.hoist_id)?.id ?? reading.hoist_id,
        date: inspected_on,
        is_failed: failedBound(reading.value, reading) !== null,
      })),
    );
  return [...Map.groupBy(points, ({ hoist_id, key, unit }) => `${hoist_id} ${key} ${unit}`)].map(
    ([id, ofSeries]) => {
      const { label = '', unit = '', hoist_id = null } = ofSeries.at(-1) ?? {};
      return {
        id,
        unit,
        title: [hoistOf(hoist_id)?.name, label].filter(Boolean).join(': '),
        points: ofSeries,
      };
    },
  );
}

export interface Spot {
  x: number;
  y: number;
}

/** In shares of the plot, from its top left. */
export interface Chart {
  /** One for each hook or rope, so that no line joins an old part to its replacement. */
  lines: Spot[][];
  marks: (Spot & { is_failed: boolean })[];
  limits: { from: number; to: number; y: number }[];
  highest: string;
  lowest: string;
}

export function chartOf({ points }: Series): Chart {
  const valueOf = ({ value }: Measurement): number => new Fraction(value).valueOf();
  const limitOf = (point: Measurement): number | undefined =>
    thresholdsOf(point)[0]?.value.valueOf();
  const heights = points.flatMap((point) => [valueOf(point), limitOf(point) ?? valueOf(point)]);
  const days = points.map(({ date }) => Date.parse(date));
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const shareOf = (value: number, least: number, most: number): number =>
    most === least ? 0.5 : (value - least) / (most - least);
  const xOf = ({ date }: Measurement): number =>
    shareOf(Date.parse(date), Math.min(...days), Math.max(...days));
  const yOf = (height: number): number => 1 - shareOf(height, low, high);
  const spotOf = (point: Measurement): Spot => ({ x: xOf(point), y: yOf(valueOf(point)) });

  return {
    lines: [...Map.groupBy(points, ({ part }) => part).values()].map((ofPart) =>
      ofPart.map(spotOf),
    ),
    marks: points.map((point) => ({ ...spotOf(point), is_failed: point.is_failed })),
    limits: stepsOf(points.map((point) => ({ x: xOf(point), limit: limitOf(point) }))).map(
      (step) => ({ ...step, y: yOf(step.y) }),
    ),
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
