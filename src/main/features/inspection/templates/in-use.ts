import { sql, type Selectable } from 'kysely';
import { InvalidError } from '#shared/platform/errors.ts';
import type { Database } from '#main/db/open.ts';
import type { Tables } from '#main/db/tables.ts';
import { IS_WANTED } from '../forms/definitions.ts';

interface Next {
  is_active: boolean;
  kind: string | null;
  isOfCranes: boolean;
}

/** Refuses a new version that would remove a form that technicians are about to need. */
export async function checkNotNeeded(
  db: Database,
  stored: Selectable<Tables['form_templates']> | undefined,
  next: Next,
): Promise<void> {
  if (!stored?.is_active) return;
  if (!next.is_active || !next.isOfCranes) {
    const { rows } = await sql<{ user: string }>`
      select 'A schedule of the contract "' || name || '"' as user from schedules join contracts on contracts.id = contract_id
      where template_id = ${stored.key} and not is_stopped and coalesce(ends_on >= date(), true)
      union all
      select 'Ticket #' || ticket_number from service_tickets cross join ticket_cranes on ticket_id = service_tickets.id
      where status <> 'completed' and deleted_at is null and not is_void and template_id = ${stored.key}
      limit 1`.execute(db);
    if (rows[0])
      throw new InvalidError(
        `${rows[0].user} still uses this inspection. Change it to another inspection first.`,
      );
  }

  if (
    (stored.kind !== 'jsa' && stored.kind !== 'dvir') ||
    (next.is_active && next.kind === stored.kind)
  )
    return;
  const other = await db
    .selectFrom('form_templates')
    .select('id')
    .where(
      sql<boolean>`kind = ${stored.kind} and id <> ${stored.id} and is_active and deleted_at is null and ${IS_WANTED}`,
    )
    .executeTakeFirst();
  if (other === undefined)
    throw new InvalidError(
      `This is your only ${stored.kind.toUpperCase()}, and no ticket can be completed without one. Publish another first.`,
    );
}
