import { judgeCrane } from '#shared/inspection/crane-status/verdicts.ts';
import { defectsTable } from '#shared/inspection/defects/tables.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import type { Command } from '#main/features/platform/accounts/author.ts';
import { getCraneFile } from './queries.ts';

/** For a reading that passed when it was signed, and fails by today's facts. The form stays as it is. */
export const openFinding: Command<'cranes.openFinding'> = async (
  { db, userId, userName, now, record },
  { id, crane_id, check_key },
) => {
  const file = await getCraneFile(db, crane_id);
  const reading = judgeCrane(file).failing.find((one) => one.check_key === check_key);
  if (reading === undefined) throw new InvalidError('That reading no longer fails.');
  if (reading.finding_id !== null) return;

  const { inspection_id, title, description, severity, recommendation, rule } = reading;
  await record({
    kind: 'finding.open',
    table: defectsTable,
    rowId: id,
    baseVersion: 0,
    fields: {
      submission_id: inspection_id,
      check_key,
      part: title,
      description,
      severity,
      recommendation,
      rule,
    },
    derived: {
      id,
      version: 0,
      equipment_id: file.crane.id,
      photos: [],
      status: 'open',
      reported_by: userId,
      reporter_name: userName,
      reported_at: now.toISOString(),
    },
    after: [inspection_id, file.crane.id],
    summary: {
      title: `Open a finding on ${file.crane.unit_number}`,
      details: [{ label: title, value: description }],
    },
  });
};
