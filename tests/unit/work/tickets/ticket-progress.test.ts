import { expect, test } from 'vitest';
import { canComplete, ticketProgress } from '#shared/work/tickets/progress.ts';

const open = { clock_out: null };
const closed = { clock_out: '2026-06-10T15:00:00.000Z' };
const formsOf = (...kinds: ('jsa' | 'dvir' | 'inspection')[]) =>
  kinds.map((template_kind) => ({ template_kind }));

test('an open card overrides a closed one', () => {
  expect(ticketProgress([], []).time).toBe('not-started');
  expect(ticketProgress([closed, open], []).time).toBe('in-progress');
  expect(ticketProgress([closed, closed], []).time).toBe('completed');
});

test('a ticket can be completed only with finished time, a JSA and a DVIR', () => {
  expect(canComplete(ticketProgress([closed], formsOf('jsa', 'dvir')))).toBe(true);
  expect(canComplete(ticketProgress([open], formsOf('jsa', 'dvir')))).toBe(false);
  expect(canComplete(ticketProgress([closed], formsOf('jsa', 'inspection')))).toBe(false);
  expect(canComplete(ticketProgress([closed], formsOf('inspection', 'dvir')))).toBe(false);
});
