import { sql } from 'kysely';
import { shiftDate } from '#shared/platform/wall-time.ts';
import type { Terms } from '#shared/sales/contracts/asked.ts';
import { ENDING_DAYS, type ListedContract } from '#shared/sales/contracts/calls.ts';
import {
  contractsTable,
  schedulesTable,
  type Contract,
  type Schedule,
} from '#shared/sales/contracts/tables.ts';
import type { Database } from '#main/db/open.ts';
import { selectRows } from '#main/db/read-row.ts';
import { among } from '#main/db/search.ts';
import { survivors } from '#main/features/register/equipment/merged-cranes.ts';

export async function templateNames(db: Database): Promise<(key: string) => string> {
  const templates = await db.selectFrom('form_templates').select(['key', 'name']).execute();
  const names = new Map(templates.map(({ key, name }) => [key, name]));
  return (key) => names.get(key) ?? '';
}

/** The schedules of those sites, each with its contract's term. */
export async function termsAt(db: Database, siteIds: string[]): Promise<Terms[]> {
  const schedules = await selectRows(db, schedulesTable, among('site_id', siteIds));
  const contractIds = schedules.map(({ contract_id }) => contract_id);
  const contracts = await selectRows(db, contractsTable, among('id', contractIds));
  const survivorOf = await survivors(db);
  return schedules.flatMap((schedule) =>
    contracts
      .filter(({ id }) => id === schedule.contract_id)
      .map(({ starts_on, ends_on, lead_days }) => ({
        ...{ ...schedule, starts_on, ends_on, lead_days },
        cranes: schedule.cranes?.map(survivorOf) ?? null,
      })),
  );
}

/** By customer, and then latest first. */
export async function listContracts(db: Database, today: string): Promise<ListedContract[]> {
  const contracts = await selectRows(db, contractsTable, sql`true`, 'starts_on desc');
  const schedules = Map.groupBy(
    await selectRows(db, schedulesTable, sql`true`),
    (schedule) => schedule.contract_id,
  );
  const namesIn = async (table: 'customers' | 'sites'): Promise<Map<string, string>> =>
    new Map(
      (await db.selectFrom(table).select(['id', 'name']).execute()).map(({ id, name }) => [
        id,
        name,
      ]),
    );
  const [customers, sites, nameOf] = [
    await namesIn('customers'),
    await namesIn('sites'),
    await templateNames(db),
  ];
  const ofCustomer = Map.groupBy(contracts, ({ customer_id }) => customer_id);
  const renewals = new Map(contracts.map(({ renews, id }) => [renews, id]));

  function isLeftBehind({ contract_id, is_stopped, site_id, template_id }: Schedule): boolean {
    const renewal = renewals.get(contract_id);
    if (renewal === undefined || is_stopped) return false;
    return !schedules
      .get(renewal)
      ?.some((copy) => copy.site_id === site_id && copy.template_id === template_id);
  }

  function isEnding({ ends_on, customer_id, starts_on }: Contract): boolean {
    if (
      ends_on === null ||
      ends_on > shiftDate(today, ENDING_DAYS) ||
      ends_on < shiftDate(today, -ENDING_DAYS)
    )
      return false;
    const isRenewal = (other: Contract): boolean =>
      other.starts_on > starts_on && other.starts_on > shiftDate(ends_on, -ENDING_DAYS);
    return !ofCustomer.get(customer_id)?.some(isRenewal);
  }

  return contracts
    .map((contract) => ({
      ...contract,
      customer: customers.get(contract.customer_id) ?? '',
      is_ending: !renewals.has(contract.id) && isEnding(contract),
      is_renewed: renewals.has(contract.id),
      schedules: (schedules.get(contract.id) ?? []).map((one) => ({
        ...one,
        site: sites.get(one.site_id) ?? '',
        template_name: nameOf(one.template_id),
        is_left_behind: isLeftBehind(one),
      })),
    }))
    .sort((left, right) => left.customer.localeCompare(right.customer));
}
