// Meetings that chance alone would seldom bring about. Each leaves a tablet without signal, until
// a later step gives it one.
import { regainSignal } from '../healing.ts';
import { User } from '../user-steps.ts';
import type { World } from '../world.ts';
import { Dispatcher } from './dispatch-steps.ts';
import { PayrollClerk } from './payroll-steps.ts';
import { isOnCrew, type OfficeRole } from './records.ts';
import { deskOf, seat, swapRoles } from './roles.ts';

export function someTicket({ random, model }: World) {
  return random.pick([...model.server.roster.plans.keys()])!;
}

export async function takeOffWhileOffline(world: World) {
  const desk = await syncedTabletAt(world, 'dispatch');
  const tablet = await syncedTabletAt(world, undefined);
  const [id] =
    world.random.pick(
      [...world.model.server.roster.plans].filter(([, plan]) => isOnCrew(plan, tablet.person.id)),
    ) ?? [];
  // One that waits on a request with no answer has not heard that it has the desk.
  if (!id || (await desk.call('profile.get')).role !== 'dispatch') return;
  tablet.signal = 'none';
  await new Dispatcher(world, desk).takeOff(id, tablet.person.id);
  await regainSignal(world, desk);
  await new User(world, tablet).addCard(false, id);
  world.note('someone is taken off a ticket while offline');
}

export async function loseDeskWhileOffline(world: World) {
  const desk = world.random.pick(['dispatch', 'payroll'] as const)!;
  const tablet = await syncedTabletAt(world, desk);
  if ((await tablet.call('profile.get')).role !== desk) return;
  tablet.signal = 'none';
  await swapRoles(world, tablet.person);
  if (desk === 'payroll') await new PayrollClerk(world, tablet).setLeave();
  else await new Dispatcher(world, tablet).giveToCrew(someTicket(world));
}

/** The person who has two devices takes the dispatch desk, and changes one ticket on both. */
export async function editAtTwoDesks(world: World) {
  const desks = world.tablets.slice(0, 2);
  const { person } = desks[0];
  const dispatcher = world.server.people.find((each) => deskOf(world, each) === 'dispatch')!;
  await seat(world, dispatcher, deskOf(world, person));
  await seat(world, person, 'dispatch');
  for (const desk of desks) await regainSignal(world, desk);

  const id = someTicket(world);
  for (const desk of desks) {
    if ((await desk.call('profile.get')).role !== 'dispatch') return;
    desk.signal = 'none';
    for (let edits = 0; edits < 3; edits++) {
      const edit = world.random.pick([
        'moveVisit',
        'addVisit',
        'removeVisit',
        'changeCrane',
      ] as const)!;
      await new Dispatcher(world, desk)[edit](id);
    }
  }
  world.note('two desks change one ticket');
}

async function syncedTabletAt(world: World, desk: OfficeRole | undefined) {
  const tablet = world.random.pick(
    world.tablets.filter(({ person }) => deskOf(world, person) === desk),
  )!;
  await regainSignal(world, tablet);
  return tablet;
}
