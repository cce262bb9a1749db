import { expect, test } from 'vitest';
import { sampleAnswers } from '#tests/support/sample-answers.ts';
import { technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const text = (value: string) => ({ type: 'text', value }) as const;

test('a half-filled draft keeps its version and every answer when the office edits the template', async () => {
  const template = await company.addTemplate('Edited', [
    { label: 'Old question', required: true },
    { label: 'Second' },
  ]);
  const { person, ticket, tablet } = await technicianAt(company);
  const { id } = await tablet.openForm(template.id, ticket.id);
  const answers = { [template.lineIds[0]]: text('Kept') };
  await tablet.call('forms.saveDraft', { id, answers });

  company.office.remove('templateLines', template.lineIds[0]);
  company.office.save('templateLines', [
    { template: template.recordId, label: 'New', required: true, active: true },
  ]);
  company.office.save('templates', [
    { recordId: template.recordId, version: '2.0', active: false },
  ]);
  await company.editAssignment(ticket, { employeeId: '' });
  await tablet.sync();
  await tablet.restart();

  expect(await tablet.call('forms.drafts')).toMatchObject([
    { id, template_name: 'Edited', ticket: { id: ticket.id } },
  ]);
  expect(await tablet.openForm(template.id, ticket.id)).toMatchObject({
    answers,
    template: { version: '1.0', lines: [{ label: 'Old question' }, { label: 'Second' }] },
  });
  await tablet.call('forms.submit', { id, answers });
  await tablet.sync();
  await expect
    .poll(() => company.deliveredBy(person).lines)
    .toMatchObject([{ label: 'Old question', value: 'Kept' }]);
});

test('a file that was replaced, or whose draft was discarded, is neither kept nor uploaded', async () => {
  const { tablet } = await technicianAt(company);
  const attach = (draft_id: string) =>
    tablet.call('files.attach', { draft_id, name: 'a', media_type: '', base64: 'AAAA' });
  const discarded = await tablet.openForm('2');
  await attach(discarded.id);
  await tablet.call('forms.discardDraft', discarded);
  await attach((await tablet.openForm('5')).id);

  const { file } = await tablet.submitFile(Buffer.from('Final'));
  expect(tablet.sql('select id, state from attachments')).toEqual([
    { id: file.id, state: 'pending' },
  ]);
});

test('templates refreshed on demand show at once, and give way to the next sync', async () => {
  const template = await company.addTemplate('Before', []);
  const { tablet } = await technicianAt(company);
  const rename = (name: string) =>
    company.office.save('templates', [{ recordId: template.recordId, name }]);
  const nameOnTablet = async () => (await tablet.openForm(template.id)).template.name;

  rename('Fresh');
  await tablet.call('quickbase.refreshTemplates');
  await tablet.sync();
  expect(await nameOnTablet()).toBe('Fresh');

  rename('Synced');
  await company.syncQuickBase();
  await tablet.sync();
  expect(await nameOnTablet()).toBe('Synced');
});

test('a related table is searched on the device, and in QuickBase for what is not there yet', async () => {
  const { id, fields } = company.sandbox.environment.mapping.tables.jobs;
  const related = {
    relatedTable: id,
    relatedKeyField: fields.number,
    relatedDisplayField: fields.name,
  };
  const template = await company.addTemplate('Related', [
    { label: 'Job', type: 'relationship', ...related },
  ]);
  const { tablet } = await technicianAt(company);
  const [line] = (await tablet.openForm(template.id)).template.lines;
  company.office.save('jobs', [{ number: 'J-NEW', name: "O'Brien {dock}" }]);

  expect((await tablet.call('forms.options', { line, search: 'dock' })).items).toMatchObject([
    { key: 'J-2044' },
  ]);
  expect(
    await tablet.call('quickbase.searchOptions', { line, search: "o'brien {d" }),
  ).toMatchObject([{ key: 'J-NEW' }]);
});

test('an answer that is too long stays in the draft, and is refused at submit', async () => {
  const { tablet } = await technicianAt(company);
  const { id, template } = await tablet.openForm('2');
  const line = template.lines.find(({ label }) => label === 'Hazards')!;
  const answers = {
    ...(await sampleAnswers(template, async () => [])),
    [line.id]: { type: 'text', value: 'x'.repeat(10_001) } as const,
  };

  await tablet.call('forms.saveDraft', { id, answers });
  await expect(tablet.call('forms.submit', { id, answers })).rejects.toThrow(
    'Hazards: An answer can be at most 10,000 characters long.',
  );
  expect((await tablet.openForm('2')).answers).toEqual(answers);
});
