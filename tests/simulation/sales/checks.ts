import { strict as assert } from 'node:assert';
import { byId, expected, same } from '../same.ts';
import type { World } from '../world.ts';
import type { Books } from './records.ts';
import { PART, type Promises } from './seller.ts';

export async function checkSales(world: World, promises: Promises) {
  await checkRows(world);
  await checkNothingIsLost(world, promises);
  await checkSentCopies(world);
  await checkRuns(world, promises);
  await checkBilledOnce(world);
  for (const race of world.model.server.books.races) world.note(race);
}

const ROWS = `
  select concat_ws(' ', quote_id, key) as id, quote_id, is_void, null as price from quote_lines
  union all
  select concat_ws(' ', quote_id, line.key, charge.key), quote_id, charge.is_void, price::integer
  from quote_charges as charge join quote_lines as line on line.id = line_id`;

async function checkRows({ server: { company }, model }: World) {
  same(
    byId(await company.sql(`select id, is_void, price from (${ROWS}) as rows`)),
    expected(model.server.books.rows, ({ is_void, price = null }) => ({ is_void, price })),
    'The lines and charges differ from the model.',
  );
}

/** By what users did, and not by what their devices sent. */
async function checkNothingIsLost({ server: { company } }: World, promises: Promises) {
  const rows = await company.sql(ROWS);
  for (const line of promises.addedLines.union(promises.removedLines))
    assert.equal(
      rows.find(({ id }) => id === line)?.is_void,
      promises.removedLines.has(line),
      'A line that was added is lost, or one that was removed is back.',
    );

  const setAside = await company.sql(`
    select quote_id, lost_value as price from clashes
    join quote_charges as charge on charge.id = row_id join quote_lines as line on line.id = line_id
    where field = 'price'`);
  const kept = [...rows, ...setAside].map(({ quote_id, price }) => `${quote_id} ${price}`);
  same(
    [...promises.prices.difference(promises.replacedPrices).difference(new Set(kept))],
    [],
    'A price that was typed is neither on its quote nor shown as a clash.',
  );
}

async function checkSentCopies({ server: { company }, model }: World) {
  const { quotes, answers, rows } = model.server.books;
  same(
    byId(
      await company.sql(`
        select id, state, sent_lines, case when sent_at is not null then tax_rate end as tax_rate,
          coalesce(left_out -> 'line_ids' <> '[]', false) as lacks_edits
        from quotes`),
    ),
    expected(quotes, ({ state, sent }, id) => ({
      state,
      sent_lines: sent?.sent_lines ?? null,
      tax_rate: sent?.tax_rate ?? null,
      lacks_edits: sent !== undefined && sentPrices(quotes, id) !== editedPrices(rows, id),
    })),
    'A quote is not as it was first sent, or does not say that it lacks an edit.',
  );
  same(
    byId(
      await company.sql(
        "select concat_ws(' ', quote_id, line_id) as id, quote_id, line_id, is_approved, ticket_id from quote_answers",
      ),
    ),
    answers,
    'The answers differ from the model.',
  );
}

function sentPrices(quotes: Books['quotes'], id: string) {
  const charges = quotes.get(id)!.sent!.sent_lines.flatMap((line) => line.charges);
  return charges
    .map(({ price }) => price)
    .sort()
    .join();
}

function editedPrices(rows: Books['rows'], id: string) {
  const isOnKeptLine = (path: string) => !rows.get(path.split(' ', 2).join(' '))!.is_void;
  const charges = [...rows].filter(
    ([path, row]) => path.startsWith(id) && row.price && isOnKeptLine(path),
  );
  return charges
    .map(([, { price }]) => price)
    .sort()
    .join();
}

async function checkRuns({ server: { company }, model }: World, { confirmedRuns }: Promises) {
  const runs = await company.sql('select id, number, bills from billing_runs order by number');
  same(byId(runs), model.server.books.runs, 'A run is not as it was issued.');
  same([...confirmedRuns.difference(model.server.books.runs)], [], 'A confirmed run is lost.');
  same(
    runs.map(({ number }) => number),
    runs.map((_run, index) => index + 1),
    'The runs are not numbered 1, 2, 3.',
  );
}

const rounded = (top: number, bottom: number) => Math.floor((2 * top + bottom) / (2 * bottom));
const sum = (figures: number[]) => figures.reduce((left, right) => left + right, 0);

/** Over all runs, a completed ticket is billed its approved charges with their tax, or else its parts. */
async function checkBilledOnce({ server: { company }, model }: World) {
  const { quotes, answers, partUses } = model.server.books;
  const owed: string[] = [];
  for (const [ticketId, { isCompleted }] of model.server.tickets) {
    if (!isCompleted) continue;
    const amounts = new Map<string, number>();
    let taxRate = 0;
    for (const { quote_id, line_id, is_approved, ticket_id } of answers.values()) {
      if (!is_approved || ticket_id !== ticketId) continue;
      const { sent_lines, tax_rate } = quotes.get(quote_id)!.sent!;
      taxRate = tax_rate;
      for (const { id, quantity, price } of sent_lines.find((line) => line.id === line_id)!.charges)
        amounts.set(`quoted:${id}`, rounded(quantity * price, 1000));
    }
    amounts.set('tax', rounded(sum([...amounts.values()]) * taxRate, 1e6));

    const uses = [...partUses.values()].filter(({ ticket_id }) => ticket_id === ticketId);
    const tenths = sum(uses.map(({ quantity }) => Math.round(Number(quantity) * 10)));
    // Parts are billed on a line for each day, and each line is rounded.
    const days = await company.sql(
      `select (sum(quantity) / 100)::integer as tenths from billing_lines
       where ticket_id = $1 and item = $2 group by day`,
      ticketId,
      `part:${PART.id}`,
    );
    const byDay = days.map((day) => Number(day.tenths));
    same(sum(byDay), tenths, 'A part is billed twice, or not at all.');
    amounts.set(`part:${PART.id}`, sum(byDay.map((one) => rounded(one * PART.cents, 10))));
    for (const [item, amount] of amounts)
      if (amount !== 0) owed.push(`${ticketId} ${item} ${amount}`);
  }

  const billed = await company.sql(`
    select concat_ws(' ', ticket_id, item, sum(amount)) as line from billing_lines
    group by ticket_id, item having sum(amount) <> 0`);
  same(
    billed.map(({ line }) => line).sort(),
    owed.sort(),
    'Something is billed twice, or not at all.',
  );
}
