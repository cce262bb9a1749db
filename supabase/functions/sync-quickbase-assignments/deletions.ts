import { z } from 'zod';
import { BUILT_IN_FIELDS } from '../../../src/shared/office/quickbase/app-tables.ts';
import { isLargeDisappearance } from '../../../src/shared/office/quickbase/missing-records.ts';
import { recordsAfter, type Query } from '../../../src/shared/office/quickbase/query.ts';
import { recordIdOf } from '../../../src/shared/office/quickbase/records.ts';
import type { Page, Position, Run } from './run.ts';
import type { Source } from './sources.ts';

// A query for changes never shows a deleted record. But record ids are not used twice, so a count
// that is lower than ours proves that some are gone, and only then are the ids read.

const IDS_PER_PAGE = 5000;

/** Reading only an id takes about this fraction of the work of reading a whole record. */
const WORK_PER_ID = 0.1;

function knownIds(source: Source, { highest }: Position, top: number): Query {
  const { recordId } = BUILT_IN_FIELDS;
  return {
    from: source.tableId,
    select: [recordId],
    where: `{${recordId}.LT.'${highest + 1}'}`,
    options: { top },
  };
}

export async function compareCounts(run: Run, source: Source, position: Position): Promise<Page> {
  const { total } = await run.quickbase.query(knownIds(source, position, 1));
  const { present: known } = await countKnown(run, source);
  if (total < known) return { position: { ...position, searchedTo: 0 }, finished: false };
  // QuickBase has more records than we do, so the token has gained access. Read them all, once per call.
  const readsAll = total > known && !run.rereadSources.has(source.name);
  if (readsAll) run.rereadSources.add(source.name);
  return { position: readsAll ? { ...position, since: null } : position, finished: !readsAll };
}

export function countKnown(
  run: Run,
  { name }: Source,
): Promise<{ present: number; missing: number; isHeld: boolean }> {
  const schema = z.object({ present: z.number(), missing: z.number(), isHeld: z.boolean() });
  return run.database.read('quickbase_known_records', { source_name: name }, schema);
}

/** A few missing records count as deleted. If many are missing, they and any later ones wait for an admin. */
export async function settleMissing(run: Run, source: Source): Promise<void> {
  const { present, missing, isHeld } = await countKnown(run, source);
  if (missing === 0 && !isHeld) return;
  await run.database.run('quickbase_settle_missing', {
    run_lease: run.lease,
    source_name: source.name,
    table_name: source.target,
    holds: missing > 0 && (isHeld || isLargeDisappearance(missing, present + missing)),
  });
}

export async function searchForDeletions(
  run: Run,
  source: Source,
  position: Position,
): Promise<Page> {
  const after = position.searchedTo ?? 0;
  const { records, isLastPage } = await run.quickbase.query(
    recordsAfter(after, knownIds(source, position, IDS_PER_PAGE)),
  );
  run.recordsHandled += records.length * WORK_PER_ID;

  const present = records.map(recordIdOf);
  const through = isLastPage ? position.highest : Math.max(...present);
  return {
    stretch: { after, through, present },
    position: { ...position, searchedTo: isLastPage ? null : through },
    finished: isLastPage,
  };
}
