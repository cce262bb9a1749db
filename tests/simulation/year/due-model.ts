// What must be due, from the facts alone. It shares no code with the product.
import type { Company } from '#tests/support/company.ts';

interface Schedule {
  site_id: string;
  template_id: string;
  cranes: string[] | null;
  first_due: string;
  every_months: number;
  starts_on: string;
  ends_on: string | null;
  lead_days: number;
}

export interface Crane {
  id: string;
  site_id: string;
  service_state: string;
  merged_into: string | null;
}

const DAY = 86_400_000;
const monthNumber = (day: string) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1;
const dayAt = (ms: number) => new Date(ms).toISOString().slice(0, 10);

export const keyOf = (crane: string, template: string, day: string) =>
  `${crane} ${template} ${day.slice(0, 7)}`;

export class DueModel {
  cranes = new Map<string, Crane>();
  /** What the contracts must have made by now, in this month and later ones. */
  required = new Set<string>();
  /** What was required when its month ended. Nothing that happens later erases it. */
  readonly past = new Set<string>();
  /** Everything that a contract asked for while its month had not ended. */
  readonly everAsked = new Set<string>();
  /** Each inspection that a person has skipped. */
  readonly skipped = new Set<string>();
  readonly everIdle = new Set<string>();
  readonly everMoved = new Set<string>();
  private readonly arrivals = new Map<string, string>();
  private schedules: Schedule[] = [];
  private today = '';

  survivor = (crane: string) => this.cranes.get(crane)?.merged_into ?? crane;

  /** With its crane as it is known after any merge. */
  current = (key: string) => this.survivor(key.slice(0, 36)) + key.slice(36);

  async readFacts(company: Company, sites: { id: string }[], today: string) {
    const ids = `{${sites.map(({ id }) => id).join()}}`;
    const cranes = (await company.sql(
      'select id, site_id, service_state, merged_into from equipment where site_id = any ($1::text::uuid[])',
      ids,
    )) as unknown as Crane[];
    for (const { id, site_id, service_state } of cranes) {
      const before = this.cranes.get(id);
      if (before && before.site_id !== site_id) this.everMoved.add(id);
      if (service_state !== 'active') this.everIdle.add(id);
      const isBack = before?.service_state === 'retired' && service_state !== 'retired';
      if (before?.site_id !== site_id || isBack) this.arrivals.set(id, today);
    }
    this.cranes = new Map(cranes.map((crane) => [crane.id, crane]));
    this.schedules = (await company.sql(
      `select site_id, template_id, cranes, first_due::text, every_months, starts_on::text, ends_on::text, lead_days
       from schedules join contracts on contracts.id = contract_id
       where not is_stopped and site_id = any ($1::text::uuid[])`,
      ids,
    )) as unknown as Schedule[];
    this.passDay(today);
  }

  passDay(today: string) {
    if (today.slice(0, 7) !== this.today.slice(0, 7))
      for (const key of this.required) if (key.slice(-7) < today.slice(0, 7)) this.past.add(key);
    this.today = today;
    this.required = new Set();
    for (const crane of this.cranes.values())
      for (const { template_id, day, lead_days } of this.askedOf(crane)) {
        const key = keyOf(crane.id, template_id, day);
        this.everAsked.add(key);
        const isMade = Date.parse(day) - lead_days * DAY <= Date.parse(today);
        if (isMade && crane.service_state === 'active' && day >= this.arrivals.get(crane.id)!)
          this.required.add(key);
      }
  }

  /** From this month to five months on. */
  askedOf({ id, site_id, merged_into }: Crane) {
    const covering = this.schedules.filter(
      (schedule) =>
        merged_into === null &&
        schedule.site_id === site_id &&
        (schedule.cranes?.map(this.survivor).includes(id) ?? true),
    );
    return covering.flatMap((schedule) =>
      [0, 1, 2, 3, 4, 5].flatMap((ahead) => {
        const month = monthNumber(this.today) + ahead;
        const turns = (month - monthNumber(schedule.first_due)) / schedule.every_months;
        const wanted = Date.UTC(
          Math.floor(month / 12),
          month % 12,
          Number(schedule.first_due.slice(8)),
        );
        const day = dayAt(Math.min(wanted, Date.UTC(Math.floor(month / 12), (month % 12) + 1, 0)));
        const isInTerm = day >= schedule.starts_on && day <= (schedule.ends_on ?? day);
        return turns >= 0 && Number.isInteger(turns) && isInTerm ? [{ ...schedule, day }] : [];
      }),
    );
  }
}
