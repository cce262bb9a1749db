// A template and forms that 0.2.0 stored, before questions had roles.
import { randomUUID } from 'node:crypto';
import { NIL } from 'uuid';
import { expect, onTestFinished, test } from 'vitest';
import { question } from '#shared/inspection/forms/shipped/parts.ts';
import { DEMO_ACCOUNTS } from '#sandbox/demo/accounts.ts';
import { Company } from '#tests/support/company.ts';
import { said } from '#tests/support/cranes.ts';
import { Device } from '#tests/support/device.ts';
import { loadRelease } from '#tests/support/release.ts';
import { SAMPLE_PNG } from '#tests/support/sample-answers.ts';

const release = await loadRelease('a58f2b5');

test(
  "a company's own template, its draft and its unsent form keep their date and their truck",
  { timeout: 240_000 },
  async () => {
    const company = await new Company(release).start();
    onTestFinished(() => company.close());
    const old = await release.Device.of(company, DEMO_ACCOUNTS.admin);
    const id = randomUUID();
    const questions = [
      question('due', 'Next check due', 'date'),
      question('day', 'Day checked', 'date'),
      question('truck', 'Truck', 'relationship', { default_value: 'Truck' }),
    ];
    await old.call('templates.publish', {
      id,
      name: 'Boom Check',
      kind: 'internal',
      is_active: true,
      from_version: 0,
      definition: { purpose: null, sections: [{ title: 'All', questions }] },
    });
    await old.sync();
    await old.call('files.attach', {
      draft_id: NIL,
      name: 'tried.png',
      media_type: 'image/png',
      base64: SAMPLE_PNG,
    });

    old.link.fail('no signal');
    const filled = async (day: string) => {
      const form = await old.fillForm(id);
      return { id: form.id, answers: { ...form.answers, due: said('2025-01-01'), day: said(day) } };
    };
    const unsent = await filled('2025-02-02');
    await old.call('forms.submit', unsent);
    const draft = await filled('2025-03-03');
    await old.call('forms.saveDraft', draft);

    await company.upgrade();
    const device = await Device.updateOf(old);
    expect(device.sql('select id from attachments')).toEqual([]);
    await device.call('forms.submit', draft);
    const { definition } = await device.call('templates.get', { id });
    expect(definition.sections[0].questions.map(({ role }) => role)).toEqual([
      undefined,
      'form_date',
      'unit',
    ]);
    // The roles of QuickBase's questions have yet to arrive.
    expect((await device.openForm('4')).template.lines.slice(0, 2).map(({ role }) => role)).toEqual(
      ['unit', 'form_date'],
    );

    device.link.heal();
    await expect.poll(() => device.sync()).toMatchObject({ unsent: 0, problem: null });
    const { equipment_id } = draft.answers.truck;
    expect(
      await company.sql(
        'select form_date::text, equipment_id from form_submissions where template_id = $1 order by 1',
        id,
      ),
    ).toEqual([
      { form_date: '2025-02-02', equipment_id },
      { form_date: '2025-03-03', equipment_id },
    ]);
    await expect
      .poll(async () => (await device.call('usualFindings.list')).length)
      .toBeGreaterThan(50);
  },
);
