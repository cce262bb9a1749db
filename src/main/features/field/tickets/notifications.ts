import { ticketLabel } from '#shared/work/tickets/ticket.ts';
import { idsOf } from '#main/db/search.ts';
import { currentBulletins } from '#main/features/people/bulletins/queries.ts';
import { listAlerts } from '#main/features/work/emergencies/alerts.ts';
import { ticketsAssignedTo } from '#main/features/work/tickets/queries.ts';
import type { Notice } from '#main/platform.ts';
import type { SyncContext } from '#main/sync/rules.ts';

/** When more than this arrive at once, as after days offline, one notification gives the count. */
const MOST_ONE_BY_ONE = 3;

/** Tells the user, once each, of an emergency, a call-out, a new assignment and an urgent bulletin. */
export async function announceNews(
  { store, platform, userId }: SyncContext,
  isFirstSync: boolean,
): Promise<void> {
  const news = await store.write(async ({ db }) => {
    const tickets = await ticketsAssignedTo(db, userId)
      .select(['id', 'ticket_number', 'title'])
      .where('status', '<>', 'completed')
      .execute();
    const bulletins = (await currentBulletins(db)).filter(
      ({ type }) => type === 'error' || type === 'warning',
    );
    const alerts = (await listAlerts(db, userId))
      .filter(({ kind }) => kind !== 'unacknowledged')
      .map((alert) => ({ alert, id: `${alert.kind} ${alert.id} ${alert.emergency_number}` }));
    const known = new Set(
      (await db.selectFrom('announced').select('id').execute()).map(({ id }) => id),
    );

    // Forget what is no longer assigned, so that a ticket that is given back is announced again.
    const current = new Set([...alerts, ...tickets, ...bulletins].map(({ id }) => id));
    for (const id of known)
      if (!current.has(id)) await db.deleteFrom('announced').where('id', '=', id).execute();
    for (const id of current)
      if (!known.has(id)) await db.insertInto('announced').values({ id }).execute();

    const raised = alerts.filter(({ id }) => !known.has(id)).map(({ alert }) => alert);
    const assigned = tickets.filter(({ id }) => !known.has(id) && !idsOf(raised).includes(id));
    return [
      ...raised.map((alert) => ({
        title: alert.kind === 'own' ? 'Emergency' : `Call-out by ${alert.crew.join(', ')}`,
        body: [ticketLabel(alert), alert.site_name].filter(Boolean).join('\n'),
        isUrgent: true,
      })),
      ...noticesOf('New assignment', assigned.map(ticketLabel)),
      ...noticesOf(
        'Urgent bulletin',
        bulletins.filter(({ id }) => !known.has(id)).map(({ message }) => message),
      ),
    ];
  });
  if (!isFirstSync) news.forEach((notice) => platform.notify(notice));
}

function noticesOf(title: string, bodies: string[]): Notice[] {
  if (bodies.length <= MOST_ONE_BY_ONE) return bodies.map((body) => ({ title, body }));
  return [{ title: `${title}s`, body: `You have ${bodies.length}.` }];
}
