import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  findTimesProblem,
  readTypedTimes,
  toTypedTimes,
} from '#shared/pay/time-cards/card-rules.ts';
import { isInEditableWindow } from '#shared/pay/time-cards/editable-window.ts';
import { changedParts } from '#shared/platform/changed-parts.ts';
import { anyInstant, anyZone, SEEDED } from '#tests/support/property.ts';

const ZONE = 'America/Chicago';
const NOW = new Date('2026-06-10T10:00:00-05:00');
const BLANK = { clock_in: NOW.toISOString(), clock_out: null, break_minutes: 0 };

function read(clock_in: string, clock_out = '', break_minutes = '0') {
  return readTypedTimes({ clock_in, clock_out, break_minutes }, BLANK, ZONE);
}

function problemWith(...typed: Parameters<typeof read>) {
  const result = read(...typed);
  return 'problem' in result ? result.problem : findTimesProblem(result.times, NOW, ZONE);
}

describe('the editable window', () => {
  test.each([
    ['2026-06-03T00:00:00-05:00', true],
    ['2026-06-02T23:59:59-05:00', false],
    ['2026-06-10T10:00:00-05:00', true],
    ['2026-06-10T10:00:01-05:00', false],
  ])('holds %s: %s', (clockIn, isInside) => {
    expect(isInEditableWindow(clockIn, NOW, ZONE)).toBe(isInside);
  });

  test('is named when a clock-in falls outside it', () => {
    expect(problemWith('2026-06-01T08:00')?.message).toBe(
      'Time cards can only be created within the last 7 days (Jun 03 - Jun 10)',
    );
  });
});

test.each([
  [['', ''], 'In Time is required.'],
  [['2026-06-09T08:00', '2026-06-09T07:59'], 'Out Time cannot be before In Time.'],
  [['2026-06-09T08:00', '2026-06-09T'], 'Out Time needs a complete date and time.'],
  [['2026-06-09T08:00', '', '-5'], 'Break Time must be a whole number'],
  [['2026-06-09T08:00', '', '7.5'], 'Break Time must be a whole number'],
  [['2026-06-09T08:00', '2026-06-09T08:20', '30'], 'Break Time is longer than the time worked.'],
  [['2026-03-08T02:30'], 'In Time falls in the hour that is skipped'],
])('%j is refused: %s', (typed, message) => {
  expect(problemWith(...(typed as [string]))?.message).toContain(message);
});

test('a card across the autumn clock change is nine hours long', () => {
  expect(read('2026-10-31T22:00', '2026-11-01T06:00')).toMatchObject({
    times: { clock_in: '2026-11-01T03:00:00.000Z', clock_out: '2026-11-01T12:00:00.000Z' },
  });
});

test('an Out Time in the repeated hour is read as the one after the In Time', () => {
  expect(read('2026-11-01T01:45', '2026-11-01T01:15')).toMatchObject({
    times: { clock_in: '2026-11-01T06:45:00.000Z', clock_out: '2026-11-01T07:15:00.000Z' },
  });
});

test('editing only the notes of a card that starts in the repeated hour sends only the notes', () => {
  const times = {
    clock_in: '2026-11-01T07:30:00.000Z',
    clock_out: '2026-11-01T12:00:41.000Z',
    break_minutes: 0,
  };
  const after = { ...readTypedTimes(toTypedTimes(times, ZONE), times, ZONE), notes: 'New' };
  expect(changedParts<object>({ times, notes: '' }, after)).toEqual({ notes: 'New' });
});

test('times that are shown and not touched come back as the same instants, in any zone', async () => {
  const property = fc.property(anyInstant, fc.nat(86_400_000), anyZone, (start, length, zone) => {
    const clock_out = new Date(start.getTime() + length).toISOString();
    const times = { clock_in: start.toISOString(), clock_out, break_minutes: 15 };
    expect(readTypedTimes(toTypedTimes(times, zone), times, zone)).toEqual({ times });
  });
  await fc.assert(property, SEEDED);
});
