// What any release stored opens whole today, and its app can still deliver its work.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { REPORT_ID, SHIPPED } from '#shared/inspection/forms/shipped/index.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { ROOT } from '#scripts/launcher/command.ts';
import { Company } from '#tests/support/company.ts';
import { Device } from '#tests/support/device.ts';
import { isPull } from '#tests/support/link.ts';
import { loadRelease, RELEASES } from '#tests/support/release.ts';
import { SAMPLE_PNG } from '#tests/support/sample-answers.ts';

const PHOTO = Buffer.from(SAMPLE_PNG, 'base64');
/** The sync engine's own columns, and a setting that was dropped on purpose. */
const NOT_COMPARED = ['generation', 'import_id', 'txid', 'version', 'oldest_payroll_app'];

/** These become rows of their own, which upgrade-visits.test.ts covers. */
const NOW_ROWS = ['service_tickets.visits', 'service_tickets.cranes'];

type Rows = Record<string, unknown>[];

/** Every value of every row, by table. */
async function contentsOf(tables: Rows, read: (query: string) => Rows | Promise<Rows>) {
  const contents: Record<string, Rows> = {};
  for (const { name } of tables) {
    const rows = await read(`select * from ${name} order by id`);
    // The templates that come with the app are the only rows that an update adds.
    contents[String(name)] = rows
      .filter(({ id }) => !SHIPPED[String(id)] && id !== REPORT_ID)
      .map((row) =>
        Object.fromEntries(
          Object.entries(row).filter(
            ([column]) => !NOT_COMPARED.includes(column) && !NOW_ROWS.includes(`${name}.${column}`),
          ),
        ),
      );
  }
  return contents;
}

function onDevice(device: Device) {
  const tables = device.sql(
    "select t.name from sqlite_schema as t, pragma_table_info(t.name) as c where t.type = 'table' and c.name = 'id'",
  );
  return contentsOf(tables, (query) => device.sql(query));
}

describe.each(RELEASES)('release $version', ({ version, commit }) => {
  /** It had no billing, and saved its files of work without a passphrase. */
  const isFirst = version === '0.1.0';

  /** A company on that release, with a technician who has done one ticket and, offline, begun another. */
  async function companyAtWork() {
    const release = await loadRelease(commit);
    const company = await new Company(release).start();
    onTestFinished(() => company.close());
    const person = await company.hire();
    const [done, begun] = [await company.assign(person), await company.assign(person)];
    const tablet = await release.Device.of(company, person);
    await tablet.work(done);
    await tablet.call('tickets.complete', done);
    await tablet.sync();
    await expect
      .poll(() => company.sql("select from submission_deliveries where state <> 'delivered'"))
      .toEqual([]);

    tablet.link.fail('no signal');
    await tablet.work(begun);
    await tablet.call('tickets.complete', begun);
    const form = await tablet.submitFile(PHOTO, 'hook.bin');
    const draft = await tablet.fillForm('5', begun.id);
    const file = await tablet.call('files.attach', {
      draft_id: draft.id,
      name: 'rope.png',
      media_type: 'image/png',
      base64: SAMPLE_PNG,
    });
    draft.answers[draft.template.lines.find(({ type }) => type === 'file')!.id] = {
      ...file,
      type: 'file',
    };
    await tablet.call('forms.saveDraft', draft);

    async function expectDeliveredBy(sender: Device) {
      sender.link.heal();
      await expect.poll(() => sender.sync()).toMatchObject({ unsent: 0, problem: null });
      expect(await company.cardsOf(person)).toHaveLength(2);
      expect(await company.submissionsOf(person)).toHaveLength(5);
      expect(await company.ticket(begun)).toMatchObject({ status: 'completed' });
      const { data } = await person.client.storage
        .from('attachments')
        .download(`${person.id}/${form.file.id}`);
      expect(Buffer.from(await data!.arrayBuffer())).toEqual(PHOTO);
    }
    async function expectDraftOn(device: Device) {
      expect(await device.openForm('5', begun.id)).toMatchObject({
        id: draft.id,
        answers: draft.answers,
      });
      expect(await device.call('files.read', { ...file, owner_id: person.id })).toBe(SAMPLE_PNG);
    }
    return { release, company, person, tablet, expectDeliveredBy, expectDraftOn };
  }

  test('has none of its migrations edited', async () => {
    const { folder } = await loadRelease(commit);
    const released = globSync(
      ['supabase/migrations/*', 'src/main/db/migrations/{[0-9]*,pulled-table.ts,helpers.ts}'],
      { cwd: folder },
    );
    expect(released.length).toBeGreaterThan(40);
    for (const file of released)
      expect(readFileSync(join(ROOT, file), 'utf8'), file).toBe(
        readFileSync(join(folder, file), 'utf8'),
      );
  });

  test('has a server and a tablet that open whole, and the tablet replays and fetches nothing again', async () => {
    const { company, tablet: old, expectDeliveredBy, expectDraftOn } = await companyAtWork();
    // Its pay rule and the cards' totals move on purpose, which upgrade.test.ts covers.
    await company.setTime(new Date(Date.now() + 30 * 86_400_000));
    const tables = await company.sql(
      "select name from private.synced_tables where name <> 'company_settings'",
    );
    const onServer = () => contentsOf(tables, (query) => company.sql(query));
    const [stored, served] = [await onDevice(old), await onServer()];

    await company.upgrade();
    expect(await onServer()).toMatchObject(served);
    await company.setTime(null);
    const tablet = await Device.updateOf(old);
    expect(await onDevice(tablet)).toMatchObject(stored);
    await expectDraftOn(tablet);

    tablet.link.requests = [];
    await expectDeliveredBy(tablet);
    expect(tablet.link.pushes().flat()).toHaveLength(5);
    expect(
      tablet.link.requests.filter(isPull).filter(({ body }) => JSON.parse(body).cursor === null),
    ).toEqual([]);
    expect(tablet.sql('select * from unfilled')).toEqual([]);
  });

  if (isFirst)
    test('has completed tickets that are not billed again, and are asked about if their work changes', async () => {
      const { company, tablet: old } = await companyAtWork();
      const [done] = await company.sql(
        "select id from service_tickets where status = 'completed' and id in (select ticket_id from time_cards)",
      );
      await company.upgrade();
      const desk = await Device.of(company, DEMO_ACCOUNTS.admin);
      expect((await desk.call('billing.queue', {})).items).toEqual([]);

      const tablet = await Device.updateOf(old);
      tablet.link.heal();
      await tablet.addCard({
        ticket_id: String(done.id),
        clock_in: tablet.hoursAgo(9),
        clock_out: tablet.hoursAgo(8),
      });
      await tablet.sync();
      await desk.sync();
      const { items } = await desk.call('billing.queue', {});
      expect(items.find(({ id }) => id === done.id)!.stops).toEqual([
        expect.stringContaining('before billing began'),
      ]);
    });

  if (!isFirst)
    test('has a billing queue that is the same after the update', async () => {
      const { release, company } = await companyAtWork();
      const old = await release.Device.of(company, DEMO_ACCOUNTS.admin);
      const { items } = await old.call('billing.queue', {});
      expect(items).toMatchObject([{ work: [{ item: 'time:on_site', quantity: 120 }] }]);

      await company.upgrade();
      const desk = await Device.updateOf(old);
      await desk.sync();
      // Labor now has a line for each day, which names it.
      const summaryOf = ({ billing, bill, billed, work }: (typeof items)[number]) => ({
        ...{
          billing,
          bill: { ...bill, days: null },
          billed,
          items: new Set(work.map(({ item }) => item)),
        },
        minutes: work.reduce((sum, { quantity }) => sum + quantity, 0),
      });
      expect((await desk.call('billing.queue', {})).items.map(summaryOf)).toEqual(
        items.map(summaryOf),
      );
    });

  test("has an app that delivers its unsent work to today's server", async () => {
    const { company, tablet, expectDeliveredBy } = await companyAtWork();
    await company.upgrade();
    await expectDeliveredBy(tablet);
  });

  test("has a server that today's app delivers to, and takes nothing from until it is updated", async () => {
    const { company, tablet: old, expectDeliveredBy, expectDraftOn } = await companyAtWork();
    const added = await company.addTemplate('Sling Check', [{ label: 'Remarks' }]);
    const tablet = await Device.updateOf(old);
    await expectDeliveredBy(tablet);
    expect(await tablet.sync()).toMatchObject({ serverNeedsUpdate: true, problem: null });
    expect(await tablet.cards()).toHaveLength(2);
    await expectDraftOn(tablet);
    expect(tablet.sql("select id from form_templates where name = 'Sling Check'")).toEqual([]);

    await company.upgrade();
    expect(await tablet.sync()).toMatchObject({ serverNeedsUpdate: false, problem: null });
    expect((await tablet.openForm(added.id)).template.lines).toMatchObject([
      { id: String(added.lineIds[0]) },
    ]);
    expect(tablet.sql('select id from form_submissions where form_date is null')).toEqual([]);
  });

  test('saves a file of work that loads today', async () => {
    const { company, person, tablet, expectDeliveredBy, expectDraftOn } = await companyAtWork();
    const file = isFirst ? await tablet.call('sync.saveWork') : await tablet.saveWork();
    await company.upgrade();
    const spare = await Device.of(company, person);
    expect(await spare.call('sync.loadWork', file)).toEqual({
      changes: 5,
      drafts: 1,
      files: 2,
    });
    await expectDraftOn(spare);
    await expectDeliveredBy(spare);
  });

  test('has a desk whose unsent import outlasts the update, with an edit of it and a number that was taken', async () => {
    const { release, company } = await companyAtWork();
    const old = await release.Device.of(company, DEMO_ACCOUNTS.admin);
    old.link.fail('no signal');
    const csv = 'Ticket,Title,Job Number,Job Name\nA-1,Ours,J-A,Mill\nA-2,Ours,J-A,Mill';
    await old.call('import.confirm', {
      name: 'march.csv',
      base64: Buffer.from(csv).toString('base64'),
    });
    const titles = (desk: Device) =>
      desk.sql(
        "select title from service_tickets where ticket_number like 'A-%' order by ticket_number",
      );
    await company.assign({ employeeId: '' }, { number: 'A-2', title: 'Theirs' });

    await company.upgrade();
    const desk = await Device.updateOf(old);
    const [{ id }] = desk.sql("select id from service_tickets where ticket_number = 'A-1'") as {
      id: string;
    }[];
    await desk.call('service_tickets.update', { id, version: 0, changes: { title: 'Edited' } });
    expect(titles(desk)).toEqual([{ title: 'Edited' }, { title: 'Ours' }]);
    desk.link.heal();
    expect(await desk.sync()).toMatchObject({ unsent: 0, problem: null });
    expect(titles(desk)).toEqual([{ title: 'Edited' }, { title: 'Theirs' }]);
    expect(desk.sql('select * from server_rows')).toEqual([]);
  });
});
