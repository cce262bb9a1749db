// Decides which field each column holds: by the user's choice, then by earlier imports, then by its header.
import type { ImportChoices, ImportKind } from './calls.ts';
import { keyOf } from './cells.ts';
import {
  FIELD_LABELS,
  fieldsOf,
  JOB_DETAILS,
  meaningOf,
  takesSeveralColumns,
  type EntryField,
} from './spellings.ts';

export interface Heading {
  index: number;
  /** Such as "Column F" for one that has none. */
  header: string;
  isNamed: boolean;
  isHidden: boolean;
}

export interface Column extends Heading {
  /** The same for this column in any sheet or file, wherever it stands. */
  key: string;
  field: EntryField | null;
  source: 'hand' | 'memory' | 'header';
  note: string | null;
}

/** A match that was made by hand in an earlier import. */
export interface RememberedMatch {
  layout: string;
  key: string;
  field: EntryField | null;
}

export interface Matching {
  matches: ImportChoices['matches'];
  /** The newest first. */
  remembered: readonly RememberedMatch[];
}

interface Claim extends Pick<Column, 'field' | 'source' | 'note'> {
  /** When several columns claim a field, the lowest rank wins. */
  rank: number;
}

const RANKS = { hand: -2, sameLayout: -1, otherLayout: 100 };
const REMEMBERED = 'As it was matched before.';

/** Names a set of headers, whatever their order. */
export function layoutOf(columns: readonly Pick<Column, 'key' | 'isNamed'>[]): string {
  return columns
    .filter(({ isNamed }) => isNamed)
    .map(({ key }) => key)
    .sort()
    .join('\n');
}

export function matchColumns(headings: Heading[], kind: ImportKind, matching: Matching): Column[] {
  const keyed = withKeys(headings, kind);
  const layout = layoutOf(keyed);
  const unknown = headings.filter(({ header }) => meaningOf(header, kind) === undefined);

  function claimOf({ key, header, isNamed, isHidden }: (typeof keyed)[number]): Claim {
    const byHand = matching.matches[key];
    if (byHand === null || (byHand !== undefined && fieldsOf(kind).includes(byHand)))
      return { field: byHand, source: 'hand', note: null, rank: RANKS.hand };

    const memories = matching.remembered.filter((match) => match.key === key);
    const exact = memories.find((match) => match.layout === layout);
    if (exact)
      return { field: exact.field, source: 'memory', note: REMEMBERED, rank: RANKS.sameLayout };
    if (isHidden) return leftOut('Hidden in the sheet.');
    if (!isNamed) return leftOut('It has no header.');

    const meaning = meaningOf(header, kind);
    if (meaning === undefined) {
      // A match remembered from a file with different columns is used only if nothing else matches.
      const field = memories[0]?.field;
      return field
        ? { field, source: 'memory', note: REMEMBERED, rank: RANKS.otherLayout }
        : leftOut('Not recognised.');
    }
    const rival = meaning.rival && unknown.find((other) => meaning.rival?.test(other.header));
    if (rival)
      return leftOut(`"${rival.header}" may be the ${FIELD_LABELS[meaning.field]} instead.`);
    return { field: meaning.field, source: 'header', note: null, rank: meaning.rank };
  }

  const claimed = keyed.map((column) => ({ ...column, ...claimOf(column) }));
  const columns = oneForEachField(claimed.toSorted((left, right) => left.rank - right.rank));
  return (kind === 'tickets' ? withoutStrayJobDetails(columns) : withPartsNamed(columns)).toSorted(
    (left, right) => left.index - right.index,
  );
}

function leftOut(note: string): Claim {
  return { field: null, source: 'header', note, rank: 0 };
}

function withKeys(headings: Heading[], kind: ImportKind): (Heading & { key: string })[] {
  const counts = new Map<string, number>();
  return headings.map((heading) => {
    const name = `${kind}:${keyOf(heading.header)}`;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return { ...heading, key: count === 1 ? name : `${name}:${count}` };
  });
}

/** `columns` must be sorted with the best match first. */
function oneForEachField(columns: Column[]): Column[] {
  const holders = new Map<EntryField, Column>();
  return columns.map((column) => {
    const { field } = column;
    if (field === null) return column;
    const holder = holders.get(field);
    if (holder === undefined) holders.set(field, column);
    if (holder === undefined || takesSeveralColumns(field)) return column;
    return { ...column, field: null, note: `"${holder.header}" is the ${FIELD_LABELS[field]}.` };
  });
}

/** Job details need a job number. Without one they are left out, except an address, which can be the site. */
function withoutStrayJobDetails(columns: Column[]): Column[] {
  const has = (field: EntryField): boolean => columns.some((column) => column.field === field);
  if (has('job_number')) return columns;

  return columns.map((column) => {
    if (column.field === null || !JOB_DETAILS.includes(column.field)) return column;
    if (column.field === 'site_location' && !has('site_name'))
      return { ...column, field: 'site_name' };
    const note = `${FIELD_LABELS[column.field]} needs a Job Number. To keep it, match it to Description.`;
    return { ...column, field: null, note };
  });
}

/** In a price list with no part numbers, the description identifies the part. */
function withPartsNamed(columns: Column[]): Column[] {
  if (columns.some(({ field }) => field === 'part_number')) return columns;
  return columns.map((column) =>
    column.field === 'part_name' ? { ...column, field: 'part_number' } : column,
  );
}

/** If a field allows only one column, this removes it from the column that the user chose before. */
export function withMatch(
  matches: Matching['matches'],
  { key, kind }: { key: string; kind: ImportKind },
  field: EntryField | null,
): Matching['matches'] {
  const isTaken = ([otherKey, other]: [string, EntryField | null]): boolean =>
    other !== null &&
    other === field &&
    otherKey.startsWith(`${kind}:`) &&
    !takesSeveralColumns(other);
  const kept = Object.entries(matches).filter((match) => !isTaken(match));
  return { ...Object.fromEntries(kept), [key]: field };
}
