// Tells a signature from a tap or a scroll. The signature pad and the core check the same image.

export interface Picture {
  width: number;
  height: number;
  /** Red, green, blue and alpha for each pixel, row by row. */
  data: ArrayLike<number>;
}

export interface Point {
  x: number;
  y: number;
}

/** As fractions of the pad's area, width and height. Initials are enough to pass all three. */
const LEAST_INK = 0.001;
const LEAST_WIDTH = 0.05;
const LEAST_BEND = 0.06;

/** A thumb's swipe curves, but is much taller than it is wide. */
const STEEP = 2.5;
/** How far past the edge, as a share of the pad's height, the tail of a letter may go. */
const OVERSHOOT = 0.15;

export function isSignature(picture: Picture): boolean {
  const { width, height } = picture;
  const ink = inkOf(picture);
  if (ink.length < LEAST_INK * width * height) return false;
  if (new Set(ink.map(({ x }) => x)).size < LEAST_WIDTH * width) return false;
  return !isSteep(ink) && bendOf(ink) >= LEAST_BEND * height;
}

/** True for a stroke that runs straight up or down without turning back, as a scroll does. */
export function isSwipe(stroke: readonly Point[]): boolean {
  const heights = stroke.map(({ y }) => y);
  const travelled = Math.abs((heights.at(-1) ?? 0) - (heights[0] ?? 0));
  return isSteep(stroke) && travelled >= 0.9 * spanOf(heights);
}

/** A swipe that starts on the pad and runs well off it was meant for the page. */
export function isScroll(stroke: readonly Point[], padHeight: number): boolean {
  const end = stroke.at(-1)?.y ?? 0;
  return isSwipe(stroke) && (end < -OVERSHOOT * padHeight || end > (1 + OVERSHOOT) * padHeight);
}

function isSteep(points: readonly Point[]): boolean {
  return spanOf(points.map(({ y }) => y)) >= STEEP * spanOf(points.map(({ x }) => x));
}

function inkOf({ width, height, data }: Picture): Point[] {
  const ink: Point[] = [];
  for (let pixel = 0; pixel < width * height; pixel++) {
    const isDark = (data[pixel * 4] ?? 255) < 128 && (data[pixel * 4 + 3] ?? 0) >= 128;
    if (isDark) ink.push({ x: pixel % width, y: Math.floor(pixel / width) });
  }
  return ink;
}

/** How far the ink strays to both sides of the straight line that fits it best. */
function bendOf(ink: readonly Point[]): number {
  const mean = (of: (point: Point) => number): number =>
    ink.reduce((sum, point) => sum + of(point), 0) / ink.length;
  const middle = { x: mean(({ x }) => x), y: mean(({ y }) => y) };
  const covariance = mean(({ x, y }) => (x - middle.x) * (y - middle.y));
  const elongation = mean(({ x, y }) => (x - middle.x) ** 2 - (y - middle.y) ** 2);
  const slope = Math.atan2(2 * covariance, elongation) / 2;
  return spanOf(ink.map(({ x, y }) => y * Math.cos(slope) - x * Math.sin(slope)));
}

function spanOf(values: readonly number[]): number {
  const most = values.reduce((left, right) => Math.max(left, right), -Infinity);
  return most - values.reduce((left, right) => Math.min(left, right), Infinity);
}
