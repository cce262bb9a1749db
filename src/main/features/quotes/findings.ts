// The findings that wait for a quote.
import { sql, type Expression, type SqlBool } from 'kysely';
import type { CallOutput } from '../../../shared/contract.ts';
import { siteLabel } from '../../../shared/customers/tables.ts';
import { defectsTable } from '../../../shared/defects/tables.ts';
import type { Quotable } from '../../../shared/quotes/calls.ts';
import { bySeverity } from '../../../shared/reports/findings.ts';
import type { Database } from '../../db/open.ts';
import { fromStored } from '../../db/read-row.ts';
import { UNIT_NAME } from '../equipment/names.ts';

/** A ticket that is over, and left the finding open, repairs it no more. */
export const IS_ON_A_TICKET = sql<SqlBool>`exists (
  select 1 from service_tickets as repair
  where repair.id = defects.ticket_id and repair.status <> 'completed' and repair.deleted_at is null
)`;

const IS_ON_OPEN_QUOTE = sql<SqlBool>`defects.id in (
  select line.value ->> '$.finding.id' from quotes, json_each(lines) as line
  where state in ('draft', 'sent') and line.value ->> '$.finding.id' is not null
    and not exists (select 1 from quote_answers where quote_id = quotes.id and line_id = line.value ->> 'id')
)`;

function waiting(condition: Expression<SqlBool>): Expression<unknown> {
  return sql`defects join equipment on equipment.id = defects.equipment_id join sites on sites.id = equipment.site_id
    where defects.status = 'open' and not defects.is_internal and not ${IS_ON_A_TICKET} and not ${IS_ON_OPEN_QUOTE} and ${condition}`;
}

export async function quotableAt(db: Database, siteId: string): Promise<Quotable[]> {
  const { rows } = await sql<{ crane: string }>`
    select defects.*, ${UNIT_NAME} as crane from ${waiting(sql`sites.id = ${siteId}`)}
    order by length(unit_number), unit_number, reported_at, part`.execute(db);
  return bySeverity(rows.map((row) => ({ ...fromStored(defectsTable, row), crane: row.crane })));
}

export async function readOutlook(db: Database): Promise<CallOutput<'quotes.outlook'>> {
  const { rows } = await sql<{
    id: string;
    name: string;
    customer_name: string;
    findings: number;
    safety: number;
  }>`
    select sites.id, sites.name, customer_name, count(*) as findings, total(severity = 'safety') as safety
    from ${waiting(sql`declined_on is null and severity is not 'monitor'`)}
    group by sites.id order by safety desc, findings desc, customer_name`.execute(db);
  const { awaiting } = await db
    .selectFrom('quotes')
    .select(sql<number>`count(*)`.as('awaiting'))
    .where('state', '=', 'sent')
    .executeTakeFirstOrThrow();
  return { awaiting, sites: rows.map((site) => ({ ...site, label: siteLabel(site) })) };
}
