// Turns an edit of a ticket's lists into changes to single rows. tickets.parts.sql applies them on the server.
import { changedParts } from '#shared/platform/changed-parts.ts';
import { ticketCranesTable, visitsTable, type TicketLists } from '#shared/work/tickets/tables.ts';
import { visitsOf, type Planned, type Visit } from '#shared/work/visits/visits.ts';
import { mirroredId } from '#main/db/mirrored-id.ts';
import type { Database } from '#main/db/open.ts';
import type { ChangedRow } from '#main/sync/change.ts';
import type { ListName } from './list-words.ts';

export type Plan = Planned & TicketLists & { id: string };

/** What the user saw of one row, and what they want. Null stands for a row that is not on the ticket. */
export interface PartChange {
  key: string;
  was: object | null;
  now: object | null;
}

export interface PartChanges {
  visits?: PartChange[];
  cranes?: PartChange[];
  /** Only if the edit changes the lead. */
  lead?: string | null;
  /** The lists of which it is not known what the user saw. No row stays that their changes do not name. */
  replaces?: ListName[];
}

const LISTS = {
  visits: { table: visitsTable, keyColumn: 'key', noun: 'visit' },
  cranes: { table: ticketCranesTable, keyColumn: 'equipment_id', noun: 'crane' },
} as const;

/** The server derives the same ids, in `private.part_id`. */
function partId(list: ListName, ticketId: string, key: string): string {
  return mirroredId(ticketId, `${LISTS[list].noun} ${key}`);
}

export function changesBetween(seen: { id: string }[], wanted: { id: string }[]): PartChange[] {
  const byKey = (items: { id: string }[]): Map<string, object> =>
    new Map(items.map(({ id, ...values }) => [id, values]));
  const [before, after] = [byKey(seen), byKey(wanted)];
  return [...new Set([...after.keys(), ...before.keys()])]
    .map((key) => ({ key, was: before.get(key) ?? null, now: after.get(key) ?? null }))
    .filter(({ was, now }) => !was || !now || Object.keys(changedParts(was, now)).length > 0);
}

/** A plan of one visit with no times names no visit, so this finds the one that it stands for. */
export function wantedVisits(seen: Plan, wanted: Planned): Visit[] {
  const visits = visitsOf(seen);
  const kept =
    visits.find(
      ({ technician_id, day }) => technician_id === wanted.assigned_to && day === wanted.due_date,
    ) ?? visits[0];
  return visitsOf({ ...wanted, id: kept?.id ?? seen.id });
}

/** What the changes do to this device's rows. `stored` is the ticket before them, or null for a new one. */
export async function changedRowsOf(
  db: Database,
  ticketId: string,
  stored: Plan | null,
  parts: PartChanges,
): Promise<ChangedRow[]> {
  // As on the server, the one visit that the ticket's columns stand for becomes a row first.
  const isFirstRow = stored?.visits === null && parts.visits !== undefined;
  const first = isFirstRow ? changesBetween([], visitsOf(stored)) : [];
  return [
    ...(await rowsOfList(db, 'visits', ticketId, [...first, ...(parts.visits ?? [])])),
    ...(await rowsOfList(db, 'cranes', ticketId, parts.cranes ?? [])),
  ];
}

async function rowsOfList(
  db: Database,
  list: ListName,
  ticket_id: string,
  changes: PartChange[],
): Promise<ChangedRow[]> {
  const { table, keyColumn } = LISTS[list];
  const rows = await db
    .selectFrom(table.name)
    .select(['id', 'position'])
    .where('ticket_id', '=', ticket_id)
    .execute();
  const known = new Set(rows.map(({ id }) => id));
  let position = Math.max(0, ...rows.map((row) => row.position));

  return changes.flatMap(({ key, was, now }) => {
    const id = partId(list, ticket_id, key);
    const row = { table, rowId: id, baseVersion: 0 };
    if (now === null) return { ...row, fields: { is_void: true } };
    const edit = { ...row, fields: { ...changedParts(was ?? {}, now), is_void: false } };
    if (known.has(id)) return edit;

    known.add(id);
    position += 1;
    const derived = { id, version: 0, ticket_id, [keyColumn]: key, position, is_void: false };
    // Another desk may add the same row meanwhile. The edit then applies to theirs.
    return [{ ...row, fields: { ...now }, derived }, edit];
  });
}
