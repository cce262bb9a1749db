import type { RelationshipOption } from '#shared/inspection/forms/calls.ts';
import { stepOf } from '#shared/inspection/forms/kinds.ts';
import {
  toTemplateLines,
  type Template,
  type TemplateLine,
} from '#shared/inspection/forms/template.ts';
import { BUILT_IN_FIELDS } from '#shared/office/quickbase/app-tables.ts';
import { isLargeDisappearance } from '#shared/office/quickbase/missing-records.ts';
import { fromRecord, recordIdOf, type QuickBaseRecord } from '#shared/office/quickbase/records.ts';
import {
  readOption,
  readOptionSource,
  readTemplate,
  readTemplateLine,
} from '#shared/office/quickbase/templates.ts';
import { text } from '#shared/office/quickbase/typed-values.ts';
import { AppError } from '#shared/platform/errors.ts';
import { PAGE_SIZE, PICKER_SIZE } from '#shared/platform/paging.ts';
import { searchFor } from '#shared/platform/search.ts';
import type { Database } from '#main/db/open.ts';
import type { QuickBaseProxy } from './proxy.ts';

const LINES_PER_PAGE = 200;

/** The active templates as QuickBase has them now. */
export async function fetchTemplates(proxy: QuickBaseProxy, db: Database): Promise<Template[]> {
  const { mapping } = proxy;
  const { templates, templateLines } = mapping.tables;
  const keyField = templates.keyField ?? BUILT_IN_FIELDS.recordId;
  const headings = await proxy.all(
    { from: templates.id, select: [keyField, ...Object.values(templates.fields)] },
    PAGE_SIZE,
  );
  const lineRecords = await proxy.all(
    { from: templateLines.id, select: Object.values(templateLines.fields) },
    LINES_PER_PAGE,
  );
  await refuseIfManyAreMissing(db, 'form_templates', headings);
  await refuseIfManyAreMissing(db, 'form_template_lines', lineRecords);

  const idsByKey = new Map(
    headings.map((record) => [text(record[keyField]?.value), recordIdOf(record)]),
  );
  const known = await db.selectFrom('form_template_lines').select(['key', 'role']).execute();
  const roles = new Map(known.map(({ key, role }) => [key, role]));
  const lines = readable(lineRecords, (record) => {
    const values = fromRecord(templateLines, record);
    const template = idsByKey.get(text(values.template));
    return {
      ...readTemplateLine({ ...values, template }, mapping),
      key: String(recordIdOf(record)),
      role: roles.get(String(recordIdOf(record))),
    };
  })
    .filter((line) => line.is_active)
    .sort((left, right) => left.display_order - right.display_order);
  const linesByTemplate = Map.groupBy(lines, (line) => line.template_id);

  return readable(headings, (record) => ({
    ...readTemplate(fromRecord(templates, record), recordIdOf(record), mapping),
    id: String(recordIdOf(record)),
  }))
    .filter((template) => template.is_active)
    .map(({ id, name, template_version, mapped_kind, named_kind }) => ({
      id,
      name,
      kind: stepOf(mapped_kind ?? named_kind),
      version: template_version,
      lines: toTemplateLines(linesByTemplate.get(id) ?? []),
    }));
}

async function refuseIfManyAreMissing(
  db: Database,
  table: 'form_templates' | 'form_template_lines',
  records: QuickBaseRecord[],
): Promise<void> {
  const known = await db
    .selectFrom(table)
    .select('quickbase_record_id as id')
    .where('quickbase_record_id', 'is not', null)
    .where('deleted_at', 'is', null)
    .execute();
  const present = new Set<number | null>(records.map(recordIdOf));
  if (isLargeDisappearance(known.filter(({ id }) => !present.has(id)).length, known.length))
    throw new AppError(
      'backend',
      'QuickBase no longer shows many of the forms, so this device is keeping its own copies.',
    );
}

/** Finds what was added to a related table since this device last had it. */
export async function searchOptions(
  proxy: QuickBaseProxy,
  line: TemplateLine,
  search: string,
): Promise<RelationshipOption[]> {
  // How to escape a quote in a query is not documented, so only plain words go into one.
  const words = search.match(/[a-z0-9]+/gi)?.slice(0, 10) ?? [];
  // Equipment must be on the device, because a form is filed under its id.
  if (words.length === 0 || line.option_source === null || line.lists_equipment) return [];

  const source = readOptionSource(line.option_source);
  const { records } = await proxy.page({
    from: source.tableId,
    select: [...new Set([source.keyField, source.displayField])],
    where: words.map((word) => `{${source.displayField}.CT.'${word}'}`).join('AND'),
    sortBy: [{ fieldId: source.displayField, order: 'ASC' }],
    options: { top: PICKER_SIZE },
  });
  const matches = searchFor(search);
  return readable(records, (record) => ({
    ...readOption(source, record),
    equipment_id: null,
  })).filter(({ label }) => matches(label));
}

/** A record that cannot be read is skipped, as it is in the server's sync. */
function readable<Row>(records: QuickBaseRecord[], read: (record: QuickBaseRecord) => Row): Row[] {
  return records.flatMap((record) => {
    try {
      return [read(record)];
    } catch {
      return [];
    }
  });
}
