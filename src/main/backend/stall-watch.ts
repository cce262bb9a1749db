import type { Clock } from '../platform.ts';

/** In bytes per millisecond. An upload that is slower than this counts as dead, even if the network is up. */
const SLOWEST_UPLOAD = 1;

interface Watched {
  clock: Clock;
  /** How long to wait with no sign of progress. */
  patienceMs: number;
  bytesToSend: number;
  /** Makes a small request, and says whether it was answered. */
  isLinkAlive: () => Promise<boolean>;
}

/**
 * Gives up on a request only when it stalls, however long it takes in total. A reply's progress can be seen. An
 * upload's cannot, because the system buffers it, so during an upload this checks that the network is still up.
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

  /** Call when part of the reply has arrived. */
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
