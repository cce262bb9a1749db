import { sql } from 'kysely';
import { InvalidError } from '#shared/platform/errors.ts';
import { raisedPrice } from '#shared/platform/money.ts';
import { formatDate, shiftDate } from '#shared/platform/wall-time.ts';
import { contractsTable, schedulesTable, type Schedule } from '#shared/sales/contracts/tables.ts';
import { isMoney } from '#shared/sales/prices/measures.ts';
import { historyIn, type DatedPrice } from '#shared/sales/prices/rates.ts';
import { pricesTable, type Price } from '#shared/sales/prices/tables.ts';
import { mirroredId } from '#main/db/mirrored-id.ts';
import { selectRows } from '#main/db/read-row.ts';
import { findRow, getRow } from '#main/db/rows.ts';
import { idsOf } from '#main/db/search.ts';
import type { Author, Command } from '#main/features/platform/accounts/author.ts';
import { changeOfFields, creationOf } from '#main/features/platform/crud/changes.ts';
import { together, type Change } from '#main/sync/change.ts';
import { changeOfPrices } from '../prices/save.ts';

const PRICES_IN_A_STEP = 500;
const COPIED_OF_SCHEDULE = schedulesTable.row.omit({
  version: true,
  contract_id: true,
  is_stopped: true,
});

export const renewContract: Command<'contracts.renew'> = async (
  author,
  { id, percent, ...term },
) => {
  const { db, record } = author;
  if (await findRow(db, 'contracts', id)) return;
  const old = await getRow(db, 'contracts', term.renews, 'contract');
  if ((await selectRows(db, contractsTable, sql`renews = ${old.id}`)).length > 0)
    throw new InvalidError('That contract has already been renewed.');
  if (term.starts_on <= old.starts_on)
    throw new InvalidError(
      `First Day must be after ${formatDate(old.starts_on)}, when the old contract starts.`,
      'starts_on',
    );

  const schedules = await selectRows(
    db,
    schedulesTable,
    sql`contract_id = ${old.id} and not is_stopped`,
  );
  const prices = await selectRows(db, pricesTable, sql`scope_id = ${old.id}`);
  const ending: Change = {
    ...(await changeOfFields(author, contractsTable, old, {
      ends_on: shiftDate(term.starts_on, -1),
    })),
    kind: 'contract.renew',
    // The server refuses the renewal if these are not what it has.
    unstored: {
      schedules: schedules.map((schedule) => COPIED_OF_SCHEDULE.parse(schedule)),
      prices: prices.flatMap(({ id, price, is_taxable, is_void }) =>
        price === null || is_void ? [] : { id, price, is_taxable },
      ),
    },
    after: [...idsOf(schedules), ...idsOf(prices)],
  };
  const { customer_id, name, lead_days } = old;
  const steps = [
    await creationOf(author, contractsTable, {
      id,
      entry: { customer_id, name, lead_days, ...term },
    }),
    ...(await copiesOfSchedules(author, schedules, id)),
    ...(await copiesOfPrices(author, renewedPrices(prices, term.starts_on, percent), id)),
  ];
  await record(together(`Renewal of ${name}`, ending, ...steps.filter((step) => step !== null)));
};

/** Each copy keeps its first date, so that the dates carry on as they were. */
async function copiesOfSchedules(
  author: Author,
  schedules: Schedule[],
  contract_id: string,
): Promise<(Change | null)[]> {
  const copies = [];
  for (const schedule of schedules) {
    const entry = schedulesTable.entry.parse({ ...schedule, contract_id });
    copies.push(
      await creationOf(author, schedulesTable, { id: mirroredId(contract_id, schedule.id), entry }),
    );
  }
  return copies;
}

/** Each item's price as the old contract ends, raised. A price that was entered for a later day is copied as it is. */
function renewedPrices(prices: Price[], firstDay: string, rise: number): DatedPrice[] {
  return [...Map.groupBy(prices, ({ item }) => item)].flatMap(([item, rows]) => {
    const history = historyIn(rows, rows[0]?.scope_id ?? null);
    const held = history.findLast(({ starts_on }) => (starts_on ?? '') < firstDay);
    const later = history.filter(({ starts_on }) => (starts_on ?? '') >= firstDay);
    if (held === undefined) return later;
    const price = held.price !== null && isMoney(item) ? raisedPrice(held.price, rise) : held.price;
    return [{ ...held, price, starts_on: null }, ...later];
  });
}

async function copiesOfPrices(
  { db }: Author,
  old: DatedPrice[],
  scope_id: string,
): Promise<(Change | null)[]> {
  const prices = old.map((row) => ({ ...row, scope_id }));
  const steps = [];
  for (let start = 0; start < prices.length; start += PRICES_IN_A_STEP) {
    const batch = { parts: [], prices: prices.slice(start, start + PRICES_IN_A_STEP) };
    steps.push(await changeOfPrices(db, batch, { title: 'Prices', details: [] }));
  }
  return steps;
}
