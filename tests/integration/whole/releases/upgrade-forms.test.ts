// Forms that the first release stored, with that release's own server and app, under today's rules.
import { expect, onTestFinished, test } from 'vitest';
import { SIGN_AGAIN } from '#shared/inspection/forms/signatures.ts';
import { Company } from '#tests/support/company.ts';
import { Device } from '#tests/support/device.ts';
import { loadRelease } from '#tests/support/release.ts';
import { SAMPLE_PNG } from '#tests/support/sample-answers.ts';
import { deskAt } from '#tests/support/use-company.ts';

const first = await loadRelease('520b2da');

const CHECK = 'Satisfactory/Unsatisfactory/N/A';
const failed = { type: 'condition', status: 'Unsatisfactory', description: '' } as const;
const text = (value: string) => ({ type: 'text', value }) as const;

test(
  'kinds and drafts are kept, defects are mended, and an old tablet still completes its ticket',
  { timeout: 240_000 },
  async () => {
    const company = await new Company(first).start();
    onTestFinished(() => company.close());
    const unit = {
      type: 'Relationship',
      relatedTable: company.sandbox.environment.mapping.tables.equipment.id,
    };
    const boom = await company.addTemplate('Boom Check', [
      { label: 'Date', type: 'Date' },
      { label: 'Runway', type: CHECK },
      { label: 'Truck', defaultValue: 'Truck', ...unit },
      { label: 'Crane', defaultValue: 'Crane', ...unit },
      { label: 'Hoist brake', type: CHECK },
      { label: 'Photo of the hook', type: 'File' },
    ]);
    const [author, driver] = [await company.hire(), await company.hire()];
    const ticket = await company.assign(driver);
    const [oldTablet, neverUpdated] = [
      await first.Device.of(company, author),
      await first.Device.of(company, driver),
    ];

    const { id, template } = await oldTablet.openForm(boom.id);
    const [date, runway, truckLine, craneLine, brake, hook] = template.lines;
    const [truck] = (await oldTablet.call('forms.options', { line: truckLine })).items;
    const [crane] = (await oldTablet.call('forms.options', { line: craneLine })).items;
    const photo = { draft_id: id, name: 'hook.png', media_type: 'image/png', base64: SAMPLE_PNG };
    await oldTablet.call('forms.submit', {
      id,
      answers: {
        [date.id]: text('2025-06-02'),
        [runway.id]: failed,
        [truckLine.id]: { type: 'reference', ...truck },
        [craneLine.id]: { type: 'reference', ...crane },
        [brake.id]: failed,
        [hook.id]: { type: 'file', ...(await oldTablet.call('files.attach', photo)) },
      },
    });
    // The photo uploads beside the records, and its arrival starts another delivery.
    await expect.poll(() => oldTablet.sync()).toMatchObject({ unsent: 0 });
    expect(await company.sql('select equipment_id from defects')).toEqual([
      { equipment_id: truck.equipment_id },
      { equipment_id: truck.equipment_id },
    ]);

    const { answers } = await oldTablet.openForm('2');
    const signed = await oldTablet.fillForm('2');
    const signature = signed.template.lines.at(-1)!;
    Object.assign(signed.answers, answers, {
      [signature.id]: { type: 'signature', png: SAMPLE_PNG },
    });
    await oldTablet.call('forms.saveDraft', signed);
    const begun = {
      id: (await oldTablet.openForm(boom.id)).id,
      answers: { [date.id]: text('20266-01-05'), [brake.id]: failed },
    };
    await oldTablet.call('forms.saveDraft', begun);

    await company.upgrade();
    const desk = await deskAt(company);
    const sling = await company.addTemplate('Sling Check', [{ label: 'Remarks', required: true }]);
    await desk.sync();
    expect((await desk.call('forms.kinds')).map(({ name, kind }) => [name, kind])).toEqual([
      ['Boom Check', 'jsa'],
      ['Driver Vehicle Inspection Report (DVIR)', 'dvir'],
      ['Job Safety Analysis (JSA)', 'jsa'],
      ['Monthly Crane Inspection', 'inspection'],
      ['Sling Check', null],
    ]);
    expect(
      (await desk.call('templates.lines', { key: boom.id })).map(({ line }) => line.role),
    ).toEqual(['form_date', undefined, 'unit', 'unit', undefined, undefined]);
    expect(await desk.call('formArchive.get', { id })).toMatchObject({
      settled_kind: 'jsa',
      form_date: '2025-06-02',
      flags: ['arrived_late'],
      defects: [
        { equipment_id: crane.equipment_id, photos: [] },
        { part: 'Runway', equipment_id: null },
      ],
    });

    const tablet = await Device.updateOf(oldTablet);
    expect(await tablet.openForm(boom.id)).toMatchObject(begun);
    expect((await tablet.openForm('2')).answers).toEqual(signed.answers);
    const hazards = signed.template.lines.find(({ label }) => label === 'Hazards')!;
    await expect(
      tablet.call('forms.submit', {
        ...signed,
        answers: { ...signed.answers, [hazards.id]: text('None') },
      }),
    ).rejects.toThrow(SIGN_AGAIN);
    await tablet.call('forms.submit', signed);
    // The photo uploads beside the records, and counts as unsent until it has.
    await expect.poll(() => tablet.sync()).toMatchObject({ unsent: 0, problem: null });

    // Straight from QuickBase, the first release takes any new template for a JSA.
    await neverUpdated.sync();
    await neverUpdated.call('quickbase.refreshTemplates');
    await neverUpdated.addCard({ ticket_id: ticket.id });
    await neverUpdated.submitForm('4', ticket.id);
    const mistaken = await neverUpdated.submitForm(sling.id, ticket.id);
    await neverUpdated.call('tickets.complete', ticket);
    expect(await neverUpdated.sync()).toMatchObject({ unsent: 0, problem: null });
    expect(await company.ticket(ticket)).toMatchObject({ status: 'completed' });
    await desk.sync();
    expect(
      (await desk.call('formArchive.search', { filter: { flag: 'other_kind' } })).items,
    ).toMatchObject([{ id: mistaken }]);
  },
);
