const FIRST_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 30 * 60_000;

/** How long to wait after this many failures in a row. */
export function waitAfter(failures: number, longestMs = LONGEST_WAIT_MS): number {
  return failures === 0 ? 0 : Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), longestMs);
}

/** The pause before something that keeps failing is tried again. It doubles with each failure. */
export class GrowingWait {
  private failedAt = 0;
  private failures = 0;

  isOver(now: Date): boolean {
    // Uses the absolute difference, so that setting the clock back cannot postpone the retry forever.
    return Math.abs(now.getTime() - this.failedAt) >= waitAfter(this.failures);
  }

  noteFailure(now: Date): void {
    this.failedAt = now.getTime();
    this.failures += 1;
  }

  reset(): void {
    this.failures = 0;
  }
}
