// A clash over a ticket's visits or cranes keeps both plans as lists. This puts them in words.
import { z } from 'zod';
import { choiceAmong, type ClashRow, type FieldClash } from '#shared/office/dispatch/clashes.ts';
import { parseJson } from '#shared/platform/json.ts';
import { ticketListsSchema, type TicketLists } from '#shared/work/tickets/tables.ts';
import { visitSchema, visitsOf } from '#shared/work/visits/visits.ts';
import type { Database } from '#main/db/open.ts';
import { getRow } from '#main/db/rows.ts';
import {
  describeList,
  LIST_LABELS,
  type ListName,
} from '#main/features/work/tickets/list-words.ts';
import { withLists } from '#main/features/work/tickets/lists.ts';

const plansSchema = ticketListsSchema.extend({ visits: z.array(visitSchema).nullable() }).partial();

/** Null for a clash over anything else. */
export function listInDispute({ table_name, field }: ClashRow): ListName | null {
  const isList = field === 'visits' || field === 'cranes';
  return isList && table_name === 'service_tickets' ? field : null;
}

/** Undefined for a label that an earlier release has already put in words. */
export function planIn(list: ListName, text: string | null): Partial<TicketLists> | undefined {
  const given = parseJson(text ?? 'null');
  return given === undefined ? undefined : plansSchema.safeParse({ [list]: given }).data;
}

/** `clash` is what the rows give when read as any other field's. */
export async function withPlansInWords(
  db: Database,
  clash: FieldClash,
  list: ListName,
  rows: ClashRow[],
): Promise<FieldClash> {
  const ticket = await withLists(db, await getRow(db, 'service_tickets', clash.row_id, 'ticket'));
  const inWords = async (text: string | null): Promise<string | null> => {
    const plan = planIn(list, text);
    if (plan === undefined) return text;
    const isLeadAlone = list === 'visits' && plan.visits === null;
    return describeList(
      db,
      list,
      isLeadAlone ? { visits: visitsOf({ ...ticket, visits: null }) } : plan,
    );
  };

  const worded: ClashRow[] = [];
  for (const row of rows) {
    const [kept_label, lost] = [await inWords(row.kept_label), await inWords(row.lost_value)];
    worded.push({ ...row, kept_label, lost_label: lost, lost_value: lost });
  }
  const now = await describeList(db, list, { ...ticket, visits: visitsOf(ticket) });
  const choice = choiceAmong(worded, { value: now, label: now }, clash.is_deleted);
  return { ...clash, ...choice, field_label: LIST_LABELS[list] };
}
