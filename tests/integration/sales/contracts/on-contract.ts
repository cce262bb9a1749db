import type { Company } from '#tests/support/company.ts';
import { register } from '#tests/support/cranes.ts';
import { addContract, addSchedule, deskFor } from '#tests/support/planning.ts';

/** A site with a contract from 2026, on January 12. `on` moves to a day, and gives the first four months of its grid. */
export async function onContract(company: Company, numbers: string[], term = {}) {
  await company.setTime(new Date('2026-01-12T18:00Z'));
  const desk = await deskFor(company, 'dispatch');
  desk.clock.setTo('2026-01-12T18:00Z');
  const site = await register(desk, numbers);
  const contract_id = await addContract(desk, site.customer_id, term);
  const { site_id } = site;

  async function on(today: string) {
    await desk.sync();
    await company.setTime(new Date(`${today}T18:00Z`));
    desk.clock.setTo(`${today}T18:00Z`);
    await company.runChores();
    await desk.sync();
    const { items } = await desk.call('dues.grid', { first_month: '2026-01', today, site_id });
    return {
      items,
      states: items.map(({ cells }) => cells.slice(1, 5).map((cell) => cell[0]?.state ?? '')),
    };
  }
  const tickets = () =>
    company.sql(
      'select id, due_date::text, private.cranes_of(id) as cranes, status, assigned_to from service_tickets where site_id = $1 and deleted_at is null order by 2, created_at, id',
      site_id,
    );
  const schedule = (more: object) =>
    addSchedule(desk, { contract_id, site_id, first_due: '2026-01-31', ...more });
  return { ...site, desk, on, tickets, schedule, contract_id };
}
