// What a change to a contract or a schedule would do, for its form to show before it is saved.
import { sql } from 'kysely';
import type { ParsedInput } from '#shared/contract.ts';
import { dateInTerm, datesAsked, monthKey, type Terms } from '#shared/sales/contracts/asked.ts';
import { MONTHS_SHOWN, type Effects } from '#shared/sales/contracts/calls.ts';
import { monthsFrom } from '#shared/sales/contracts/due-dates.ts';
import { duesTable, type Due } from '#shared/sales/contracts/tables.ts';
import type { Database } from '#main/db/open.ts';
import { selectRows } from '#main/db/read-row.ts';
import { getRow } from '#main/db/rows.ts';
import { among, idsOf } from '#main/db/search.ts';
import type { Query } from '#main/features/feature.ts';
import { survivors } from '#main/features/register/equipment/merged-cranes.ts';
import { HAS_WORK } from '#main/features/work/tickets/holds.ts';
import { cranesMatching } from './cranes.ts';
import { termsAt } from './queries.ts';

interface Move {
  from: string | null;
  to: string | null;
  due: Due | undefined;
}

export const readEffects: Query<'contracts.effects'> = async (db, input) => {
  const { today } = input;
  const months = monthsFrom(today.slice(0, 7), MONTHS_SHOWN);
  const { sites, before, after } = await termsBeforeAndAfter(db, input);
  const [askedBefore, askedAfter] = [datesAsked(before, months), datesAsked(after, months)];
  const cranes = await cranesMatching(db, { today })
    .select(['equipment.id', 'site_id'])
    .where(among('site_id', sites))
    .where('service_state', '=', 'active')
    .execute();
  const isInView = sql`due_on >= ${months[0]} and not is_withdrawn`;
  const dues = Map.groupBy(
    await selectRows(db, duesTable, sql`${among('equipment_id', idsOf(cranes))} and ${isInView}`),
    ({ equipment_id }) => equipment_id,
  );

  /** Overdue work stays, unless its date is outside the contract's term, or First Due was corrected. */
  const staysOverdue = ({ due_on, schedule_id }: Due): boolean =>
    due_on < today &&
    after.some(
      (own) =>
        own.id === schedule_id &&
        dateInTerm({ ...own, every_months: 1 }, due_on.slice(0, 7)) === due_on,
    );

  const moves = cranes.flatMap((crane) => {
    const [old, wanted] = [askedBefore, askedAfter].map(
      (asked) => new Map(asked(crane).map((one) => [monthKey(one), one.date])),
    );
    const keys = new Set([...(old?.keys() ?? []), ...(wanted?.keys() ?? [])]);
    return [...keys].flatMap((key): Move[] => {
      const [was = null, to = null] = [old?.get(key), wanted?.get(key)];
      const due = dues.get(crane.id)?.find((one) => monthKey({ ...one, date: one.due_on }) === key);
      const isSettled = due && (due.inspection_id !== null || due.skip_reason !== null);
      if (was === to || isSettled || (due && to === null && staysOverdue(due))) return [];
      const from = due?.due_on ?? (was !== null && was >= today ? was : null);
      return from === to ? [] : [{ from, to, due }];
    });
  });

  const alike = Map.groupBy(moves, ({ from, to }) => `${to ?? from} ${from} ${to}`);
  return {
    changes: [...alike.keys()].sort().flatMap((key) => {
      const same = alike.get(key) ?? [];
      return same.slice(0, 1).map(({ from, to }) => ({ from, to, count: same.length }));
    }),
    tickets: await plannedTickets(db, moves),
  };
};

async function termsBeforeAndAfter(
  db: Database,
  { contract_id, term, schedule }: ParsedInput<'contracts.effects'>,
): Promise<{ sites: string[]; before: Terms[]; after: Terms[] }> {
  const { starts_on, ends_on, lead_days } = await getRow(db, 'contracts', contract_id, 'contract');
  const own = await db
    .selectFrom('schedules')
    .select('site_id')
    .where('contract_id', '=', contract_id)
    .execute();
  const sites = [...own, ...(schedule ? [schedule] : [])].map(({ site_id }) => site_id);
  const before = await termsAt(db, sites);

  const after = before
    .filter(({ id }) => id !== schedule?.id)
    .map((terms) => (terms.contract_id === contract_id ? { ...terms, ...term } : terms));
  if (schedule) {
    const cranes = schedule.cranes?.map(await survivors(db)) ?? null;
    after.push({ ...schedule, cranes, starts_on, ends_on, lead_days });
  }
  return { sites, before, after };
}

async function plannedTickets(db: Database, moves: Move[]): Promise<Effects['tickets']> {
  const leaving = moves.flatMap(({ to, due }) => (to === null && due ? due.id : []));
  const tickets = await db
    .selectFrom('service_tickets')
    .select('ticket_number')
    .select(
      sql<number>`${HAS_WORK} or exists (
        select 1 from defects where ticket_id = service_tickets.id and defects.status = 'open'
      ) or exists (
        select 1 from dues where ticket_id = service_tickets.id and skip_reason is null and not is_withdrawn
          and not ${among('dues.id', leaving)}
      )`.as('is_kept'),
    )
    .where(
      among(
        'id',
        moves.flatMap(({ due }) => due?.ticket_id ?? []),
      ),
    )
    .where('assigned_to', 'is not', null)
    .where('contract_id', 'is not', null)
    .where('status', '<>', 'completed')
    .where('deleted_at', 'is', null)
    .orderBy('due_date')
    .execute();
  return tickets.map(({ ticket_number, is_kept }) => ({ ticket_number, is_withdrawn: !is_kept }));
}
