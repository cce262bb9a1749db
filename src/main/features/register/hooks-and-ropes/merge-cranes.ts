import { InvalidError } from '#shared/platform/errors.ts';
import { hoistsTable } from '#shared/register/equipment/tables.ts';
import { nounOf } from '#shared/register/hooks-and-ropes/fittings.ts';
import { partsDisagree, type PartAnswer } from '#shared/register/hooks-and-ropes/merging.ts';
import { fittedPart, hoistsInUse, type Part } from '#shared/register/hooks-and-ropes/parts.ts';
import { componentKindSchema } from '#shared/register/hooks-and-ropes/sizes.ts';
import type { Author, Command } from '#main/features/platform/accounts/author.ts';
import { together, type Change, type ChangedRow } from '#main/sync/change.ts';
import { mergeOf } from '../customers/merge.ts';
import { changesToEntry } from './changes.ts';
import { checkFittingDate } from './checks.ts';
import { readRegister } from './queries.ts';

/** No hook or rope is deleted. Two entries of one part are linked. Of two different parts, the newer gets a date. */
export const mergeCranes: Command<'components.mergeCranes'> = async (
  author,
  { id, into, same_hoists, parts: answers },
) => {
  const merge = await mergeOf(author, { table: 'equipment', id, into });
  if (merge === null) return;
  const [twin, kept] = [await readRegister(author.db, id), await readRegister(author.db, into)];
  if (new Set(Object.values(same_hoists)).size < Object.keys(same_hoists).length)
    throw new InvalidError('Two hoists of one crane cannot both be the same hoist of the other.');

  const mergedHoists: ChangedRow[] = [];
  const changes: Change[] = [];
  for (const hoist of hoistsInUse(twin)) {
    const keptId = same_hoists[hoist.id];
    if (keptId === undefined) continue;
    for (const { id: rowId, version } of twin.hoists.filter((one) =>
      [one.id, one.merged_into].includes(hoist.id),
    ))
      mergedHoists.push({
        table: hoistsTable,
        rowId,
        baseVersion: version,
        fields: { merged_into: keptId },
      });

    for (const kind of componentKindSchema.options) {
      const [ofTwin, ofKept] = [fittedPart(twin, hoist.id, kind), fittedPart(kept, keptId, kind)];
      if (!ofTwin || !ofKept) throw new InvalidError('The crane that stays has no such hoist.');
      const answer = answers.find((one) => one.hoist_id === hoist.id && one.kind === kind);
      if (answer)
        changes.push(...(await changesFor(author, answer, { twin: ofTwin, kept: ofKept })));
      else if (partsDisagree(ofTwin, ofKept))
        throw new InvalidError(`${hoist.name}: say which ${nounOf(kind, hoist)} is on the crane.`);
    }
  }

  const whole = {
    ...merge,
    unstored: { ...merge.unstored, same_hoists },
    others: [...(merge.others ?? []), ...mergedHoists],
    after: [into, ...Object.values(same_hoists)],
  };
  await author.record(together(merge.summary.title, whole, ...changes));
};

async function changesFor(
  author: Author,
  { current, replaced_on }: PartAnswer,
  parts: Record<PartAnswer['current'], Part>,
): Promise<Change[]> {
  const [onCrane, other] = current === 'kept' ? [parts.kept, parts.twin] : [parts.twin, parts.kept];
  if (replaced_on !== null) {
    checkFittingDate(author, replaced_on, other);
    if (replaced_on === other.fitted_on && onCrane.number <= other.number)
      throw new InvalidError(
        'The other part was fitted on that day. Enter a later day, or say that they are one part.',
      );
  }
  const [changed, fields] =
    replaced_on === null ? [other, { same_as: onCrane.id }] : [onCrane, { fitted_on: replaced_on }];
  const changes: Change[] = [];
  for (const entry of changed.entries)
    changes.push(...(await changesToEntry(author, entry, fields)));
  return changes;
}
