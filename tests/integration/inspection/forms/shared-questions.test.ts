import { expect, test } from 'vitest';
import {
  addCrane,
  craneFile,
  fault,
  inspectCrane,
  register,
  sendTo,
} from '#tests/support/cranes.ts';
import { Device } from '#tests/support/device.ts';
import { deskAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

/** Notes each batch of operations that the device sends from now on. */
function watchPushes(device: Device) {
  const bodies: string[] = [];
  device.fetch = (url, init) => {
    if (url.endsWith('/sync_push')) bodies.push(init.body as string);
    return fetch(url, init);
  };
  return bodies;
}

async function round() {
  const desk = await deskAt(company);
  const site = await register(desk, ['1', '2', '3']);
  return { desk, site, ...(await sendTo(company, desk, site)) };
}

const setsOf = (person: { id: string }) =>
  company.sql('select id from question_sets where $1 = any (used_by)', person.id);

test('forms of different cranes share one copy of their questions, which is sent once', async () => {
  const { site, person, tablet } = await round();
  const pushes = watchPushes(tablet);
  for (const crane of site.cranes) {
    await inspectCrane(tablet, crane);
    expect(await tablet.sync()).toMatchObject({ problem: null, parked: 0, unsent: 0 });
  }

  expect(await setsOf(person)).toHaveLength(1);
  expect(pushes.map((body) => body.includes('is_required'))).toEqual([true, false, false]);
  const [{ lines }] = await company.sql(
    'select lines from question_sets where $1 = any (used_by)',
    person.id,
  );
  const { hoists } = await craneFile(tablet, site.cranes[0]);
  for (const own of [hoists[0].id, hoists[0].name, 'HK-1', 'R-1']) expect(lines).not.toContain(own);
});

test('a form reads the same before it is sent, after, and on other devices', async () => {
  const { desk, site, person, tablet } = await round();
  const crane = await addCrane(tablet, site.site_id, 'Twin');
  await tablet.call('hoists.create', {
    id: crypto.randomUUID(),
    entry: { equipment_id: crane, name: 'Aux: small' },
  });
  await inspectCrane(tablet, crane, { controls: fault() });
  const id = await inspectCrane(tablet, crane, { controls: fault({ is_known: true }) });
  const read = async (device: Device) => {
    const { template, answers } = await device.call('submissions.get', { id });
    return { template, answers };
  };
  const asSigned = await read(tablet);
  expect(asSigned.template.lines.some(({ carries }) => carries)).toBe(true);
  expect(new Set(asSigned.template.lines.flatMap(({ hoist }) => hoist?.id ?? [])).size).toBe(2);

  expect(await tablet.sync()).toMatchObject({ unsent: 0 });
  expect(await read(await Device.of(company, person))).toEqual(asSigned);
  const printed = await tablet.call('pdf.form', { id });
  const mate = await sendTo(company, desk, site);
  for (const device of [desk, mate.tablet])
    expect(await device.call('pdf.form', { id })).toEqual(printed);
});

test('a replay after a restore brings its questions', async () => {
  const { site, person, tablet } = await round();
  await inspectCrane(tablet, site.cranes[0]);
  await tablet.sync();
  const id = await inspectCrane(tablet, site.cranes[1]);
  await tablet.sync();
  const { template } = await tablet.call('submissions.get', { id });

  // The server loses the questions and the second form, which was sent without them.
  await company.sandbox.database.runScript(`
    set local session_replication_role = replica;
    delete from question_sets;
    delete from inspections where id = '${id}';
    delete from submission_deliveries where id = '${id}';
    delete from form_submissions where id = '${id}';
    delete from private.applied_operations where id = '${tablet.sql(`select id from outbox where row_id = '${id}'`)[0].id}';
  `);
  await company.sql('call private.start_new_epoch()');
  expect(await tablet.sync()).toMatchObject({ unsent: 0 });
  const spare = await Device.of(company, person);
  expect((await spare.call('submissions.get', { id })).template).toEqual(template);
});
