import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { recordOf, type Table } from '#shared/platform/schema/table.ts';
import { TABLES } from '#shared/tables.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { fault, inspectCrane, register, sendTo, tagOut } from '#tests/support/cranes.ts';
import { edit } from '#tests/support/desk.ts';
import { Device } from '#tests/support/device.ts';
import { draftQuote, priceLine } from '#tests/support/money.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

/** Syncs with pages of one row and the link cut after each, and calls `look` at every cut. */
async function syncInPieces(device: Device, look: () => Promise<void>) {
  let [mayPull, isDone, cuts] = [false, false, 0];
  device.fetch = async (url, init) => {
    if (!url.endsWith('/sync_pull')) return fetch(url, init);
    if (!mayPull) throw new TypeError('fetch failed');
    mayPull = false;
    const body = JSON.stringify({ ...JSON.parse(init.body as string), page_size: 1 });
    const reply = await fetch(url, { ...init, body });
    isDone = (await reply.clone().json()).more === false;
    return reply;
  };
  for (; !isDone; cuts++) {
    mayPull = true;
    await device.sync();
    await look();
  }
  return cuts;
}

/** Pairs of a table, and the rows that each of its rows cannot be shown without, as `owner` and `id`. */
const NEEDS: [record: string, table: string, needed: string][] = [
  ...TABLES.flatMap((part: Table) => {
    const record = recordOf(part);
    const needed = `select ${record?.column} as owner, id from ${part.name}`;
    return record ? [[record.table, part.name, needed] as [string, string, string]] : [];
  }),
  [
    'service_tickets',
    'sites',
    'select id as owner, site_id as id from service_tickets where site_id is not null',
  ],
  [
    'service_tickets',
    'equipment',
    'select ticket_id as owner, equipment_id as id from ticket_cranes',
  ],
  ['equipment', 'tag_outs', 'select equipment_id as owner, id from tag_outs'],
  ['equipment', 'defects', "select equipment_id as owner, id from defects where status = 'open'"],
  ['equipment', 'inspections', 'select equipment_id as owner, id from inspections where is_recent'],
];

/** Gives a check that the device has nothing in part, by the server's rows as they are now. */
async function checkFor(device: Device, onlyNew = false) {
  const idsIn = (table: string) =>
    new Set(device.sql(`select id from ${table}`).map(({ id }) => id));
  const needs = await Promise.all(
    NEEDS.map(async ([record, table, query]) => {
      const known = onlyNew ? idsIn(record) : new Set();
      return {
        record,
        table,
        rows: (await company.sql(query)).filter(({ owner }) => !known.has(owner)),
      };
    }),
  );
  return async () => {
    for (const { record, table, rows } of needs) {
      const [shown, held] = [idsIn(record), idsIn(table)];
      const lacking = rows.filter(({ owner, id }) => shown.has(owner) && !held.has(id));
      expect(lacking, `${record} without its ${table}`).toEqual([]);
    }
  };
}

/** Two-hoist cranes, one of them tagged out with a finding that has been quoted. */
async function busySite(desk: Device) {
  const site = await register(desk, ['1', '2']);
  for (const equipment_id of site.cranes)
    await desk.call('hoists.create', {
      id: randomUUID(),
      entry: { equipment_id, name: 'Auxiliary' },
    });
  await inspectCrane(desk, site.cranes[0], { controls: fault(), hoist_brake: fault() });
  await tagOut(desk, site.cranes[0]);
  const quote = await draftQuote(desk, site.site_id);
  await priceLine(desk, quote, 0, ['Labor', '1', '125'], ['Travel', '2', '85']);
  return site;
}

test('a tablet that is given a round sees none of it in part, wherever the pull is cut', async () => {
  const desk = await deskAt(company);
  const { person, tablet } = await sendTo(company, desk, await register(desk, ['Spare']));
  const { ticket } = await sendTo(company, desk, await busySite(desk), person);
  const visits = ['2099-01-05', '2099-01-06'].map((day) => ({
    id: randomUUID(),
    technician_id: person.id,
    day,
    start: null,
    minutes: null,
  }));
  await edit(desk, ticket, { visits });
  await desk.sync();

  expect(await syncInPieces(tablet, await checkFor(tablet, true))).toBeGreaterThan(8);
  expect(await tablet.tickets()).toContainEqual(expect.objectContaining({ id: ticket.id }));
});

test("a new desk's first sync shows no record in part, and never loses sight of saved work", async () => {
  const first = await deskAt(company);
  await sendTo(company, first, await busySite(first));
  const desk = await Device.connectTo(company);
  desk.link.fail('no signal', ({ path }) => path.endsWith('/sync_pull'));
  await desk.signIn(DEMO_ACCOUNTS.admin);
  await desk.sync();
  desk.link.heal();

  const isWhole = await checkFor(desk);
  const saved: string[] = [];
  let cut = 0;
  const cuts = await syncInPieces(desk, async () => {
    await isWhole();
    expect((await desk.cards()).map(({ id }) => id)).toEqual(expect.arrayContaining(saved));
    if (cut++ % 30 === 0 && saved.length < 5) saved.push(await desk.addCard());
  });
  expect(cuts).toBeGreaterThan(100);
  expect(desk.sql('select id from quote_charges')).not.toEqual([]);
}, 180_000);
