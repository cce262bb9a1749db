const FIRST_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 30 * 60_000;

/** The pause before something that keeps failing is tried again. It doubles with each failure. */
export class GrowingWait {
  private failedAt = 0;
  private waitMs = 0;

  isOver(now: Date): boolean {
    // The distance, not the order: a clock that is set back must not put this off for good.
    return Math.abs(now.getTime() - this.failedAt) >= this.waitMs;
  }

  noteFailure(now: Date): void {
    this.failedAt = now.getTime();
    this.waitMs = Math.min(this.waitMs * 2 || FIRST_WAIT_MS, LONGEST_WAIT_MS);
  }

  reset(): void {
    this.waitMs = 0;
  }
}
