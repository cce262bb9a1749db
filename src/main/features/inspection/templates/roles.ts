// The roles of questions on QuickBase templates. QuickBase has no field for them, so the app stores them.
import type { CallOutput } from '#shared/contract.ts';
import { ROLES } from '#shared/inspection/forms/roles.ts';
import { templateLinesTable } from '#shared/inspection/forms/tables.ts';
import { rolesForLine, toTemplateLines } from '#shared/inspection/forms/template.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import type { Database } from '#main/db/open.ts';
import { getRow } from '#main/db/rows.ts';
import type { Command } from '#main/features/platform/accounts/author.ts';
import { changeTo } from '../forms/filed-rows.ts';
import { pulledLines } from '../forms/templates.ts';

export async function linesWithRoles(
  db: Database,
  key: string,
): Promise<CallOutput<'templates.lines'>> {
  const rows = await pulledLines(db, key);
  const lines = toTemplateLines(rows);
  return rows.flatMap(({ id }, index) => (lines[index] ? { id, line: lines[index] } : []));
}

/** Giving a question the date role takes that role from the question that had it. */
export const setRole: Command<'templates.setRole'> = async (author, { id, role }) => {
  const { db, record } = author;
  const row = await getRow(db, 'form_template_lines', id, 'question');
  if (row.role === role) return;
  if (role !== 'none' && !toTemplateLines([row]).flatMap(rolesForLine).includes(role))
    throw new InvalidError(`"${row.label}" cannot have that role.`);

  const rivals = (await pulledLines(db, row.template_id)).filter(
    (other) => role === 'form_date' && other.role === role,
  );
  await record({
    kind: 'template.set_role',
    table: templateLinesTable,
    rowId: id,
    baseVersion: row.version,
    fields: { role },
    others: rivals.map((rival) => changeTo(templateLinesTable, rival, { role: 'none' })),
    summary: {
      title: "Set a question's role",
      details: [{ label: row.label, value: role === 'none' ? 'None' : ROLES[role].label }],
    },
  });
  // Templates fetched straight from QuickBase still hold the old roles, so drop them.
  await db.deleteFrom('fresh_templates').execute();
  author.touch('form_templates');
};
