// Release 0.2.0 kept a quote's lines in one list.
import { expect, onTestFinished, test } from 'vitest';
import { describeLeftOut } from '#shared/sales/quotes/left-out.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { Company } from '#tests/support/company.ts';
import { register } from '#tests/support/cranes.ts';
import { Device } from '#tests/support/device.ts';
import {
  addLine,
  answer,
  draftQuote,
  pricesOn,
  quoteFile,
  reprice,
  TODAY,
} from '#tests/support/money.ts';
import { loadRelease } from '#tests/support/release.ts';

async function draftOnRelease() {
  const release = await loadRelease('a58f2b5');
  const company = await new Company(release).start();
  onTestFinished(() => company.close());
  const oldDesk = () => release.Device.of(company, DEMO_ACCOUNTS.admin);
  const old = await oldDesk();
  const { site_id } = await register(old, []);
  async function draft() {
    const id = await draftQuote(old, site_id);
    await addLine(old, id, 'Brake', '100', '20');
    await addLine(old, id, 'Rope', '300');
    return id;
  }
  return { company, old, oldDesk, draft };
}

const operationIds = (desk: Device) => desk.sql('select id from outbox order by seq');

async function contentsOf(desk: Device, ids: string[]) {
  const files = await Promise.all(ids.map((id) => quoteFile(desk, id)));
  return files.map(({ quote: { state, lines }, answers }) => ({
    state,
    lines,
    answers: answers.length,
  }));
}

test('unsent edits, sendings, revisions and answers survive the update, and a file of them does too', async () => {
  const { company, old, oldDesk, draft } = await draftOnRelease();
  const [edited, sent, revised] = [await draft(), await draft(), await draft()];
  await old.call('quotes.send', { id: revised });
  await old.sync();
  const other = await oldDesk();
  await reprice(other, edited, 0, 1, '25');
  await other.sync();

  await reprice(old, edited, 0, 0, '110');
  await addLine(old, edited, 'Hook', '40');
  await reprice(old, edited, 2, 0, '45');
  const [, rope] = (await quoteFile(old, edited)).quote.lines;
  await old.call('quotes.removeLine', { id: edited, line_id: rope.id });
  await reprice(old, sent, 1, 0, '330');
  await old.call('quotes.send', { id: sent });
  await answer(old, sent, [true, false]);
  const revision = await old.call('quotes.revise', { id: revised, today: TODAY });
  await reprice(old, revision, 0, 0, '90');
  const quotes = [edited, sent, revised, revision, await draft()];
  const [before, ids, file] = [
    await contentsOf(old, quotes),
    operationIds(old),
    await old.saveWork(),
  ];

  await company.upgrade();
  expect(await old.sync()).toMatchObject({ parked: 0 });
  const desk = await Device.updateOf(old);
  expect(await contentsOf(desk, quotes)).toEqual(before);
  expect(operationIds(desk)).toEqual(ids);

  // The other desk's price for another charge of that line stays too.
  before[0].lines[0].charges[1].price = 2500;
  const carrier = await Device.of(company, DEMO_ACCOUNTS.admin);
  await carrier.call('sync.loadWork', file);
  expect(await contentsOf(carrier, quotes)).toEqual(before);
  for (const device of [carrier, desk, await Device.updateOf(other)]) {
    expect(await device.sync()).toMatchObject({ unsent: 0 });
    expect(await contentsOf(device, quotes)).toEqual(before);
    expect(await device.call('dispatch.clashes')).toEqual([]);
    expect((await device.call('quotes.outlook')).with_left_out).toEqual([]);
    expect(device.sql('select id from quote_charges where version = 0')).toEqual([]);
  }
});

test('a parked edit and a clash between two lists can still be read', async () => {
  const { company, old, oldDesk, draft } = await draftOnRelease();
  const [sent, clashing] = [await draft(), await draft()];
  await old.sync();
  const other = await oldDesk();
  await other.call('quotes.send', { id: sent });
  await reprice(other, clashing, 1, 0, '310');
  await other.sync();
  await reprice(old, sent, 0, 0, '150');
  await reprice(old, clashing, 1, 0, '320');
  await old.sync();
  expect(await old.sync()).toMatchObject({ parked: 1 });

  await company.upgrade();
  const desk = await Device.updateOf(old);
  expect(await pricesOn(desk, sent)).toEqual(['Brake 100 20', 'Rope 300']);
  for (const parked of await desk.call('sync.parked')) await desk.call('sync.retry', parked);
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
  expect(describeLeftOut(await quoteFile(desk, sent))).toEqual([
    expect.stringContaining('$150.00'),
  ]);
  expect(await desk.call('dispatch.clashes')).toMatchObject([
    {
      field_label: 'Lines',
      now: { label: 'Brake $120.00, Rope $320.00' },
      set_aside: [{ label: 'Brake $120.00, Rope $310.00', can_be_taken: false }],
    },
  ]);
});

test('edits that were sent before the update mend a server that is restored to before them', async () => {
  const { company, old, draft } = await draftOnRelease();
  const edited = await draft();
  await old.sync();
  const restore = await company.backUp();
  await reprice(old, edited, 0, 0, '110');
  const hook = await addLine(old, edited, 'Hook', '40');
  await old.call('quotes.removeLine', { id: edited, line_id: hook });
  const sent = await draft();
  await old.call('quotes.send', { id: sent });
  const quotes = [edited, sent, await old.call('quotes.revise', { id: sent, today: TODAY })];
  await old.sync();
  const before = await contentsOf(old, quotes);

  await company.upgrade();
  const desk = await Device.updateOf(old);
  await desk.sync();
  await restore();
  await company.sql('call private.start_new_epoch()');
  expect(await desk.sync()).toMatchObject({ unsent: 0 });
  for (const device of [desk, await Device.of(company, DEMO_ACCOUNTS.admin)])
    expect(await contentsOf(device, quotes)).toEqual(before);
});
