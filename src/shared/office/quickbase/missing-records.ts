const ALWAYS_LARGE = 10;
const NEVER_LARGE = 2;
const LARGE_SHARE = 0.25;

/** To QuickBase's API, records that are hidden from the token look just like deleted ones. */
export function isLargeDisappearance(missing: number, known: number): boolean {
  if (missing > 0 && missing === known) return true;
  return missing >= ALWAYS_LARGE || (missing > NEVER_LARGE && missing > known * LARGE_SHARE);
}
