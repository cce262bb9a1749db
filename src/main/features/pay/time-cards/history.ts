// A card's earlier versions, in words.
import { z } from 'zod';
import type { ListedCard, Revision } from '#shared/pay/time-cards/calls.ts';
import { formatHours } from '#shared/pay/time-cards/hours.ts';
import { TIME_LABELS, timeKindSchema } from '#shared/pay/time-cards/kinds.ts';
import { placeSchema } from '#shared/platform/places/place.ts';
import { id, instant } from '#shared/platform/values.ts';
import { formatMoment } from '#shared/platform/wall-time.ts';
import { jobLabel } from '#shared/work/jobs/job.ts';
import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import type { Database } from '#main/db/open.ts';
import { among, idsOf } from '#main/db/search.ts';
import { namesFor, type Names } from '#main/features/work/tickets/names.ts';
import { flagsOf, type CardRow } from './paid-cards.ts';

const valuesSchema = z
  .object({
    clock_in: instant,
    clock_out: instant.nullable(),
    break_minutes: z.number(),
    total_hours: z.number().nullable(),
    kind: timeKindSchema.optional().catch(undefined),
    ticket_id: id.nullable(),
    job_id: id.nullable(),
    in_location: placeSchema.nullable().catch(null),
    out_location: placeSchema.nullable().catch(null),
    notes: z.string().nullable(),
    voided_at: instant.nullable(),
  })
  .partial();
type Values = z.infer<typeof valuesSchema>;

export async function historyMarks(
  db: Database,
  cards: Pick<CardRow, 'id' | 'flags'>[],
): Promise<(cardId: string) => ListedCard['history']> {
  const revisions = await db
    .selectFrom('card_revisions')
    .select(['card_id', 'kind'])
    .where(among('card_id', idsOf(cards)))
    .execute();
  const byCard = Map.groupBy(revisions, ({ card_id }) => card_id);
  const changedSince = cards.filter((card) => flagsOf(card).includes('changed_since_correction'));

  return (cardId) => {
    const own = byCard.get(cardId);
    if (own === undefined) return null;
    if (changedSince.some(({ id }) => id === cardId)) return 'changed_since_correction';
    return own.every(({ kind }) => kind === 'edit') ? 'edited' : 'corrected';
  };
}

export async function cardHistory(db: Database, cardId: string): Promise<Revision[]> {
  const rows = await db
    .selectFrom('card_revisions')
    .innerJoin('time_cards', 'time_cards.id', 'card_revisions.card_id')
    .selectAll('card_revisions')
    .select('time_zone')
    .where('card_id', '=', cardId)
    .orderBy('history_id', 'desc')
    .execute();
  const revisions = rows.map((row) => ({
    ...row,
    before: valuesSchema.parse(JSON.parse(row.old_values)),
    after: valuesSchema.parse(JSON.parse(row.new_values)),
  }));
  const names = await namesFor(
    db,
    revisions.flatMap(({ before, after }) => [linksOf(before), linksOf(after)]),
  );

  return revisions.map(({ before, after, time_zone, ...revision }) => {
    const earlier = inWords(before, time_zone, names);
    const changes = Object.entries(inWords(after, time_zone, names))
      .map(([label, value]) => ({ label, before: earlier[label] ?? '-', after: value }))
      .filter((change) => change.before !== change.after);
    return { ...revision, changes };
  });
}

function linksOf({ ticket_id = null, job_id = null }: Values): Parameters<Names>[0] {
  return { ticket_id, job_id };
}

/** A value that the revision did not change is blank both before and after, and so is left out. */
function inWords(values: Values, zone: string, names: Names): Record<string, string> {
  const { ticket, job } = names(linksOf(values));
  const { clock_in, clock_out, break_minutes, total_hours } = values;
  const words = {
    In: clock_in && formatMoment(clock_in, zone),
    Out: clock_out && formatMoment(clock_out, zone),
    Break: break_minutes !== undefined && `${break_minutes} min`,
    Hours: typeof total_hours === 'number' && formatHours(total_hours),
    'Kind of Time': values.kind && TIME_LABELS[values.kind],
    Ticket: ticket && ticketLabel(ticket),
    Job: job && jobLabel(job),
    'In Location': values.in_location?.address,
    'Out Location': values.out_location?.address,
    Notes: values.notes,
    Void: values.voided_at !== undefined && (values.voided_at === null ? 'No' : 'Yes'),
  };
  return Object.fromEntries(Object.entries(words).map(([label, value]) => [label, value || '-']));
}
