import { strict as assert } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { newId } from '#shared/platform/values.ts';
import type { Company } from '#tests/support/company.ts';
import { sampleAnswers } from '#tests/support/sample-answers.ts';
import { scratchDir } from '#tests/support/scratch.ts';
import { openCore } from './core.ts';
import { addPeople } from './history.ts';
import { timed, type Report } from './report.ts';

const DEVICES = 200;
const DAYS = 5;
const HOUR = 3_600_000;

type Core = Awaited<ReturnType<typeof openCore>>;

export async function measureFleet(company: Company, report: Report) {
  await addPeople(company, DEVICES);
  // Until the server has drained, deliveries are held back, so that the two are timed apart.
  const signal = { isUp: true };
  const overLink = (url: string, init: RequestInit) =>
    signal.isUp && !url.includes('/functions/')
      ? fetch(url, init)
      : Promise.reject(new Error('No signal'));
  // No timer fires, so that 200 idle cores in one process do not compete with the server.
  const clock = { now: () => new Date(), setTimer: () => () => {} };

  const cores: Core[] = [];
  for (let device = 1; device <= DEVICES; device++) {
    cores.push(await openCore(company, scratchDir('fleet'), { fetch: overLink, clock }));
    await cores.at(-1)!.signIn(`bench${device}@example.com`);
  }

  let wrong = 0;
  const { ms } = await report.medians(async (run) => {
    await company.sql(`
      insert into service_tickets (ticket_number, title, assigned_to)
      select concat_ws('-', ${run}, n, day), 'Inspect hoist', id from private.bench_people, generate_series(1, ${DAYS}) as day where n > 0`);
    await Promise.all(cores.map(drain));
    signal.isUp = false;
    for (const core of cores) await workAWeek(core);

    signal.isUp = true;
    const ms = await timed(() => Promise.all(cores.map(drain)));
    const expected = DEVICES * DAYS * (run + 1);
    const [stored] = await company.sql(`select
      (select count(*) from time_cards where clock_out is not null) as cards,
      (select count(*) from form_submissions) as forms,
      (select count(*) from service_tickets where status = 'completed' and ticket_number like '%-%') as tickets`);
    wrong +=
      Math.abs(Number(stored.cards) - expected) +
      Math.abs(Number(stored.forms) - 2 * expected) +
      Math.abs(Number(stored.tickets) - expected);
    if (run === 0) wrong += await deliverWeek(company, report);
    return { ms };
  });

  report.add(`Fleet of ${DEVICES}, a week's work reaches the server`, ms / 1000, 's');
  report.add(`Fleet of ${DEVICES}, records missing or doubled`, wrong, 'records', { atMost: 0 });
  await Promise.all(cores.map((core) => core.close()));
}

async function drain({ call }: Core) {
  for (let attempt = 0; ; attempt++) {
    await call('sync.now');
    const { unsent, problem } = await call('sync.status');
    if (unsent === 0 && problem === null) return;
    assert(attempt < 20, `A device never drained: ${problem}`);
    await sleep(1000);
  }
}

/** Each day: clock in, a JSA, a DVIR, clock out, and Complete Ticket. */
async function workAWeek({ call }: Core) {
  const open = (await call('tickets.list', {})).items.filter(
    ({ status }) => status !== 'completed',
  );
  for (const [day, { id: ticket_id }] of open.entries()) {
    const [id, start] = [newId(), Date.now() - (DAYS - day) * 24 * HOUR];
    const times = { clock_in: new Date(start).toISOString(), clock_out: null, break_minutes: 30 };
    await call('timeCards.create', {
      id,
      ticket_id,
      times,
      job_id: null,
      in_location: null,
      out_location: null,
      notes: '',
      time_zone: 'UTC',
    });
    for (const template_id of ['2', '4']) {
      const draft = await call('forms.open', {
        template_id,
        ticket_id,
        job_id: null,
        time_zone: 'UTC',
      });
      const answers = await sampleAnswers(
        draft.template,
        async (line) => (await call('forms.options', { line })).items,
      );
      await call('forms.submit', { id: draft.id, answers });
    }
    await call('timeCards.clockOut', { id, at: new Date(start + 8 * HOUR).toISOString() });
    await call('tickets.complete', { id: ticket_id });
  }
}

/** Four sweeps at a time, with QuickBase's rate limit lifted. Returns the forms missing or doubled there. */
async function deliverWeek(company: Company, report: Report) {
  async function sweep() {
    while (((await company.deliver()) as { delivered: number }).delivered > 0);
  }
  report.add(
    `Fleet of ${DEVICES}, its forms reach QuickBase`,
    (await timed(() => Promise.all([sweep(), sweep(), sweep(), sweep()]))) / 1000,
    's',
  );
  const keys = company.office.list('submissionHeaders').map(({ key }) => key);
  return keys.length - new Set(keys).size + Math.abs(new Set(keys).size - 2 * DEVICES * DAYS);
}
