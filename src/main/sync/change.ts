import type { Table } from '#shared/platform/schema/table.ts';
import type { ChangeSummary } from '#shared/platform/sync/status.ts';

export const TOGETHER = 'together';
/** The format version of an operation's fields. Every kind is still on its first. */
export const FORMAT = 1;

/** A row, and the values that a change gives it on this device. */
export interface ChangedRow {
  table: Table;
  rowId: string;
  /** The version of the row that the user saw, or 0 for a new row. */
  baseVersion: number;
  /** What the server is sent: only what changed. */
  fields: Record<string, unknown>;
  /** The columns that the server works out for itself, as this device expects them. */
  derived?: Record<string, unknown>;
}

export interface Change extends ChangedRow {
  /** The name of a handler on the server. */
  kind: string;
  /** Sent with `fields`, but not stored in the row. */
  unstored?: Record<string, unknown>;
  /** Other rows that this operation changes. The server learns of them from `unstored`. */
  others?: ChangedRow[];
  /** Other rows whose unsent changes must reach the server first. */
  after?: string[];
  summary: ChangeSummary;
}

/** One change of a `together`, as the server is sent it. */
export interface Step {
  kind: string;
  format: number;
  row_id: string;
  base_version: number;
  fields: Record<string, unknown>;
}

/** One change out of several. The server applies them in order, and all or none. */
export function together(title: string, first: Change, ...rest: Change[]): Change {
  const changes = [first, ...rest];
  const steps = changes.map(({ kind, rowId, baseVersion, fields, unstored }): Step => ({
    kind,
    format: FORMAT,
    row_id: rowId,
    base_version: baseVersion,
    fields: { ...fields, ...unstored },
  }));
  return {
    ...first,
    kind: TOGETHER,
    fields: {},
    derived: { ...first.fields, ...first.derived },
    unstored: { steps },
    others: changes.flatMap((change) => [change, ...(change.others ?? [])]).slice(1),
    after: changes.flatMap(({ after = [] }) => after),
    summary: { title, details: changes.flatMap(({ summary }) => summary.details) },
  };
}
