// Describes an import plan to the user: what would be added, and what would not.
import {
  IMPORT_KINDS,
  type ImportCounts,
  type ImportKind,
  type ImportPreview,
  type Place,
  type PreviewColumn,
} from '#shared/office/import/calls.ts';
import type { Plan } from '#shared/office/import/plan.ts';
import type { Table } from '#shared/office/import/selection.ts';
import { FIELD_LABELS, fieldsOf, type EntryField } from '#shared/office/import/spellings.ts';
import { formatCount } from '#shared/platform/values.ts';
import { formatDate } from '#shared/platform/wall-time.ts';
import { PRIORITY_LABELS, STATUS_LABELS } from '#shared/work/tickets/ticket.ts';

const SAMPLE_ROWS = 20;
const REMARKS_LISTED = 1000;

type Names = ReadonlyMap<string, string>;
type Shown = Place & { entry: Partial<Record<EntryField, string | null>> };

export function previewOf(tables: Table[], plan: Plan, names: Names): ImportPreview {
  const read = tables.filter(({ isRead }) => isRead);
  const kinds = read.map(({ header }) => header.kind);
  const kind = IMPORT_KINDS.find((each) => kinds.includes(each)) ?? 'tickets';
  const columns = columnsOf(read);
  const samples: Record<ImportKind, Shown[]> = {
    tickets: sampleOfTickets(plan, names),
    jobs: plan.jobs.slice(0, SAMPLE_ROWS),
    cranes: plan.register.cranes
      .slice(0, SAMPLE_ROWS)
      .map((crane) => ({ ...crane, entry: crane.shown })),
    prices: plan.prices.slice(0, SAMPLE_ROWS).map((price) => ({ ...price, entry: price.shown })),
  };
  const shown = IMPORT_KINDS.find((each) => samples[each].length > 0) ?? kind;
  const sample = samples[shown];
  // Always show what each price is for, even if that was worked out and no column says it.
  const fields = fieldsOf(shown).filter(
    (field) => field === 'item_sort' || columns.some(({ match }) => match === field),
  );

  return {
    kind,
    sheet: read[0]?.sheet.name ?? null,
    sheets: tables.flatMap((table) => {
      const { name } = table.sheet;
      return name === null ? [] : [{ name, is_read: table.isRead, note: describeSheet(table) }];
    }),
    columns,
    needs_matching: plan.needs_matching,
    ambiguous_date: plan.ambiguous_date,
    bare_capacity: plan.register.bare_capacity,
    added: countsOf(tables, plan),
    already_here: plan.already_here,
    hidden_rows: plan.hidden_rows,
    sample: sample.map(({ sheet, row, entry }) => ({
      sheet,
      row,
      values: labelled(entry, fields),
    })),
    error_count: plan.errors.length,
    errors: plan.errors.slice(0, REMARKS_LISTED),
    left_out_count: plan.left_out.length,
    left_out: plan.left_out.slice(0, REMARKS_LISTED),
  };
}

export function countsOf(tables: Table[], { tickets, jobs, register, prices }: Plan): ImportCounts {
  const has = (kind: ImportKind): boolean =>
    tables.some(({ isRead, header }) => isRead && header.kind === kind);
  const { customers, sites, cranes } = register;
  return {
    tickets: tickets.length,
    jobs: jobs.length,
    ...(has('cranes') && {
      customers: customers.length,
      sites: sites.length,
      cranes: cranes.length,
    }),
    ...(has('prices') && { prices: prices.length }),
  };
}

function describeSheet({ sheet, header, isRead }: Table): string {
  const count = sheet.rows.filter(({ number }) => number > header.row.number).length;
  const rows = `${formatCount(count)} ${count === 1 ? 'row' : 'rows'} of ${header.kind}`;
  const content = header.problem === null ? rows : 'columns not matched';
  return [sheet.isHidden && 'hidden', content, !isRead && 'left out'].filter(Boolean).join(', ');
}

/** A column that several sheets have, and read alike, is listed once. */
function columnsOf(tables: Table[]): PreviewColumn[] {
  const all = tables.flatMap(({ sheet, header: { kind, row, columns } }) => {
    const under = sheet.rows.filter(({ number }) => number > row.number);
    return columns.map(({ index, header, key, field, note }) => {
      const example = under.find(({ cells }) => cells[index])?.cells[index] ?? '';
      const label = field === null ? null : FIELD_LABELS[field];
      return {
        header,
        key,
        kind,
        note,
        match: field,
        field: label,
        example: example.slice(0, 100).toWellFormed(),
      };
    });
  });
  const alike = Map.groupBy(all, ({ key, match }) => `${key} ${match}`);
  return [...alike.values()].flatMap((columns) => columns.slice(0, 1));
}

function sampleOfTickets({ tickets }: Plan, names: Names): Shown[] {
  return tickets.slice(0, SAMPLE_ROWS).map(({ entry, job_number, ...place }) => ({
    ...place,
    entry: {
      ...entry,
      is_emergency: null,
      job_number,
      priority: PRIORITY_LABELS[entry.priority],
      status: STATUS_LABELS[entry.status],
      due_date: entry.due_date && formatDate(entry.due_date),
      assigned_to: entry.assigned_to && (names.get(entry.assigned_to) ?? null),
    },
  }));
}

function labelled(entry: Shown['entry'], fields: EntryField[]): Record<string, string> {
  const held = fields.filter((field) => field in entry);
  return Object.fromEntries(held.map((field) => [FIELD_LABELS[field], entry[field] ?? '']));
}
