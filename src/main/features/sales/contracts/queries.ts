import { sql } from 'kysely';
import { shiftDate } from '#shared/platform/wall-time.ts';
import { ENDING_DAYS, type ListedContract } from '#shared/sales/contracts/calls.ts';
import { contractsTable, schedulesTable, type Contract } from '#shared/sales/contracts/tables.ts';
import type { Database } from '#main/db/open.ts';
import { selectRows } from '#main/db/read-row.ts';

export async function templateNames(db: Database): Promise<(key: string) => string> {
  const templates = await db.selectFrom('form_templates').select(['key', 'name']).execute();
  const names = new Map(templates.map(({ key, name }) => [key, name]));
  return (key) => names.get(key) ?? '';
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
      is_ending: isEnding(contract),
      schedules: (schedules.get(contract.id) ?? []).map((one) => ({
        ...one,
        site: sites.get(one.site_id) ?? '',
        template_name: nameOf(one.template_id),
      })),
    }))
    .sort((left, right) => left.customer.localeCompare(right.customer));
}
