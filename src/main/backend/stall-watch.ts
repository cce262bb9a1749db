import type { Clock } from '../platform.ts';

/** Below this, a connection is taken to have died though the link lives. In bytes per millisecond. */
const SLOWEST_UPLOAD = 1;

interface Watched {
  clock: Clock;
  /** The longest silence. */
  patienceMs: number;
  bytesToSend: number;
  /** Whether a small request of its own gets an answer. */
  isLinkAlive: () => Promise<boolean>;
}

/**
 * Gives up on a request only once it has stalled, however long it takes in all. A reply shows its
 * progress. An upload shows none, since the system's buffers swallow it whole, so while one may
 * still be going up, it is the link that is watched.
 */
export class StallWatch {
  private readonly stalled = new AbortController();
  private readonly watched: Watched;
  private cancelTimer: () => void = () => {};
  private uploadMsLeft: number;
  private waits = 0;

  constructor(watched: Watched) {
    this.watched = watched;
    this.uploadMsLeft = watched.bytesToSend / SLOWEST_UPLOAD;
    this.wait();
  }

  get signal(): AbortSignal {
    return this.stalled.signal;
  }

  /** Some of the reply has come. */
  noteProgress(): void {
    this.uploadMsLeft = 0;
    this.wait();
  }

  stop(): void {
    this.waits += 1;
    this.cancelTimer();
  }

  private wait(): void {
    this.stop();
    this.cancelTimer = this.watched.clock.setTimer(
      () => void this.onSilence(),
      this.watched.patienceMs,
    );
  }

  private async onSilence(): Promise<void> {
    const { patienceMs, isLinkAlive } = this.watched;
    const { waits } = this;
    this.uploadMsLeft -= patienceMs;
    const mayBeSending = this.uploadMsLeft > 0 && (await isLinkAlive());
    if (waits !== this.waits) return;
    if (mayBeSending) this.wait();
    else this.stalled.abort(new Error(`no answer in ${patienceMs / 1000} seconds`));
  }
}
