// Three people take turns at the dispatch desk, at the payroll desk and in the field.
import { OfficeRole as Office } from '../desk-steps.ts';
import { regainSignal } from '../healing.ts';
import { setActive } from '../office-steps.ts';
import { OFFICE_STEPS, TROUBLES, type Step } from '../steps.ts';
import type { Story } from '../stories.ts';
import type { Tablet } from '../tablet.ts';
import { User } from '../user-steps.ts';
import type { World } from '../world.ts';
import { checkCrews } from './checks.ts';
import { DAYS } from './days.ts';
import { Dispatcher } from './dispatch-steps.ts';
import { PayrollClerk } from './payroll-steps.ts';
import * as races from './races.ts';
import { CRANES, type OfficeRole } from './records.ts';
import { seat, someTabletAt, swapRoles } from './roles.ts';

function atDesk(desk: OfficeRole, act: (world: World, tablet: Tablet) => unknown): Step {
  return async (world) => {
    const tablet = await someTabletAt(world, desk);
    if (tablet) await act(world, tablet);
  };
}

const dispatching = (act: (dispatcher: Dispatcher, ticketId: string) => unknown) =>
  atDesk('dispatch', (world, tablet) =>
    act(new Dispatcher(world, tablet), races.someTicket(world)),
  );

const paying = (act: (clerk: PayrollClerk) => unknown) =>
  atDesk('payroll', (world, tablet) => act(new PayrollClerk(world, tablet)));

export const CREW_STORY: Story = {
  async cast(world) {
    const [, clerk, dispatcher] = world.server.people;
    await setActive(world, dispatcher, true);
    await seat(world, dispatcher, 'dispatch');
    await seat(world, clerk, 'payroll');
    for (const id of CRANES)
      await world.server.company.sql(
        "insert into equipment (id, unit_number, kind) values ($1, $2, 'crane')",
        id,
        id.slice(-1),
      );
  },

  /** Each person has two plain tickets, and a day of vacation: payroll that dispatch must not see. */
  async begin(world) {
    const desk = world.tablets.at(-1)!;
    await regainSignal(world, desk);
    for (const { id: lead } of world.server.people)
      for (const firstDay of DAYS.slice(0, 2)) {
        const id = await new Dispatcher(world, desk).addTicket(lead, firstDay);
        world.model.server.roster.plans.set(id, {
          lead,
          firstDay,
          visits: null,
          everVisited: [],
          cranes: {},
        });
      }
    for (const tablet of world.tablets.toReversed()) await regainSignal(world, tablet);

    const clerk = new PayrollClerk(world, (await someTabletAt(world, 'payroll'))!);
    const people = world.server.people.map(({ id }) => id);
    await clerk.saveLeave({ people, days: [DAYS[0]], kind: 'vacation', minutes: 480 });
    await clerk.issueRun();
  },

  steps: {
    'give a ticket to a crew': [14, dispatching((dispatcher, id) => dispatcher.giveToCrew(id))],
    'move a visit': [14, dispatching((dispatcher, id) => dispatcher.moveVisit(id))],
    'add a visit': [4, dispatching((dispatcher, id) => dispatcher.addVisit(id))],
    'remove a visit': [4, dispatching((dispatcher, id) => dispatcher.removeVisit(id))],
    'change a crane': [6, dispatching((dispatcher, id) => dispatcher.changeCrane(id))],
    'two desks change one ticket': [6, races.editAtTwoDesks],
    'take someone off a ticket': [5, races.takeOffWhileOffline],
    'add a card': [12, (world, tablet) => new User(world, tablet).addCard(false)],
    'sign off': [3, OFFICE_STEPS['sign off'][1]],
    'set leave': [10, paying((clerk) => clerk.setLeave())],
    'take leave back': [5, paying((clerk) => clerk.takeLeaveBack())],
    'approve a period': [
      3,
      atDesk('payroll', (world, tablet) => new Office(world, tablet).approve()),
    ],
    'roles are swapped': [2, (world, { person }) => swapRoles(world, person)],
    'lose a desk while offline': [3, races.loseDeskWhileOffline],
    'answer a parked change': [6, OFFICE_STEPS['answer a parked change'][1]],
    'QuickBase sync': [1, OFFICE_STEPS['QuickBase sync'][1]],
    'signal returns': [12, regainSignal],
    ...TROUBLES,
  },

  check: checkCrews,
};
