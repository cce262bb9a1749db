import { expect, test } from 'vitest';
import { retryDelay, Scheduler } from '#main/sync/scheduler.ts';
import { TestClock } from '#tests/support/test-clock.ts';

test('retries double from a second up to half a minute, with jitter', () => {
  expect([1, 2, 3, 6, 5000].map((failures) => retryDelay(failures, 1))).toEqual([
    1000, 2000, 4000, 30_000, 30_000,
  ]);
  expect(retryDelay(6, 0)).toBe(15_000);
});

test('calls made during an attempt share one more attempt after it', async () => {
  const attempts: PromiseWithResolvers<boolean>[] = [];
  const scheduler = new Scheduler(
    { clock: new TestClock(), random: Math.random },
    () => attempts[attempts.push(Promise.withResolvers()) - 1].promise,
  );

  const first = scheduler.now();
  await expect.poll(() => attempts.length).toBe(1);
  const later = Promise.all([scheduler.now(), scheduler.now()]);
  attempts[0].resolve(true);
  await first;

  await expect.poll(() => attempts.length).toBe(2);
  attempts[1].resolve(true);
  await later;
  expect(attempts).toHaveLength(2);
});

test("others' changes are asked for well within 30 seconds, and our own go within one", async () => {
  const clock = new TestClock();
  const scheduler = new Scheduler({ clock, random: Math.random }, () => Promise.resolve(true));
  await scheduler.now();
  scheduler.soon();
  expect(clock.delays).toEqual([20_000, 250]);

  await scheduler.stop();
  expect(clock.delays).toEqual([]);
});
