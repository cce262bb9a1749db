// What a ticket should be billed, as the manual states it, worked out one minute at a time.
// It shares no code with the product.
import { addDays } from '#tests/support/pay-model.ts';

export interface TicketFacts {
  basis: 'quote' | 'contract' | 'time';
  completed_on: string;
  /** `minutes` are those that the card pays. */
  cards: { person: string; kind: string; clock_out: string; minutes: number }[];
  /** Quantities are in thousandths. */
  parts: { day: string; quantity: number }[];
  expenses: { day: string; miles: number | null; cents: number | null }[];
  inspections: { crane: string; item: string; isPeriodic: boolean; day: string }[];
  quoted: { quantity: number; price: number; is_taxable: boolean }[];
  quotedTax: number;
}

export const ROPE = 'part:a0000000-0000-8000-8000-00000000000e';
const MINUTE = 60_000;
const CLOCK = new Intl.DateTimeFormat('sv', {
  timeZone: 'America/Chicago',
  dateStyle: 'short',
  timeStyle: 'short',
});

export const dayOf = (instant: string | number) => CLOCK.format(new Date(instant)).slice(0, 10);
const rounded = (top: number, bottom: number) => Math.floor((2 * top + bottom) / (2 * bottom));
const sum = (figures: number[]) => figures.reduce((left, right) => left + right, 0);

export class MoneyModel {
  /** By item, and then by first day. Prices are in hundredths of a cent, and tax in millionths. */
  readonly prices = new Map<string, Map<string, number>>();
  private readonly holidays: Set<string>;

  constructor(holidays: Set<string>) {
    this.holidays = holidays;
  }

  setPrice(item: string, from: string, price: number) {
    this.prices.set(item, (this.prices.get(item) ?? new Map()).set(from, price));
  }

  priceOn(item: string, day: string) {
    const dated = [...this.prices.get(item)!].sort(([left], [right]) => left.localeCompare(right));
    return (dated.findLast(([from]) => from <= day) ?? dated[0])[1];
  }

  /** In cents, by item, without the items that come to nothing. */
  billOf(facts: TicketFacts, taxRate: number) {
    const bill = { ...this.chargesOf(facts), tax: 0 };
    const taxable =
      facts.basis === 'quote'
        ? sum(facts.quoted.filter(({ is_taxable }) => is_taxable).map(amountQuoted))
        : (bill as Record<string, number>).part;
    bill.tax = rounded(taxable * (facts.basis === 'quote' ? facts.quotedTax : taxRate), 1e6);
    return Object.fromEntries(Object.entries(bill).filter(([, cents]) => cents !== 0));
  }

  private chargesOf(facts: TicketFacts): Record<string, number> {
    if (facts.basis === 'quote') return { quoted: sum(facts.quoted.map(amountQuoted)) };
    const part = this.total(
      facts.parts.map(({ day, quantity }) => [ROPE, dayOfUse(day, facts), quantity]),
      1000,
    );
    if (facts.basis === 'contract') return { part, inspection: this.inspectionsOf(facts) };

    const miles = facts.expenses.map(({ day, miles }): Use => ['mileage', day, miles ?? 0]);
    return {
      part,
      time: this.total(
        facts.cards.flatMap((card) => minutesOf(card).map((at) => this.laborAt(card.kind, at, 1))),
        60,
      ),
      minimum: this.minimumOf(facts),
      trip: this.total(
        tripsOf(facts).map((at) => ['trip', dayOf(at), 1]),
        1,
      ),
      mileage: this.total(miles, 1000),
      expense: sum(facts.expenses.map(({ cents }) => cents ?? 0)),
    };
  }

  private laborAt(kind: string, at: number, minutes: number): Use {
    const [day, time] = CLOCK.format(at).split(' ');
    const bands = {
      holiday: this.holidays.has(day),
      weekend: [0, 6].includes(new Date(day).getUTCDay()),
      after_hours: time < '07:00' || time >= '17:00',
    };
    const banded = `time:${kind}:${Object.entries(bands).find(([, applies]) => applies)?.[0]}`;
    return [this.prices.has(banded) ? banded : `time:${kind}`, day, minutes];
  }

  /** Each technician is billed for three hours on site at least, at the rate at which they began. */
  private minimumOf(facts: TicketFacts) {
    const people = Map.groupBy(onSite(facts), ({ person }) => person).values();
    const shortfalls = [...people].map((cards) => {
      const minutes = cards.flatMap(minutesOf);
      return this.laborAt('on_site', Math.min(...minutes), Math.max(0, 180 - minutes.length));
    });
    return this.total(shortfalls, 60);
  }

  private inspectionsOf({ inspections }: TicketFacts) {
    const billed = inspections.filter(
      ({ crane, isPeriodic }) =>
        isPeriodic || !inspections.some((other) => other.crane === crane && other.isPeriodic),
    );
    const once = Map.groupBy(billed, ({ crane, item }) => `${crane} ${item}`).values();
    return this.total(
      [...once].map((same) => [same[0].item, same.map(({ day }) => day).sort()[0], 1]),
      1,
    );
  }

  /** Each item's day is one line, rounded once. */
  private total(uses: Use[], per: number) {
    const lines = Map.groupBy(uses, ([item, day]) => `${item} ${day}`).values();
    return sum(
      [...lines].map((same) => {
        const [item, day] = same[0];
        return rounded(sum(same.map((use) => use[2])) * this.priceOn(item, day), per * 100);
      }),
    );
  }
}

type Use = [item: string, day: string, quantity: number];

const amountQuoted = ({ quantity, price }: TicketFacts['quoted'][number]) =>
  rounded(quantity * price, 1000);

const onSite = ({ cards }: TicketFacts) =>
  cards.filter(({ kind, minutes }) => kind === 'on_site' && minutes > 0);

/** The minutes that an earlier card has paid are at the start. */
function minutesOf({ clock_out, minutes }: TicketFacts['cards'][number]) {
  const end = Math.floor(Date.parse(clock_out) / MINUTE) * MINUTE;
  return Array.from({ length: minutes }, (_, index) => end - (minutes - index) * MINUTE);
}

function tripsOf(facts: TicketFacts) {
  const minutes = onSite(facts)
    .flatMap(minutesOf)
    .sort((left, right) => left - right);
  return minutes.filter((at, index) => index === 0 || at - minutes[index - 1] > 360 * MINUTE);
}

/** A part counts for the last day of work up to the day on which it was recorded. */
function dayOfUse(recorded: string, facts: TicketFacts) {
  const worked = new Set(facts.cards.flatMap(minutesOf).map(dayOf));
  for (let day = recorded; day > '2030-12'; day = addDays(day, -1)) if (worked.has(day)) return day;
  return recorded < facts.completed_on ? recorded : facts.completed_on;
}
