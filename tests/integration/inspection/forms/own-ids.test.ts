import { expect, test } from 'vitest';
import { technicianAt, useCompany } from '#tests/support/use-company.ts';

const company = useCompany();

test('a template, its question and a unit that QuickBase never had are used like any other', async () => {
  const [{ key }] = await company.sql(
    "insert into form_templates (name, chosen_kind) values ('Own Check', 'dvir') returning key",
  );
  await company.sql(
    `insert into form_template_lines (template_id, label, field_type, is_required, lists_equipment, default_value)
     values ($1, 'Truck', 'Relationship', true, true, 'Truck')`,
    key as string,
  );
  const [unit] = await company.sql(
    "insert into equipment (unit_number, name, kind) values ('A-1', 'Own van', 'truck') returning id",
  );
  const { person, tablet } = await technicianAt(company);

  // Asking QuickBase for its templates takes none of ours away.
  await tablet.call('quickbase.refreshTemplates');
  expect((await tablet.call('forms.templates')).map(({ id }) => id)).toEqual(
    expect.arrayContaining([key, '4']),
  );
  const { template } = await tablet.openForm('4');
  const line = template.lines.find(({ lists_equipment }) => lists_equipment)!;
  expect((await tablet.call('forms.options', { line, search: 'van' })).items).toEqual([
    { key: 'A-1', label: 'A-1 Own van', equipment_id: unit.id },
  ]);

  await tablet.submitForm(key as string);
  await tablet.sync();
  expect(await company.submissionsOf(person)).toMatchObject([
    { template_id: key, settled_kind: 'dvir', equipment_id: unit.id },
  ]);
  // QuickBase has no template to file it under, and nothing waits for it.
  await company.deliver();
  expect(company.deliveredBy(person).lines).toEqual([]);
  expect(
    await company.sql("select id from submission_deliveries where state <> 'delivered'"),
  ).toEqual([]);
  expect(
    await company.sql('select deleted_at from form_templates where key = $1', key as string),
  ).toEqual([{ deleted_at: null }]);
});
