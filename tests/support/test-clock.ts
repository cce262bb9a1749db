/** The real time plus an offset. Its timers fire only when a test moves it on. */
export class TestClock {
  /** How far this clock is ahead of the real one. */
  offsetMs = 0;
  private elapsedMs = 0;
  private readonly timers = new Set<{ dueAt: number; callback: () => void }>();
  private stoppedAt: number | null = null;

  now = () => new Date((this.stoppedAt ?? Date.now()) + this.offsetMs);

  /** For a test of exact minutes, which the turn of a real minute would spoil. */
  stop() {
    this.stoppedAt = Date.now();
  }

  setTimer = (callback: () => void, delayMs: number) => {
    const timer = { dueAt: this.elapsedMs + delayMs, callback };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  };

  setTo(instant: string | Date) {
    this.offsetMs = new Date(instant).getTime() - (this.stoppedAt ?? Date.now());
  }

  /** Fires the timers that fall due, without changing what the clock shows. */
  runTimers(ms: number) {
    this.elapsedMs += ms;
    for (const timer of [...this.timers]) {
      if (timer.dueAt <= this.elapsedMs && this.timers.delete(timer)) timer.callback();
    }
  }

  get delays() {
    return [...this.timers].map((timer) => timer.dueAt - this.elapsedMs);
  }
}
