import { isAdmin } from '#shared/platform/accounts/calls.ts';
import { OfficeRole } from './desk-steps.ts';
import { SIGNALS } from './network.ts';
import * as office from './office-steps.ts';
import type { Tablet } from './tablet.ts';
import { User } from './user-steps.ts';
import type { World } from './world.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const YEAR = 365 * 24 * HOUR;

export type Step = (world: World, tablet: Tablet) => unknown;
/** Each with how often it is taken, relative to the others. */
export type Steps = Record<string, [number, Step]>;

function asUser(act: (user: User, world: World) => unknown): Step {
  return async (world, tablet) =>
    (await tablet.isSignedIn()) ? act(new User(world, tablet), world) : tablet.signIn();
}

/** On any tablet that takes its user for an admin, as it may do long after they were demoted. */
function atDesk(act: (desk: OfficeRole) => unknown): Step {
  return async (world) => {
    const desks: Tablet[] = [];
    for (const tablet of world.tablets)
      if ((await tablet.isSignedIn()) && isAdmin(await tablet.call('profile.get')))
        desks.push(tablet);
    const tablet = world.random.pick(desks);
    if (tablet) await act(new OfficeRole(world, tablet));
  };
}

/** What befalls a tablet in any story. */
export const TROUBLES: Steps = {
  refresh: [8, (_world, { core }) => void core.call('sync.now', null)],
  'signal changes': [24, ({ random }, tablet) => (tablet.signal = random.pick(SIGNALS)!)],
  'stray request': [
    8,
    ({ network: { strays }, network, random }) =>
      Promise.all(
        strays.splice(random.below(strays.length), 1).map((stray) => network.deliver(stray)),
      ),
  ],
  'token expires': [3, (_world, tablet) => (tablet.hasExpiredToken = true)],
  'clock is set': [
    4,
    ({ random }, tablet) =>
      (tablet.clockErrorMs = random.pick([0, 0, 0, HOUR, -3 * HOUR, YEAR, -YEAR])!),
  ],
  'time passes': [
    8,
    ({ random, clock }) =>
      clock.advance(random.pick([MINUTE / 2, MINUTE / 2, MINUTE, 20 * MINUTE, 9 * HOUR])!),
  ],
  restart: [5, (_world, tablet) => tablet.restart()],
};

export const OFFICE_STEPS: Steps = {
  'clock in': [14, asUser((user) => user.addCard(true))],
  'add a card': [8, asUser((user) => user.addCard(false))],
  'edit notes': [26, asUser((user) => user.editCard('notes'))],
  'edit a break': [10, asUser((user) => user.editCard('break'))],
  'clock out': [14, asUser((user) => user.clockOut())],
  'void a card': [3, asUser((user) => user.voidCard())],
  'submit a form': [
    5,
    asUser((user, { random }) => user.submitForm(random.pick(['2', '4', '4', '5', '5'])!)),
  ],
  'finish a ticket': [6, asUser((user) => user.finishTicket())],
  'change a bulletin': [12, asUser((user) => user.changeBulletin())],
  'dismiss a bulletin': [2, asUser((user) => user.dismissBulletin())],
  'sign off': [3, asUser((user) => user.signOff())],
  'make a ticket': [3, atDesk((desk) => desk.createTicket())],
  'dispatch a ticket': [10, atDesk((desk) => desk.editTicket())],
  'make or edit a job': [3, atDesk((desk) => desk.changeJob())],
  'import tickets': [2, atDesk((desk) => desk.importTickets())],
  'settle a clash': [4, atDesk((desk) => desk.settleClash())],
  'correct a card': [6, atDesk((desk) => desk.correctCard())],
  'enter a card': [2, atDesk((desk) => desk.enterCard())],
  'approve a period': [2, atDesk((desk) => desk.approve())],
  'see to a defect': [7, atDesk((desk) => desk.seeToDefect())],
  'decide held work': [6, atDesk((desk) => desk.decideHeldWork())],
  'make a yard': [8, atDesk((desk) => desk.createYard())],
  'make or move a winch': [8, atDesk((desk) => desk.changeWinch())],
  'give a ticket a yard': [14, atDesk((desk) => desk.sendToYard())],
  'answer a parked change': [8, asUser((user) => user.answerParked())],
  'carry work over': [2, asUser((user) => user.carryWorkOver())],
  'failing disk': [2, asUser((user) => user.saveOntoFailingDisk())],
  'sign out': [1, ({ random }, tablet) => random.chance(0.3) && tablet.call('session.signOut')],
  ...TROUBLES,
  'app is updated': [10, (_world, tablet) => tablet.restart(true)],
  'server is updated': [4, office.updateServer],

  'assign a ticket': [4, (world) => office.assignTicket(world, world.nextLabel())],
  'reassign a ticket': [8, (world) => office.changeTicket(world, 'reassign')],
  'delete a ticket': [2, (world) => office.changeTicket(world, 'delete')],
  'QuickBase sync': [5, (world) => world.syncQuickBase()],
  'delivery sweep': [1, (world) => world.deliverForms()],
  'a table is hidden': [2, office.hideTable],
  'QuickBase falters': [1, office.upsetQuickBase],
  'activation changes': [
    4,
    (world, { person }) => office.setActive(world, person, world.random.chance(0.7)),
  ],
  'role changes': [4, (world, { person }) => office.changeRole(world, person)],
  backup: [2, office.backUp],
  restore: [2, office.restore],
};

/** One thing happens, a second passes, and a few requests are carried. Others stay under way. */
export async function takeStep(world: World, steps: Steps) {
  const { random, clock, network } = world;
  const name = random.pick(
    Object.entries(steps).flatMap(([each, [weight]]) => Array<string>(weight).fill(each)),
  )!;
  const tablet = random.pick(world.tablets)!;
  world.note(name, `${name} (${tablet.name})`);
  await steps[name][1](world, tablet);
  clock.advance(1000);
  await network.carry(random.below(6));
}
