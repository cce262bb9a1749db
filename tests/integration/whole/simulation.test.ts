import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ROOT } from '#scripts/launcher/command.ts';

async function simulate(...flags: string[]) {
  const { stdout } = await promisify(execFile)(process.execPath, [
    join(ROOT, 'scripts/run.mjs'),
    ...['simulate', '--only', 'faults'],
    ...flags,
  ]).catch((failure) => failure);
  return stdout.split('\n').filter((line: string) => line.startsWith('Seed'));
}

test(
  'a few seeds of the simulation pass, and each story replays exactly',
  { timeout: 600_000 },
  async () => {
    // Seeds 3, 4 and 5 are a crane story, a crew story and a sales story.
    const seeds = await simulate('--seeds', '6');
    expect(seeds).toEqual(Array(6).fill(expect.stringMatching(/: ok, trace/)));
    expect(await simulate('--seed', '3', '--seeds', '3')).toEqual(seeds.slice(2, 5));
  },
);
