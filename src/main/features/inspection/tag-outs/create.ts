import { safetyFaults } from '#shared/inspection/crane-status/safety-decisions.ts';
import { readOut } from '#shared/inspection/inspections/read-out.ts';
import { tagOutsTable } from '#shared/inspection/tag-outs/tables.ts';
import { mirroredId } from '#main/db/mirrored-id.ts';
import type { Database } from '#main/db/open.ts';
import type { Command } from '#main/features/platform/accounts/author.ts';
import { creationOf } from '#main/features/platform/crud/changes.ts';
import { familyOf, survivors } from '#main/features/register/equipment/merged-cranes.ts';
import { readCraneFile } from '../crane-status/queries.ts';
import { DRAFT_CRANE, toDraft } from '../forms/drafts.ts';

/** The tag-out records which Safety findings its author knew of, since it is the decision on those. */
export const addTagOut: Command<'tagOuts.add'> = async (author, { id, entry }) => {
  const finding_ids = await knownSafetyFindings(author.db, entry.equipment_id);
  await author.record(
    await creationOf(author, tagOutsTable, { id, entry: { ...entry, finding_ids } }),
  );
};

/** The customer was told to stop using the crane, and let no tag be hung. */
export const recordRefusal: Command<'tagOuts.refuse'> = (author, { id, ...given }) => {
  return addTagOut(author, { id, entry: { ...tagOutsTable.blank, ...given, is_refused: true } });
};

/** Includes the findings of an inspection that is still a draft, by the ids that they will get. */
async function knownSafetyFindings(db: Database, craneId: string): Promise<string[]> {
  const survivorId = (await survivors(db))(craneId);
  const family = await familyOf(db, survivorId);
  const file = await readCraneFile(db, survivorId);
  const ids = file ? safetyFaults(file).map(({ id }) => id) : [];

  const drafts = await db
    .selectFrom('form_drafts')
    .selectAll()
    .where(DRAFT_CRANE, 'in', family)
    .execute();
  for (const row of drafts) {
    const { id, template, answers } = await toDraft(db, row);
    const { findings, confirmed } = readOut(template, answers);
    for (const { severity, check_key } of findings)
      if (severity === 'safety') ids.push(mirroredId(template.crane?.first_id ?? id, check_key));
    for (const finding of confirmed) if (finding.severity === 'safety') ids.push(finding.id);
  }
  return [...new Set(ids)];
}
