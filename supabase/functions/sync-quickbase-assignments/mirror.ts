import { messageOf } from '../../../src/shared/errors.ts';
import { BUILT_IN_FIELDS } from '../../../src/shared/quickbase/app-tables.ts';
import { recordsAfter } from '../../../src/shared/quickbase/query.ts';
import { recordIdOf, type QuickBaseRecord } from '../../../src/shared/quickbase/records.ts';
import { compareCounts, searchForDeletions } from './deletions.ts';
import { refusalOf, stopIfSpent, type Page, type Position, type Run } from './run.ts';
import type { Source } from './sources.ts';

const PAGE_SIZE = 500;

/** A record can become readable a little after its modified time. Reading it twice is harmless. */
const OVERLAP_MS = 60_000;

/** Copies the records of one QuickBase table that changed since the last run, or were deleted. */
export async function mirror(run: Run, source: Source): Promise<void> {
  if (run.finishedSources.includes(source.name)) return;

  let position = startingPosition(run, source);
  for (;;) {
    stopIfSpent(run);
    const read = position.searchedTo === null ? readChanges : searchForDeletions;
    let page = await read(run, source, position);
    if (page.records !== undefined && page.position.pass === null) {
      await savePage(run, source, page);
      page = await compareCounts(run, source, page.position);
    }

    await savePage(run, source, page);
    if (page.finished) return;
    position = page.position;
  }
}

/** For a table that a template line names: a wrong id there is one bad record, not a failed run. */
export async function mirrorOptions(run: Run, source: Source): Promise<void> {
  const refusal = await refusalOf(mirror(run, source));
  if (refusal === null) return;
  const errors = [`Relationship options from ${source.name}: ${refusal}`];
  await savePage(run, source, { errors, position: startingPosition(run, source), finished: true });
}

function startingPosition(run: Run, { name, settings }: Source): Position {
  const saved = run.positions[name];
  if (saved?.settings === settings) return saved;
  return { settings, since: null, pass: null, highest: saved?.highest ?? 0, searchedTo: null };
}

async function readChanges(run: Run, source: Source, position: Position): Promise<Page> {
  const { since, pass } = position;
  const { records, isLastPage, answeredAt } = await run.quickbase.query(
    recordsAfter(pass?.after ?? 0, {
      from: source.tableId,
      select: source.fieldIds,
      where: since === null ? undefined : `{${BUILT_IN_FIELDS.modified}.OAF.'${since}'}`,
      options: { top: PAGE_SIZE },
    }),
  );
  run.recordsHandled += records.length;

  const after = Math.max(0, ...records.map(recordIdOf));
  const startedAt = pass?.startedAt ?? answeredAt;
  return {
    records: records.map((record) => readRecord(source, record)),
    finished: false,
    position: {
      ...position,
      highest: Math.max(position.highest, after),
      ...(isLastPage
        ? { since: startedAt - OVERLAP_MS, pass: null }
        : { pass: { startedAt, after } }),
    },
  };
}

function readRecord(source: Source, record: QuickBaseRecord): object {
  const record_id = recordIdOf(record);
  const knownAs = source.nameOf(record)?.slice(0, 80);
  const name = `${source.name} record ${record_id}${knownAs ? ` (${knownAs})` : ''}`.toWellFormed();
  try {
    const problems: string[] = [];
    const row = source.toRow(record, (problem) => problems.push(problem));
    return { record_id, name, row, error: problems.join(' ') || undefined };
  } catch (error) {
    return { record_id, name, error: messageOf(error) };
  }
}

async function savePage(run: Run, source: Source, page: Page): Promise<void> {
  await run.database.run('quickbase_save_page', {
    run_lease: run.lease,
    page: { ...page, source: source.name, table: source.target },
  });
}
