import type { Clock } from '../platform.ts';

const SMALLEST_PAGE = 10;
/** Pages are kept short, because unsent work waits for the current page, and a dropped connection wastes it. */
const AIMED_FOR_MS = 10_000;

/** Adjusts the page size to what the connection can carry in about ten seconds. */
export class PageSize {
  private readonly clock: Clock;
  private readonly largest: number;
  private rows: number;

  constructor(clock: Clock, largest: number) {
    this.clock = clock;
    this.largest = largest;
    // The connection's speed is not known yet.
    this.rows = largest / 2;
  }

  async fetch<Page>(request: (rows: number) => Promise<Page>): Promise<Page> {
    const [rows, start] = [this.rows, this.clock.now().getTime()];
    let factor = 1 / 4;
    try {
      const page = await request(rows);
      factor = Math.min(2, AIMED_FOR_MS / Math.abs(this.clock.now().getTime() - start));
      return page;
    } finally {
      this.rows = Math.min(this.largest, Math.max(SMALLEST_PAGE, Math.round(rows * factor)));
    }
  }
}
