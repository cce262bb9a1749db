// Release 0.2.0 sent a ticket's visits and cranes as whole lists. This rewrites its operations as changes to rows.
import { z } from 'zod';
import { id } from '#shared/platform/values.ts';
import { ticketListsSchema } from '#shared/work/tickets/tables.ts';
import { visitsOf } from '#shared/work/visits/visits.ts';
import type { Database } from '#main/db/open.ts';
import { TOGETHER, type Step } from '#main/sync/change.ts';
import { readServerRows, unsentChangesOf } from '#main/sync/overlay.ts';
import type { RetiredOperation } from '#main/sync/rules.ts';
import { parseStoredRow, toStoredRow } from '#main/sync/stored-rows.ts';
import type { RowChange } from '#main/sync/tables.ts';
import { withLists } from './lists.ts';
import {
  changedRowsOf,
  changesBetween,
  wantedVisits,
  type PartChanges,
  type Plan,
} from './part-changes.ts';

export const RETIRED_TICKET_COLUMNS = ['visits', 'cranes'];
const KINDS = ['ticket.create', 'ticket.update'];

const columnsSchema = z.object({ assigned_to: id.nullish(), due_date: z.string().nullish() });
const editSchema = columnsSchema.extend(ticketListsSchema.partial().shape);
type Edit = z.infer<typeof editSchema>;
type Outdated = Parameters<RetiredOperation['rewrite']>[1];

const rewrite: RetiredOperation['rewrite'] = async (db, operation) => {
  const fields = JSON.parse(operation.fields) as Step['fields'];
  const steps = operation.kind === TOGETHER ? (fields.steps as Step[]) : [{ ...operation, fields }];
  const added: RowChange[] = [];
  for (const step of steps) {
    const hasList = RETIRED_TICKET_COLUMNS.some((name) => name in step.fields);
    if (KINDS.includes(step.kind) && hasList)
      added.push(...(await rewriteStep(db, operation, step)));
  }
  return { kind: operation.kind, patch: operation.patch, fields: JSON.stringify(fields), added };
};

export const RETIRED_TICKET_OPERATIONS: RetiredOperation[] = [
  ...KINDS.flatMap((kind) => RETIRED_TICKET_COLUMNS.map((field) => ({ kind, field, rewrite }))),
  // A defect's repair ticket.
  { kind: TOGETHER, field: 'steps', rewrite },
];

/** Changes the step's fields in place, and gives what it does to this device's rows. */
async function rewriteStep(
  db: Database,
  operation: Outdated,
  { kind, row_id, base_version, fields }: Omit<Step, 'format'>,
): Promise<RowChange[]> {
  const edit = editSchema.parse(fields);
  delete fields.visits;
  delete fields.cranes;
  const isNew = kind === 'ticket.create';
  if (isNew && !edit.visits && !edit.cranes) return [];

  const isUnsent = await isStillUnsent(db, operation);
  const before = isNew ? null : await ticketBefore(db, operation, row_id);
  const shown = before ? changesFrom(before, edit) : wholeLists(edit, false);
  // Only then is this device's ticket the one that the user edited.
  const isExact = isNew || (isUnsent && before?.version === base_version);
  const parts = isExact ? shown : wholeLists(edit, true);

  fields.parts = parts;
  if (!isNew && parts.visits?.length) {
    parts.lead = edit.assigned_to;
    delete fields.assigned_to;
    delete fields.due_date;
  }
  if (!isUnsent || !(isNew || before)) return [];
  return (await changedRowsOf(db, row_id, before, shown)).map((row) => ({
    table_name: row.table.name,
    row_id: row.rowId,
    base_version: 0,
    patch: JSON.stringify(toStoredRow({ ...row.fields, ...row.derived })),
  }));
}

function changesFrom(before: Plan, { visits, cranes, ...columns }: Edit): PartChanges {
  const parts: PartChanges = {};
  if (cranes !== undefined) parts.cranes = changesBetween(before.cranes ?? [], cranes ?? []);
  if (visits !== undefined) {
    const wanted = wantedVisits(before, { ...before, ...columns, visits });
    parts.visits = changesBetween(visitsOf(before), wanted);
  }
  return parts;
}

function wholeLists(edit: Edit, isReplacing: boolean): PartChanges {
  const lists = (['visits', 'cranes'] as const).filter((list) => edit[list] !== undefined);
  const parts: PartChanges = isReplacing ? { replaces: lists } : {};
  for (const list of lists) parts[list] = changesBetween([], edit[list] ?? []);
  return parts;
}

/** In a file of saved work, a sent operation has an empty patch. */
async function isStillUnsent(db: Database, operation: Outdated): Promise<boolean> {
  const queued = await db
    .selectFrom('outbox')
    .select('state')
    .where('id', '=', operation.id)
    .executeTakeFirst();
  return operation.patch !== '{}' && queued?.state !== 'sent' && queued?.state !== 'discarded';
}

/** The server's version of the ticket, with the unsent changes that come before this operation. */
async function ticketBefore(
  db: Database,
  operation: Outdated,
  ticketId: string,
): Promise<(Plan & { version: number }) | null> {
  let row = (await readServerRows(db, 'service_tickets', [ticketId])).get(ticketId) ?? null;
  for (const change of await unsentChangesOf(db, [ticketId])) {
    if (change.id === operation.id) break;
    row = { ...row, ...parseStoredRow(change.patch) };
  }
  if (row === null) return null;
  const { assigned_to = null, due_date = null } = columnsSchema.parse(row);
  return withLists(db, { id: ticketId, version: Number(row.version), assigned_to, due_date });
}
