// Runs seeds one after another against one backend. See docs/developer/reliability.md.
import { createHash } from 'node:crypto';
import { messageOf } from '#shared/platform/errors.ts';
import { loadNextRelease } from '../support/next-release/index.ts';
import { startPostgres } from '../support/postgres-server.ts';
import { makeScratchRoot } from '../support/scratch.ts';
import { checkEverything } from './checks.ts';
import { heal } from './healing.ts';
import { Server } from './server.ts';
import { takeStep } from './steps.ts';
import { storyOf, type Story } from './stories.ts';
import { World } from './world.ts';

const { first, count, steps, printsTrace } = JSON.parse(process.argv[2]);
let isInterrupted = false;
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (isInterrupted = true));

const removeScratch = makeScratchRoot();
const postgres = await startPostgres();
const server = await Server.start(await loadNextRelease());
const totals = new Map<string, number>();
const failed: number[] = [];

try {
  const signedIn = await World.signEveryoneIn(server);
  for (let seed = first; seed < first + count && !isInterrupted; seed++) {
    const story = storyOf(seed);
    const world = await World.begin(server, seed, signedIn, story);
    const failure = await play(world, story).catch(messageOf);
    await world.end();

    if (printsTrace) console.log(world.trace.join('\n'));
    const digest = createHash('sha256').update(world.trace.join()).digest('hex').slice(0, 12);
    console.log(
      `Seed ${seed}: ${failure === undefined ? `ok, trace ${digest}` : `FAILED. ${failure}`}`,
    );
    if (failure !== undefined) failed.push(seed);
    for (const [what, times] of world.tally) totals.set(what, (totals.get(what) ?? 0) + times);
  }
} finally {
  await server.close();
  await postgres.stop();
  await removeScratch();
}

console.log(
  [...totals]
    .sort()
    .map(([what, times]) => `${what}: ${times}`)
    .join(', '),
);
if (failed.length > 0)
  console.log(
    `Failed: ${failed.join(', ')}. Replay with: npm run simulate -- --only faults --seed ${failed[0]} --steps ${steps} --trace`,
  );
process.exit(failed.length > 0 || isInterrupted ? 1 : 0);

async function play(world: World, story: Story) {
  await story.begin?.(world);
  for (let step = 0; step < steps; step++) await takeStep(world, story.steps);
  await heal(world);
  await story.finish?.(world);
  await checkEverything(world);
  await story.check?.(world);
}
