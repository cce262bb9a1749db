// The page's shortcuts to an answer, against the real core: each must show what the core would.
import { randomUUID } from 'node:crypto';
import { QueryObserver } from '@tanstack/react-query';
import { expect, onTestFinished, test, vi } from 'vitest';
import { narrowed } from '../../src/renderer/features/dispatch/narrowed.ts';
import type { Device } from '../support/device.ts';
import { ticketEntry } from '../support/entries.ts';
import { deskAt, useCompany } from '../support/use-company.ts';

const company = useCompany();
const range = { start: '2027-03-04', end: '2027-03-04' };

async function pageOn({ core }: Device) {
  const call = vi.fn(core.call);
  vi.stubGlobal('window', { portal: { ...core, call } });
  vi.resetModules();
  onTestFinished(() => void vi.unstubAllGlobals());
  return { call, ...(await import('../../src/renderer/bridge/head-start.ts')) };
}

function addTicket(desk: Device, values: Parameters<typeof ticketEntry>[0]) {
  const entry = ticketEntry({ due_date: range.start, ...values });
  return desk.call('dispatch.createTicket', { id: randomUUID(), entry });
}

const numbersIn = ({ tickets }: { tickets: { ticket_number: string }[] }) =>
  tickets.map(({ ticket_number }) => ticket_number);

test('a started read is used once, and not at all after a change that it did not see', async () => {
  const { id: assigned_to } = await company.hire();
  const desk = await deskAt(company);
  desk.link.fail('no signal');
  const { call, read, startRead } = await pageOn(desk);

  await addTicket(desk, { ticket_number: 'A-1', assigned_to });
  await startRead('dispatch.board', { range });
  expect(numbersIn(await read('dispatch.board', { range }))).toEqual(['A-1']);
  expect(call).toHaveBeenCalledTimes(1);
  await read('dispatch.board', { range });
  expect(call).toHaveBeenCalledTimes(2);

  await startRead('dispatch.board', { range });
  await addTicket(desk, { ticket_number: 'A-2', assigned_to });
  expect(numbersIn(await read('dispatch.board', { range }))).toEqual(['A-1', 'A-2']);
});

test('a started read is not given to whoever comes after a sign-out', async () => {
  const desk = await deskAt(company);
  const { read, startRead } = await pageOn(desk);
  await startRead('dispatch.board', { range });
  await desk.call('session.signOut');
  await expect(read('dispatch.board', { range })).rejects.toThrow(/sign/i);
});

test('an amended answer gives way to the read behind it, and with no such read is not amended', async () => {
  const { id: assigned_to } = await company.hire();
  const desk = await deskAt(company);
  desk.link.fail('no signal');
  const { read } = await pageOn(desk);
  const { queryClient } = await import('../../src/renderer/bridge/query-client.ts');
  const { amendWhileRead } = await import('../../src/renderer/bridge/use-call.ts');
  await addTicket(desk, { ticket_number: 'C-1', assigned_to });

  const screen = new QueryObserver(queryClient, {
    queryKey: ['dispatch.board', { range }],
    queryFn: () => read('dispatch.board', { range }),
  });
  onTestFinished(screen.subscribe(() => {}));
  const shown = () => numbersIn(screen.getCurrentResult().data!);
  const empty = () => amendWhileRead('dispatch.board', (board) => ({ ...board, tickets: [] }));
  await screen.refetch();

  empty();
  expect(shown()).toEqual(['C-1']);
  const reading = screen.refetch();
  empty();
  expect(shown()).toEqual([]);
  await reading;
  expect(shown()).toEqual(['C-1']);
});

test('a search of the lanes in hand finds what the core then finds', async () => {
  const people = [await company.hire(), await company.hire()];
  const desk = await deskAt(company);
  desk.link.fail('no signal');
  for (const [index, title] of ['Wire rope', 'Load test', 'Café hoist', 'Rope drum'].entries())
    await addTicket(desk, {
      ticket_number: `B-${index}`,
      title,
      assigned_to: people[index % 2].id,
    });
  const technicians = await desk.call('dispatch.technicians');
  const whole = await desk.call('dispatch.board', { range });

  for (const [search, count] of Object.entries({ ROPE: 2, 'drum rope': 1, café: 1, 'b-1': 1 })) {
    const { lanes, tickets } = await desk.call('dispatch.board', { range, search });
    expect(tickets).toHaveLength(count);
    expect(narrowed(whole, search, technicians)).toEqual({ range, lanes, tickets });
  }
  // Lanes that are not in hand may hold a match, so the board is not emptied meanwhile.
  expect(narrowed(whole, 'gearbox', technicians)).toBe(whole);
});
