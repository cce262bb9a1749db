// What the two desks do. Each step does nothing if there is nothing to do it to.
import { strict as assert } from 'node:assert';
import type { CallInput, CallName } from '#shared/contract.ts';
import { newId } from '#shared/platform/values.ts';
import type { Quote } from '#shared/sales/quotes/tables.ts';
import { typed } from '#tests/support/money.ts';
import type { Tablet } from '../tablet.ts';
import { byText } from '../user-steps.ts';
import type { World } from '../world.ts';

/** Later than any wrong clock, so that no quote is past its date. */
const TODAY = '2090-01-01';
export const PART = { id: 'a0000000-0000-8000-8000-000000000001', cents: 1237 };

/** What users were told had been saved, as they would put it. The checks hold the server to it. */
export class Promises {
  /** Each as "quote line". */
  readonly addedLines = new Set<string>();
  readonly removedLines = new Set<string>();
  /** Each price that was typed, and each that someone knowingly typed over, as "quote cents". */
  readonly prices = new Set<string>();
  readonly replacedPrices = new Set<string>();
  readonly confirmedRuns = new Set<string>();
  siteId = '';
}

export class Seller {
  private readonly world: World;
  private readonly tablet: Tablet;
  private readonly promises: Promises;

  constructor(world: World, tablet: Tablet, promises: Promises) {
    this.world = world;
    this.tablet = tablet;
    this.promises = promises;
  }

  async draft() {
    const id = newId();
    await this.act('quotes.draft', {
      id,
      site_id: this.promises.siteId,
      finding_ids: [],
      today: TODAY,
    });
    await this.act('quotes.saveTerms', { id, changes: { title: this.world.nextLabel() } });
    await this.addLine(id);
    await this.addLine(id);
  }

  async addLine(id: string) {
    const charges = [this.newCharge(), this.newCharge()];
    const line = {
      id: newId(),
      title: this.world.nextLabel(),
      description: null,
      work: null,
      charges,
    };
    if (!(await this.act('quotes.saveLine', { id, line }))) return;
    this.promises.addedLines.add(`${id} ${line.id}`);
    for (const { price } of charges) this.promises.prices.add(`${id} ${centsOf(price)}`);
  }

  /** Reprices a charge, adds one, or removes the line. */
  async editLine({ id, lines }: Quote) {
    const { random } = this.world;
    const seen = random.pick(byText(lines, ({ title }) => title));
    if (!seen) return;
    if (random.chance(0.15)) {
      if (await this.act('quotes.removeLine', { id, line_id: seen.id }))
        this.promises.removedLines.add(`${id} ${seen.id}`);
      return;
    }

    const line = typed(seen);
    const fresh = this.newCharge();
    const old = random.pick([...byText(line.charges, ({ label }) => label), undefined]);
    const others = line.charges.filter((charge) => charge !== old);
    const charges = [...others, old ? { ...old, price: fresh.price } : fresh];
    if (!(await this.act('quotes.saveLine', { id, line: { ...line, charges } }))) return;
    this.promises.prices.add(`${id} ${centsOf(fresh.price)}`);
    if (old) this.promises.replacedPrices.add(`${id} ${centsOf(old.price)}`);
  }

  setTax({ id }: Quote) {
    const tax_rate = this.world.random.pick(['0', '5', '8.25'])!;
    return this.act('quotes.saveTerms', { id, changes: { tax_rate } });
  }

  changeState(call: 'quotes.send' | 'quotes.withdraw' | 'quotes.revise', { id }: Quote) {
    return this.act(call, { id, today: TODAY });
  }

  answer({ id, lines }: Quote) {
    const { random } = this.world;
    const answered = byText(lines, ({ title }) => title).filter(() => random.chance(0.7));
    return this.act('quotes.answer', {
      id,
      ticket_id: newId(),
      verdicts: Object.fromEntries(answered.map((line) => [line.id, random.chance(0.7)])),
      answered_by: 'Buyer',
      answered_on: '2020-01-01',
      po_number: null,
    });
  }

  async usePart() {
    const ticket = this.world.random.pick(this.tickets("ticket_number like '#%'"));
    const quantity = String((1 + this.world.random.below(30)) / 10);
    if (!ticket) return;
    const entry = { ticket_id: ticket.id, part_id: PART.id, description: 'Latch', quantity };
    await this.act('part_uses.create', { id: newId(), entry });
  }

  async completeTicket() {
    const ticket = this.world.random.pick(this.tickets("status <> 'completed'"));
    if (ticket)
      await this.act('service_tickets.update', { ...ticket, changes: { status: 'completed' } });
  }

  /** Bills all that is ready. What waits for a tablet is sometimes let through, for the next run. */
  async bill() {
    const { items } = await this.tablet.call('billing.queue', { limit: 200 });
    const ready = items.filter(({ stops }) => stops.length === 0);
    const stopped = items.filter((one) => !ready.includes(one));
    const impatient = this.world.random.pick(byText(stopped, ({ bill }) => bill.title));
    if (impatient)
      await this.act('billing.setTerms', { id: impatient.id, changes: { skips_tablets: true } });
    if (ready.length === 0) return;

    // The call waits for the server's answer, so the network and the clock must carry on meanwhile.
    const [id, tickets] = [newId(), Object.fromEntries(ready.map((one) => [one.id, one.digest]))];
    let isOver = false;
    const issuing = this.act('billing.issue', { id, tickets }).finally(() => (isOver = true));
    const carrying = async () => {
      for (await this.world.network.carry(); !isOver; await this.world.network.carry())
        this.world.clock.advance(5000);
    };
    const [isConfirmed] = await Promise.all([issuing, carrying()]);
    if (isConfirmed) this.promises.confirmedRuns.add(id);
  }

  /** One of the latest few, so that the two desks often meet on one. */
  async someQuote(states: Quote['state'][]) {
    const { items } = await this.tablet.call('quotes.list', { view: 'all', limit: 200 });
    const suiting = items.filter(({ state }) => states.includes(state));
    const listed = this.world.random.pick(
      byText(suiting, ({ title, revision }) => `${title} ${revision}`).slice(-2),
    );
    return listed && (await this.tablet.call('quotes.get', listed))!.quote;
  }

  /** False if a rule of the app's says no. One call can queue any number of operations. */
  async act<Name extends CallName>(name: Name, input: CallInput<Name>) {
    const [{ last }] = this.select<{ last: number }>(
      'select coalesce(max(seq), 0) as last from outbox',
    );
    const result = await this.tablet.core.call(name, input);
    assert(
      result.ok || result.failure.code === 'invalid',
      `${name} failed: ${JSON.stringify(result)}`,
    );
    for (const save of this.select<{ kind: string; rowId: string }>(
      `select kind, row_id as rowId from outbox where seq > ${last}`,
    ))
      this.world.saves.push({ ...save, tablet: this.tablet });
    if (result.ok) this.world.note(`saved ${name}`, `  saved ${name}`);
    return result.ok;
  }

  /** Those at the story's site. */
  private tickets(condition: string) {
    return this.select<{ id: string; version: number }>(
      `select id, version from service_tickets where site_id = '${this.promises.siteId}' and not is_removed
       and ${condition} order by title, created_at`,
    );
  }

  private select<Row>(query: string) {
    return this.tablet.withDatabase((database) => database.prepare<[], Row>(query).all());
  }

  /** No two have the same price, so a price shows whose edit stands. */
  private newCharge() {
    const label = this.world.nextLabel();
    const price = `${Number(label.slice(1))}.33`;
    return { id: newId(), label, item: null, quantity: '1.5', price, is_taxable: true };
  }
}

function centsOf(price: string) {
  return Math.round(Number(price) * 100);
}
