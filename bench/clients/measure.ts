import { monitorEventLoopDelay } from 'node:perf_hooks';
import { timed } from '../report.ts';

export const [url, key, dataDir] = process.argv.slice(2);

/** Prints the figures for `work`, and ends the process. */
export async function measure(
  work: () => Promise<unknown>,
  countCards: () => number | Promise<number>,
) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  let own: unknown;
  const ms = await timed(async () => (own = await work()));
  const figures = {
    ms,
    stallMs: delays.max / 1e6,
    megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6,
  };
  console.log(JSON.stringify({ ...Object(own), ...figures, cards: await countCards() }));
  process.exit();
}
