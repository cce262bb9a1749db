import { sql } from 'kysely';
import type { ParsedInput } from '#shared/contract.ts';
import type { CraneFile } from '#shared/inspection/crane-status/calls.ts';
import { judgeCrane } from '#shared/inspection/crane-status/verdicts.ts';
import { tagOutCalls } from '#shared/inspection/tag-outs/calls.ts';
import { tagOutsTable } from '#shared/inspection/tag-outs/tables.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { selectRows } from '#main/db/read-row.ts';
import { among } from '#main/db/search.ts';
import type { Handlers } from '#main/features/feature.ts';
import { asUser, type Author } from '#main/features/platform/accounts/author.ts';
import { survivingCrane, survivors } from '#main/features/register/equipment/merged-cranes.ts';
import { namesOfUnits } from '#main/features/register/equipment/names.ts';
import { getCraneFile } from '../crane-status/queries.ts';
import { addTagOut, recordRefusal } from './create.ts';

export const tagOutHandlers: Handlers<typeof tagOutCalls> = {
  async 'tagOuts.inForce'(_input, { db }) {
    const survivorOf = await survivors(db);
    const tagOuts = await selectRows(db, tagOutsTable, sql`released_at is null`, 'created_at desc');
    const names = await namesOfUnits(
      db,
      tagOuts.map(({ equipment_id }) => survivorOf(equipment_id)),
    );
    return tagOuts.map((tagOut) => {
      const equipment_id = survivorOf(tagOut.equipment_id);
      return { ...tagOut, equipment_id, crane_name: names.get(equipment_id) ?? tagOut.crane_name };
    });
  },
  'tagOuts.add': asUser(addTagOut),
  'tagOuts.refuse': asUser(recordRefusal),
  'tagOuts.release': asUser(release),
};

async function release(
  { db, now, userName, record }: Author,
  { ids, note }: ParsedInput<'tagOuts.release'>,
): Promise<void> {
  for (const tagOut of await selectRows(
    db,
    tagOutsTable,
    sql`${among('id', ids)} and released_at is null`,
  )) {
    const crane = await survivingCrane(db, tagOut.equipment_id);
    if (crane === null) throw new InvalidError('That crane is not at any of your sites.');
    const file = await getCraneFile(db, crane.id);
    checkIsSafe(file);

    await record({
      kind: 'tag_out.release',
      table: tagOutsTable,
      rowId: tagOut.id,
      baseVersion: tagOut.version,
      fields: { release_note: note },
      derived: {
        released_at: now.toISOString(),
        releaser_name: userName,
        not_released_because: null,
      },
      after: [...file.findings, ...file.components].map(({ id }) => id),
      summary: {
        title: `Return ${crane.unit_number} to service`,
        details: [
          { label: 'Tag', value: tagOut.tag_number },
          { label: 'Test', value: note },
        ],
      },
    });
  }
}

/** The server has this rule too, as `private.release_tag_out`. findings-agreement.test.ts checks that they agree. */
function checkIsSafe(file: CraneFile): void {
  const unsafe = file.findings.filter(
    ({ status, severity }) => status === 'open' && severity === 'safety',
  );
  if (unsafe.length > 0)
    throw new InvalidError(
      `Close every safety finding first: ${unsafe.map(({ part }) => part).join(', ')}.`,
    );

  const failing = judgeCrane(file).failing.find(({ severity }) => severity === 'safety');
  if (failing)
    throw new InvalidError(
      `${failing.title} is still past its limit. ${failing.description} If the part was replaced, record the new one first. Otherwise measure it again.`,
    );
}
