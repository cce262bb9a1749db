import { BUILT_IN_FIELDS } from '../../../src/shared/office/quickbase/app-tables.ts';
import { recordsAfter } from '../../../src/shared/office/quickbase/query.ts';
import { recordIdOf, type QuickBaseRecord } from '../../../src/shared/office/quickbase/records.ts';
import { compareCounts, countKnown, searchForDeletions, settleMissing } from './deletions.ts';
import { readRecords } from './read-records.ts';
import { refusalOf } from './refusal.ts';
import { stopIfSpent, type Page, type Position, type Run } from './run.ts';
import type { Source } from './sources.ts';

const PAGE_SIZE = 500;

/** A record can become readable a little after its modified time. Reading it twice is harmless. */
const OVERLAP_MS = 60_000;

/** Copies the records of one QuickBase table that changed since the last run, or were deleted. */
export async function mirror(run: Run, source: Source): Promise<void> {
  if (run.finishedSources.includes(source.name)) return;
  stopIfSpent(run);
  let position = startingPosition(run, source);
  let page: Page = { position, finished: await isUnchanged(run, source, position) };

  // A new ticket may name a job that is newer than the last look at the jobs.
  if (!page.finished && source.parent) await refusalOf(run, mirrorAfresh(run, source.parent));

  while (!page.finished) {
    stopIfSpent(run);
    const read = position.searchedTo === null ? readChanges : searchForDeletions;
    page = await read(run, source, position);
    if (page.records !== undefined && page.position.pass === null) {
      await savePage(run, source, page);
      page = await compareCounts(run, source, page.position);
    }
    position = page.position;
    if (!page.finished || page.stretch) await savePage(run, source, { ...page, finished: false });
  }

  await settleMissing(run, source);
  await savePage(run, source, { position, finished: true });
  run.finishedSources.push(source.name);
  run.readSources.add(source.name);
}

/** Reads the table even if this run skipped it, or an earlier call finished it. */
export async function mirrorAfresh(run: Run, source: Source): Promise<void> {
  if (run.readSources.has(source.name)) return;
  run.finishedSources = run.finishedSources.filter((name) => name !== source.name);
  await mirror(run, source);
}

/** One read tells both the time of the latest change and the number of records. */
async function isUnchanged(
  run: Run,
  source: Source,
  { since, pass, searchedTo }: Position,
): Promise<boolean> {
  if (since === null || pass !== null || searchedTo !== null) return false;
  const { modified } = BUILT_IN_FIELDS;
  const { records, total } = await run.quickbase.query({
    from: source.tableId,
    select: [modified],
    sortBy: [{ fieldId: modified, order: 'DESC' }],
    options: { top: 1 },
  });
  const isOld = (record: QuickBaseRecord): boolean =>
    Date.parse(String(record[modified]?.value)) < since;
  return records.every(isOld) && total === (await countKnown(run, source)).present;
}

/** For a table that a template line names: a wrong id there is one bad record, not a failed run. */
export async function mirrorOptions(run: Run, source: Source): Promise<void> {
  const refusal = await refusalOf(run, mirror(run, source));
  if (refusal === null) return;
  const errors = [`Relationship options from ${source.name}: ${refusal}`];
  await savePage(run, source, { errors, position: startingPosition(run, source), finished: true });
}

function startingPosition({ positions, night }: Run, { name, settings }: Source): Position {
  const saved = positions[name];
  // Lookups and formulas change without changing a record's modified time, so everything is read nightly.
  if (saved?.settings === settings && saved.night === night) return saved;
  return {
    settings,
    night,
    since: null,
    pass: null,
    highest: saved?.highest ?? 0,
    searchedTo: null,
  };
}

async function readChanges(run: Run, source: Source, position: Position): Promise<Page> {
  const { since, pass, highest } = position;
  const { modified, recordId } = BUILT_IN_FIELDS;
  const { records, isLastPage, answeredAt } = await run.quickbase.query(
    recordsAfter(pass?.after ?? 0, {
      from: source.tableId,
      select: source.fieldIds,
      // An old record is new to us if the token has only just been given access to it.
      where:
        since === null
          ? undefined
          : `({${modified}.OAF.'${since}'}OR{${recordId}.GT.'${highest}'})`,
      options: { top: PAGE_SIZE },
    }),
  );
  run.recordsHandled += records.length;

  const rows = await readRecords(run, source, records);
  const after = Math.max(0, ...records.map(recordIdOf));
  const startedAt = pass?.startedAt ?? answeredAt;
  const through = isLastPage ? Math.max(highest, after) : after;
  return {
    records: rows,
    ...(since === null && {
      stretch: { after: pass?.after ?? 0, through, present: records.map(recordIdOf) },
    }),
    finished: false,
    position: {
      ...position,
      highest: Math.max(highest, after),
      ...(isLastPage
        ? { since: startedAt - OVERLAP_MS, pass: null }
        : { pass: { startedAt, after } }),
    },
  };
}

async function savePage(run: Run, source: Source, page: Page): Promise<void> {
  await run.database.run('quickbase_save_page', {
    run_lease: run.lease,
    page: { ...page, source: source.name, table: source.target },
  });
}
