// Release 0.2.0 kept a quote's lines in one list. Its operations are rewritten as edits of rows.
import { z } from 'zod';
import { id } from '#shared/platform/values.ts';
import { linesSchema, type Line } from '#shared/sales/quotes/lines.ts';
import { FORMAT, TOGETHER, type Step } from '#main/sync/change.ts';
import type { RetiredOperation } from '#main/sync/rules.ts';
import { parseStoredRow, toStoredRow } from '#main/sync/stored-rows.ts';
import { linesIn, storedLinesOf } from './line-rows.ts';
import { EDIT_ROWS, rowEditsOf, type LineEdit } from './row-edits.ts';

const withListSchema = z.looseObject({ lines: linesSchema });
const listEditSchema = z.object({
  saved: linesSchema,
  removed: z.array(id),
  seen: linesSchema.default([]),
});

function editsBetween(seen: Line[], saved: Line[], removed: string[]): LineEdit[] {
  return [
    ...saved.map((line) => ({ line, seen: seen.find((one) => one.id === line.id) })),
    ...seen
      .filter((line) => removed.includes(line.id))
      .map((line) => ({ line, seen: line, isRemoved: true })),
  ];
}

/** `read` gives the edits of lines, and the other fields if the operation still has work of its own to do. */
function asRowEdits(
  read: (fields: unknown, current: Line[]) => { given: LineEdit[]; rest?: Step['fields'] },
): RetiredOperation['rewrite'] {
  return async (db, { kind, row_id, base_version, fields, patch }) => {
    const stored = await storedLinesOf(db, [row_id]);
    const { given, rest } = read(JSON.parse(fields), linesIn(stored));
    const { edits, rows } = rowEditsOf(row_id, stored, given);
    const step = { format: FORMAT, row_id, base_version };
    const steps = [
      { ...step, kind, fields: rest },
      { ...step, kind: EDIT_ROWS, fields: { edits } },
    ];
    const { lines: _lines, ...kept } = parseStoredRow(patch);
    return {
      kind: rest ? TOGETHER : EDIT_ROWS,
      fields: JSON.stringify(rest ? { steps } : { edits }),
      patch: JSON.stringify(kept),
      added: rows.map((row) => ({
        table_name: row.table.name,
        row_id: row.rowId,
        base_version: row.baseVersion,
        patch: JSON.stringify(toStoredRow({ ...row.fields, ...row.derived })),
      })),
    };
  };
}

function withSentLines(json: string): string {
  const { lines, ...rest } = JSON.parse(json) as Record<string, unknown>;
  return JSON.stringify({ ...rest, sent_lines: lines });
}

export const RETIRED_QUOTE_OPERATIONS: RetiredOperation[] = [
  {
    kind: 'quote.create',
    field: 'lines',
    rewrite: asRowEdits((fields) => {
      const { lines, ...rest } = withListSchema.parse(fields);
      return { given: editsBetween([], lines, []), rest };
    }),
  },
  {
    // Settling a clash put back a whole list.
    kind: 'quote.update',
    field: 'lines',
    rewrite: asRowEdits((fields, current) => {
      const { lines, ...rest } = withListSchema.parse(fields);
      const dropped = current.filter((line) => !lines.some((one) => one.id === line.id));
      const removed = dropped.map((line) => line.id);
      return { given: editsBetween(current, lines, removed), rest };
    }),
  },
  {
    kind: 'quote.edit_lines',
    field: 'saved',
    rewrite: asRowEdits((fields) => {
      const { seen, saved, removed } = listEditSchema.parse(fields);
      return { given: editsBetween(seen, saved, removed) };
    }),
  },
  {
    kind: 'quote.send',
    field: 'lines',
    rewrite: (_db, { kind, fields, patch }) =>
      Promise.resolve({
        kind,
        fields: withSentLines(fields),
        patch: withSentLines(patch),
        added: [],
      }),
  },
];
