// The real server against a model that walks the calendar a day at a time, and never misses a run.
import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FREQUENT_ID } from '#shared/inspection/forms/shipped/index.ts';
import { runSchedules } from '#tests/support/planning.ts';
import { useCompany } from '#tests/support/use-company.ts';

const company = useCompany();
const DAY = 86_400_000;
const START = Date.UTC(2027, 0, 5);
const LEAD_DAYS = 21;
const dayAt = (ms: number) => new Date(ms).toISOString().slice(0, 10);

const run = () => runSchedules(company);

interface Terms {
  first: number;
  day: number;
  every: number;
}

/** `first` counts months from January 2027. */
function dateOf({ first, day }: Terms, month = first) {
  return dayAt(Math.min(Date.UTC(2027, month, day), Date.UTC(2027, month + 1, 0)));
}

class Model {
  /** By crane and month: its date, or null while the crane is idle. */
  readonly dues = new Map<string, string | null>();
  readonly idle = new Set<string>();
  readonly missed = new Set<string>();
  /** The day on which a crane came back from being idle, in a month that had nothing due. */
  readonly catchUps = new Map<string, string>();
  /** The dates as they were last worked out, also of an idle crane. */
  readonly dates = new Map<string, string | undefined>();
  terms!: Terms;

  run(now: number, cranes: string[]) {
    const thisMonth = (new Date(now).getUTCFullYear() - 2027) * 12 + new Date(now).getUTCMonth();
    const { first, every } = this.terms;
    // The first date is what the schedule holds, so a 31st that fell in April is a 30th from then on.
    const terms = { ...this.terms, day: Number(dateOf(this.terms).slice(8)) };
    for (const month of [thisMonth, thisMonth + 1]) {
      const date = dateOf(terms, month);
      const isAsked = month >= first && (month - first) % every === 0;
      for (const crane of cranes) {
        const key = `${crane} ${date.slice(0, 7)}`;
        const isMade = this.dues.has(key) || date <= dayAt(now + LEAD_DAYS * DAY);
        const wasOverdue = month >= first && date < dayAt(now) && this.dates.get(key) === date;
        const day =
          this.catchUps.get(key) ?? ((isAsked && isMade) || wasOverdue ? date : undefined);
        this.dates.set(key, day);
        this.missed.delete(key);
        if (day === undefined) this.dues.delete(key);
        else this.dues.set(key, this.idle.has(crane) ? null : day);
        if (day !== undefined && this.idle.has(crane)) this.missed.add(key);
      }
    }
    for (const entry of this.missed) {
      const [crane] = entry.split(' ');
      if (this.idle.has(crane)) continue;
      this.missed.delete(entry);
      const [today, key] = [dayAt(now), `${crane} ${dayAt(now).slice(0, 7)}`];
      if (this.dues.has(key)) continue;
      this.dues.set(key, today);
      this.catchUps.set(key, today);
    }
  }
}

const terms = fc.record({
  first: fc.nat(14),
  day: fc.constantFrom(1, 15, 28, 29, 30, 31),
  every: fc.constantFrom(1, 1, 2, 3, 12),
});
const event = fc.record({
  // The long ones are runs that were missed.
  days: fc.oneof(
    { weight: 4, arbitrary: fc.integer({ min: 1, max: 40 }) },
    { weight: 1, arbitrary: fc.integer({ min: 60, max: 400 }) },
  ),
  kind: fc.constantFrom('run', 'two runs', 'edit', 'cancel', 'idle'),
  terms,
  crane: fc.nat(1),
});
const stories = await fc.sample(
  fc.tuple(terms, fc.array(event, { minLength: 200, maxLength: 200 })),
  {
    seed: 31,
    numRuns: 4,
  },
);

test.for(stories.map((story, index) => ({ story, index })))(
  'ten years of story $index skip, double and drift nothing',
  { timeout: 120_000 },
  async ({ story: [first, events] }) => {
    const [id, ...cranes] = [randomUUID(), randomUUID(), randomUUID()];
    const model = Object.assign(new Model(), { terms: first });
    let now = START;
    await company.setTime(new Date(now + DAY / 2));
    await company.sandbox.database.runScript(`
    update schedules set is_stopped = true;
    insert into customers (id, name) values ('${id}', 'Demo');
    insert into sites (id, customer_id, name) values ('${id}', '${id}', 'Demo');
    insert into equipment (id, site_id, unit_number) values ('${cranes[0]}', '${id}', '1'), ('${cranes[1]}', '${id}', '2');
    insert into contracts (id, customer_id, name, starts_on, lead_days) values ('${id}', '${id}', 'Demo', '2027-01-01', ${LEAD_DAYS});
    insert into schedules (id, contract_id, site_id, template_id, first_due, every_months)
    values ('${id}', '${id}', '${id}', '${FREQUENT_ID}', '${dateOf(first)}', ${first.every})`);
    model.run(now, cranes);
    const cancelled = new Set<unknown>();

    for (const { days, kind, terms: next, crane } of events) {
      if (now > START + 3653 * DAY) break;
      for (let day = 0; day < days; day++) model.run((now += DAY), cranes);
      await company.setTime(new Date(now + DAY / 2));
      if (kind === 'edit') {
        await company.sql(
          'update schedules set first_due = $2, every_months = $3 where id = $1',
          id,
          dateOf(next),
          String(next.every),
        );
        model.terms = next;
      } else if (kind === 'idle') {
        if (!model.idle.delete(cranes[crane])) model.idle.add(cranes[crane]);
        await company.sql(
          'update equipment set service_state = $2 where id = $1',
          cranes[crane],
          model.idle.has(cranes[crane]) ? 'idle' : 'active',
        );
      } else if (kind === 'cancel') {
        const rows = await company.sql(
          'update service_tickets set deleted_at = now() where site_id = $1 and due_date >= $2 and deleted_at is null returning id',
          id,
          dayAt(now - 30 * DAY),
        );
        for (const row of rows) cancelled.add(row.id);
      } else await Promise.all(kind === 'run' ? [run()] : [run(), run()]);
      model.run(now, cranes);
    }
    await run();
    expect(now).toBeGreaterThan(START + 3653 * DAY);

    const dues = await company.sql(
      'select equipment_id, due_on::text, skip_reason, ticket_id from dues where schedule_id = $1 and not is_withdrawn',
      id,
    );
    const found = dues.map(
      ({ equipment_id, due_on, skip_reason }) =>
        `${equipment_id} ${String(due_on).slice(0, 7)} ${skip_reason ? null : due_on}`,
    );
    expect(found.sort()).toEqual([...model.dues].map(([key, date]) => `${key} ${date}`).sort());

    const tickets = await company.sql(
      "select id, to_char(due_date, 'YYYY-MM') as month, private.cranes_of(id) as cranes, deleted_at from service_tickets where site_id = $1 and not is_withdrawn",
      id,
    );
    const wanted = dues.filter(
      (due) => !due.skip_reason && !model.idle.has(due.equipment_id as string),
    );
    const months = tickets.map(({ month }) => month);
    expect(new Set(months).size).toBe(months.length);
    expect(months).toEqual(
      expect.arrayContaining(wanted.map(({ due_on }) => String(due_on).slice(0, 7))),
    );
    for (const ticket of tickets) {
      expect(ticket.deleted_at !== null).toBe(cancelled.has(ticket.id));
      if (ticket.deleted_at === null)
        expect((ticket.cranes as { id: string }[]).map((crane) => crane.id).sort()).toEqual(
          wanted
            .filter(({ ticket_id }) => ticket_id === ticket.id)
            .map(({ equipment_id }) => equipment_id)
            .sort(),
        );
    }
  },
);
