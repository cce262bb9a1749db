import { FREQUENT_ID } from '#shared/inspection/forms/shipped/index.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import type { Company } from '#tests/support/company.ts';
import { scratchDir } from '#tests/support/scratch.ts';
import { openCore } from './core.ts';
import { addCranes } from './crane-history.ts';
import { percentile, timed, type Report } from './report.ts';

const TURNS_PER_RUN = 100;

type Register = Awaited<ReturnType<typeof prepareRegister>>;

/** The desk is an admin's, because only that holds every crane. */
export async function prepareRegister(company: Company, cranes: number) {
  const craneId = await addCranes(company, cranes);

  let bytes = 0;
  async function counting(url: string, init: RequestInit) {
    const response = await fetch(url, init);
    bytes += (await response.clone().arrayBuffer()).byteLength;
    return response;
  }
  const tablet = await openCore(company, scratchDir('cranes'), { fetch: counting });
  await tablet.signIn(DEMO_ACCOUNTS.tech.email);
  await tablet.call('sync.now');
  await tablet.close();

  const desk = await openCore(company, scratchDir('cranes'));
  await desk.signIn(DEMO_ACCOUNTS.admin.email);
  await desk.call('sync.now');
  const judging = await timed(() => desk.call('cranes.alerts'));
  return { desk, craneId, bytes, judging, opens: [] as number[], saves: [] as number[] };
}

async function takeTurn({ desk, craneId, opens, saves }: Register, turn: number) {
  const target = { crane_id: craneId, template_id: FREQUENT_ID, ticket_id: null, time_zone: 'UTC' };
  const start = performance.now();
  await desk.call('cranes.get', { id: craneId });
  await desk.call('tagOuts.inForce');
  await desk.call('cranes.alerts');
  const { id, template, answers } = await desk.call('inspections.open', target);
  opens.push(performance.now() - start);

  const line = template.lines.find(({ reading }) => reading)!;
  answers[line.id] = { type: 'reading', value: `4.${200 + turn}`, description: '' };
  saves.push(await timed(() => desk.call('forms.saveDraft', { id, answers })));
}

/** The two take turns, so that a slow moment of the machine's falls on both. */
export async function measureCranes(small: Register, large: Register, report: Report) {
  for (let turn = 0; turn < report.runs * TURNS_PER_RUN; turn++)
    for (const register of [small, large]) await takeTurn(register, turn);
  for (const { desk } of [small, large]) await desk.close();

  for (const [name, times] of [
    ['Opening a crane', 'opens'],
    ['Saving a reading', 'saves'],
  ] as const) {
    const median = percentile(large[times], 0.5);
    report.add(`${name}, median`, median, 'ms');
    report.add(
      `${name}, 10,000 cranes against 1,000`,
      median / percentile(small[times], 0.5),
      'x',
      { atMost: 1.5 },
    );
  }
  report.add("Judging 10,000 cranes, once at a desk's start", large.judging / 1000, 's');
  report.add("A technician's first sync", large.bytes / 1000, 'KB');
  report.add(
    "A technician's first sync, 10,000 cranes against 1,000",
    large.bytes / small.bytes,
    'x',
    { atMost: 1.2 },
  );
}
