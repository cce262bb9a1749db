import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { seriesOf } from '#shared/inspection/crane-status/series.ts';
import { FREQUENT_ID, PERIODIC_ID } from '#shared/inspection/forms/shipped/index.ts';
import {
  answersTo,
  craneFile,
  inspectCrane,
  openInspection,
  reading,
  register,
  sendTo,
} from '#tests/support/cranes.ts';
import type { Device } from '#tests/support/device.ts';
import { printed } from '#tests/support/printed.ts';
import { deskAt, technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

test("a template is published while an offline tablet has a draft of it, which keeps its questions and takes today's limit", async () => {
  const desk = await deskAt(company);
  const site = await register(desk, ['1']);
  const [crane] = site.cranes;
  const { tablet } = await sendTo(company, desk, site);
  tablet.link.fail('no signal');
  const draft = await openInspection(tablet, crane);
  const worn = { rope_diameter: reading('0.6') };
  await tablet.call('forms.saveDraft', { id: draft.id, answers: answersTo(draft, worn) });

  const template = await desk.call('templates.get', { id: FREQUENT_ID });
  const rope = template.definition.sections
    .flatMap(({ questions }) => questions)
    .find(({ key }) => key === 'rope_diameter')!;
  Object.assign(rope, {
    label: 'Rope across the crowns',
    bounds: [{ ...rope.bounds![0], amount: '97 1/2' }],
  });
  await desk.call('templates.publish', template);
  await desk.sync();
  tablet.link.heal();
  await tablet.sync();

  const forms = [await inspectCrane(tablet, crane, worn), await inspectCrane(tablet, crane, worn)];
  await tablet.sync();
  await desk.sync();
  const [old, current] = await Promise.all(
    forms.map(async (id) => (await printed(await desk.call('pdf.form', { id }))).text),
  );
  expect(old).toMatch(/form version 2.*Rope diameter 0.6 in, failed.*97.5%/);
  expect(current).toMatch(/form version 3.*Rope across the crowns 0.6 in, failed.*97.5%/);
  const file = await craneFile(desk, crane);
  expect(
    seriesOf(file)
      .find(({ title }) => title.includes('crowns'))!
      .points.map(({ is_failed }) => is_failed),
  ).toEqual([true, true]);
});

test("QuickBase's template is only copied, and of two desks that publish one version the second is told", async () => {
  const [one, two] = [await deskAt(company), await deskAt(company)];
  const theirs = await one.call(
    'templates.get',
    (await one.call('forms.kinds')).find(({ kind }) => kind === 'jsa')!,
  );
  await expect(one.call('templates.publish', theirs)).rejects.toThrow('Make a copy.');
  const copy = { ...theirs, id: randomUUID(), name: 'Own JSA' };
  await one.call('templates.publish', copy);
  for (const desk of [one, two]) await desk.sync();

  const { tablet, ticket } = await technicianAt(company);
  await tablet.submitForm(copy.id, ticket.id);
  await tablet.sync();
  expect((await tablet.call('tickets.get', ticket))!.progress.jsa).toBe(true);
  expect((await tablet.call('submissions.list', {})).items).toMatchObject([
    { whereabouts: 'server' },
  ]);

  two.link.fail('no signal');
  for (const desk of [one, two]) await desk.call('templates.publish', { ...copy, from_version: 1 });
  await one.sync();
  two.link.heal();
  await two.sync();
  await two.sync();
  expect(await two.call('sync.parked')).toMatchObject([
    { reason: expect.stringContaining('version 2 meanwhile') },
  ]);
  const unsentOn = async (desk: Device) =>
    (await desk.call('templates.own')).find(({ id }) => id === copy.id)!.unsent;
  expect(await unsentOn(one)).toBeNull();
  expect(await unsentOn(two)).toEqual({ refusal: expect.stringContaining('version 2 meanwhile') });
});

test("a desk's second version does not replace another desk's first", async () => {
  const [one, two] = [await deskAt(company), await deskAt(company)];
  const template = await one.call('templates.get', { id: PERIODIC_ID });
  const titled = (title: string, from_version: number) => {
    const [first, ...rest] = template.definition.sections;
    return {
      ...template,
      from_version,
      definition: { ...template.definition, sections: [{ ...first, title }, ...rest] },
    };
  };
  two.link.fail('no signal');
  await one.call('templates.publish', titled('First', 2));
  await one.sync();
  for (const from of [2, 3]) await two.call('templates.publish', titled('Second', from));
  two.link.heal();
  for (const version of [3, 4]) {
    await two.sync();
    await two.sync();
    const [{ id, reason }] = await two.call('sync.parked');
    expect(reason, `version ${version}`).toContain('version 3 meanwhile');
    await two.call('sync.discard', { id });
  }
  await two.sync();
  expect((await two.call('templates.get', template)).definition.sections[0].title).toBe('First');
});

test('an inspection that an open ticket lists cannot be retired', async () => {
  const desk = await deskAt(company);
  await sendTo(company, desk, await register(desk, ['1']));
  const template = await desk.call('templates.get', { id: FREQUENT_ID });
  await expect(desk.call('templates.publish', { ...template, is_active: false })).rejects.toThrow(
    'still uses this inspection',
  );
});

async function named(desk: Device, name: string) {
  const template = await desk.call('templates.get', { id: FREQUENT_ID });
  return { ...template, id: randomUUID(), name, from_version: 0 };
}

test.for(['load  TEST', 'Monthly Crane Inspection'])(
  'a second template cannot be named %j',
  async (name) => {
    const desk = await deskAt(company);
    await expect(desk.call('templates.publish', await named(desk, name))).rejects.toThrow(
      'There is already a template named',
    );
  },
);

test('two desks offline give one name, and both templates are kept under names of their own', async () => {
  const [one, two] = [await deskAt(company), await deskAt(company)];
  two.link.fail('no signal');
  const [first, second] = [await named(one, 'Annual'), await named(two, 'annual')];
  await one.call('templates.publish', first);
  for (const from_version of [0, 1])
    await two.call('templates.publish', { ...second, from_version });
  await one.sync();
  two.link.heal();
  for (const desk of [two, one]) {
    expect(await desk.sync()).toMatchObject({ unsent: 0 });
    expect(
      (await desk.call('templates.own')).filter(({ name }) => /^annual/i.test(name)),
    ).toMatchObject([
      { id: first.id, name: 'Annual' },
      { id: second.id, name: 'annual (2)', version: '2' },
    ]);
  }
});

test('two templates that share a name already can each be changed', async () => {
  const desk = await deskAt(company);
  const twins = [await named(desk, 'Twin'), await named(desk, 'Other')];
  for (const twin of twins) await desk.call('templates.publish', twin);
  await desk.sync();
  await company.sql("update form_templates set name = 'Twin' where name = 'Other'");
  await desk.sync();
  for (const twin of twins)
    await desk.call('templates.publish', { ...twin, name: 'Twin', from_version: 1 });
  await desk.sync();
  expect(
    await company.sql("select template_version from form_templates where name = 'Twin'"),
  ).toEqual([{ template_version: '2' }, { template_version: '2' }]);
});
