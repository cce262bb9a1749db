// Release 0.2.0 kept a ticket's visits and cranes as lists, and sent them whole.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { FREQUENT_ID, PERIODIC_ID } from '#shared/inspection/forms/shipped/index.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { Company } from '#tests/support/company.ts';
import type * as today from '#tests/support/cranes.ts';
import { create, edit } from '#tests/support/desk.ts';
import { Device } from '#tests/support/device.ts';
import { crewed, moveVisit, planOf } from '#tests/support/planning.ts';
import { loadRelease } from '#tests/support/release.ts';

const [MON, TUE, WED, THU, FRI] = [3, 4, 5, 6, 7].map((day) => `2031-03-0${day}`);
const frequent = (id: string) => ({ id, template_id: FREQUENT_ID });

async function plannedOnRelease() {
  const release = await loadRelease('a58f2b5');
  const then: typeof today = await import(
    pathToFileURL(join(release.folder, 'tests/support/cranes.ts')).href
  );
  const company = await new Company(release).start();
  onTestFinished(() => company.close());
  const [ann, bob] = [await company.hire(), await company.hire()];
  const old = await release.Device.of(company, DEMO_ACCOUNTS.admin);
  const { site_id, cranes } = await then.register(old, ['1', '2', '3']);
  const crew = await create(old, {
    ticket_number: 'Crew',
    site_id,
    cranes: [cranes[1], cranes[0]].map(frequent),
    ...crewed([ann, MON, '07:00', 480], [bob, WED]),
  });
  await old.sync();
  return { release, company, ann, bob, old, site_id, cranes, crew };
}

test.for(['is updated', 'tries to send first', 'hands over a file'])(
  "a desk with unsent edits %s, and they hold beside another desk's",
  async (way) => {
    const { release, company, ann, bob, old, site_id, cranes, crew } = await plannedOnRelease();
    const plain = await create(old, { ticket_number: 'Plain', assigned_to: ann.id, due_date: MON });
    const shrunk = await create(old, {
      ticket_number: 'Shrunk',
      ...crewed([ann, MON], [bob, TUE]),
    });
    await old.sync();
    const oldTablet = await release.Device.of(company, bob);
    old.link.fail('no signal');
    await moveVisit(old, crew, 1, bob, THU);
    await moveVisit(old, crew, 1, bob, FRI);
    const listed = [{ id: cranes[0], template_id: PERIODIC_ID }, frequent(cranes[2])];
    await edit(old, crew, { title: 'Renamed', cranes: listed });
    await edit(old, plain, { ...crewed([bob, TUE], [ann, WED]), site_id, cranes: listed });
    await edit(old, shrunk, crewed([bob, TUE]));
    const made = await create(old, {
      ticket_number: 'Made',
      site_id,
      cranes: cranes.map(frequent),
      ...crewed([ann, MON], [bob, MON]),
    });
    await moveVisit(old, made, 1, bob, TUE);

    await company.upgrade();
    if (way === 'tries to send first') {
      old.link.heal();
      await old.sync();
    }
    const isByFile = way === 'hands over a file';
    const file = await old.saveWork();
    const desk = isByFile
      ? await Device.of(company, DEMO_ACCOUNTS.admin)
      : await Device.updateOf(old);
    desk.link.fail('no signal');
    if (isByFile) await desk.call('sync.loadWork', file);
    await desk.restart();

    async function expectWhole(device: Device, firstDay: string) {
      expect(await device.call('dispatch.ticket', crew)).toMatchObject({
        title: 'Renamed',
        due_date: firstDay,
        visits: [
          { technician_id: ann.id, day: firstDay, start: '07:00', minutes: 480 },
          { technician_id: bob.id, day: FRI },
        ],
        cranes: listed,
      });
      expect(await device.call('dispatch.ticket', plain)).toMatchObject({
        assigned_to: bob.id,
        visits: [{ day: TUE }, { day: WED }],
        cranes: listed,
      });
      expect(await planOf(device, shrunk)).toEqual([[bob.id, TUE]]);
      expect(await device.call('dispatch.ticket', made)).toMatchObject({
        visits: [{ day: MON }, { day: TUE }],
        cranes: cranes.map(frequent),
      });
    }
    await expectWhole(desk, MON);

    const other = await Device.of(company, DEMO_ACCOUNTS.admin);
    await moveVisit(other, crew, 0, ann, TUE);
    await other.sync();
    desk.link.heal();
    expect(await desk.sync()).toMatchObject({ unsent: 0, problem: null });
    await other.sync();
    for (const device of [desk, other]) await expectWhole(device, TUE);
    expect(await desk.call('dispatch.clashes')).toEqual([]);

    const tablet = await Device.updateOf(oldTablet);
    await tablet.sync();
    expect((await tablet.call('tickets.day', { today: FRI })).map(({ id }) => id)).toEqual([
      crew.id,
    ]);
  },
);

test('sent edits mend a restored server, and a parked ticket can still be corrected', async () => {
  const { release, company, ann, bob, old, site_id, cranes, crew } = await plannedOnRelease();
  const shrunk = await create(old, { ticket_number: 'Shrunk', ...crewed([ann, MON], [bob, TUE]) });
  await old.sync();
  const restore = await company.backUp();
  await moveVisit(old, crew, 1, bob, THU);
  await edit(old, crew, { cranes: [frequent(cranes[2])] });
  await edit(old, shrunk, crewed([bob, TUE]));
  await old.sync();

  old.link.fail('no signal');
  const entry = { site_id, cranes: cranes.map(frequent), ...crewed([ann, MON], [bob, TUE]) };
  const parked = await create(old, { ticket_number: 'Taken', ...entry });
  const rival = await release.Device.of(company, DEMO_ACCOUNTS.admin);
  await create(rival, { ticket_number: 'Taken' });
  await rival.sync();
  old.link.heal();
  expect(await old.sync()).toMatchObject({ unsent: 1 });
  old.link.fail('no signal');

  await restore();
  await company.upgrade();
  await company.sql('call private.start_new_epoch()');
  const desk = await Device.updateOf(old);
  await edit(desk, parked, { ticket_number: 'Free' });
  desk.link.heal();
  expect(await desk.sync()).toMatchObject({ unsent: 0, problem: null });

  for (const device of [desk, await Device.of(company, DEMO_ACCOUNTS.admin)]) {
    expect(await device.call('dispatch.ticket', crew)).toMatchObject({
      visits: [{ day: MON }, { day: THU }],
      cranes: [frequent(cranes[2])],
    });
    expect(await planOf(device, shrunk)).toEqual([[bob.id, TUE]]);
    expect(await device.call('dispatch.ticket', parked)).toMatchObject(entry);
    expect(await device.call('dispatch.clashes')).toEqual([]);
  }
});
