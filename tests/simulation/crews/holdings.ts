// What a tablet holds, by the model alone. Its server view rests on the row policies, which could
// be wrong too.
import { regainSignal } from '../healing.ts';
import { same } from '../same.ts';
import type { Tablet } from '../tablet.ts';
import type { World } from '../world.ts';
import { deskOf, seat } from './roles.ts';
import { ticketsOf } from './rules.ts';

const PERSONAL_PAY = ['time_cards', 'leave_days', 'timesheet_marks'];
const PAYROLL = ['payroll_runs', 'payroll_lines'];

/** As the story left them, then with everyone at dispatch, and then with everyone in the field. */
export async function checkHoldings(world: World) {
  for (const tablet of world.tablets) checkTablet(world, tablet);
  for (const desk of ['dispatch', undefined] as const) {
    for (const person of world.server.people) await seat(world, person, desk);
    for (const tablet of world.tablets) {
      await regainSignal(world, tablet);
      checkTablet(world, tablet);
    }
  }
}

function checkTablet(world: World, tablet: Tablet) {
  const { name, person } = tablet;
  tablet.withDatabase((database) => {
    const idsIn = (rows: string) =>
      database.prepare<[], string>(`select id from ${rows} order by id`).pluck().all();
    same(
      idsIn('service_tickets where not is_removed'),
      ticketsOf(world.model.server, person.id)
        .map(([id]) => id)
        .sort(),
      `${name} holds other tickets than the model says.`,
    );
    if (deskOf(world, person) === 'payroll') return;

    // A row that is only marked as removed still says what someone was paid, so it counts here.
    for (const table of PERSONAL_PAY)
      same(
        idsIn(`${table} where user_id <> '${person.id}'`),
        [],
        `${name} holds others' ${table}.`,
      );
    same(
      idsIn('card_revisions where card_id not in (select id from time_cards)'),
      [],
      `${name} holds revisions of others' cards.`,
    );
    for (const table of PAYROLL) same(idsIn(table), [], `${name} holds ${table}.`);
  });
}
