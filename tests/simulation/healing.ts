import { strict as assert } from 'node:assert';
import { changeTicket, setActive, updateServer } from './office-steps.ts';
import type { Tablet } from './tablet.ts';
import { User } from './user-steps.ts';
import { LONGEST_WAIT_MS } from './waiting-rules.ts';
import type { World } from './world.ts';

const HOUR = 3_600_000;

export async function syncNow({ network }: World, tablet: Tablet) {
  void tablet.core.call('sync.now', null);
  await network.carry();
}

export async function regainSignal(world: World, tablet: Tablet) {
  tablet.signal = 'good';
  await syncNow(world, tablet);
}

/** The faults end, and the queues get their chance. Wrong clocks stay wrong. */
export async function heal(world: World) {
  const { network, model, server, tablets } = world;
  world.trace.push('healing');
  server.company.sandbox.quickbase.behaviour.losesReply = undefined;
  for (const tablet of tablets) tablet.signal = 'good';
  await updateServer(world);
  for (const stray of network.strays.splice(0)) await network.deliver(stray);
  for (const person of server.people) {
    if (!model.server.users.get(person.id)!.wasEverActive) await setActive(world, person, true);
  }

  // In the first, requests that got no answer time out.
  await letAnHourPass(world);
  for (const tablet of tablets) tablet.hasExpiredToken = true;
  await letAnHourPass(world);
  for (const tablet of tablets) {
    if (
      !(await tablet.isSignedIn()) ||
      (await tablet.call('sync.status')).connection === 'sign_in_needed'
    )
      await tablet.signIn();
  }
  await letAnHourPass(world);
  await world.syncQuickBase();
  await letWaitingWorkArrive(world);

  for (const tablet of tablets) if (!tablet.isErased) await settleParked(world, tablet);

  // A full resync hides a missed removal, and most tablets have just had one. No resync follows these.
  for (const change of ['reassign', 'reassign', 'reassign', 'delete'] as const)
    changeTicket(world, change);
  await world.syncQuickBase();
  await letAnHourPass(world);
  while (await world.deliverForms());
}

// Nobody taps Refresh: the tablets must drain by themselves.
async function letAnHourPass({ clock, network }: World) {
  clock.advance(HOUR);
  await network.carry();
}

/** Tablets take turns for as long as that helps. What still waits needs something that is gone for good. */
async function letWaitingWorkArrive(world: World) {
  const takeTurns = async () => {
    for (let applied = -1; applied < world.model.server.applied.size;) {
      applied = world.model.server.applied.size;
      await letAnHourPass(world);
    }
  };
  await takeTurns();
  for (const tablet of world.tablets) {
    const [first] = tablet.isErased ? [] : (await tablet.call('sync.waiting')).items;
    if (first === undefined) continue;
    world.note(
      'work waits for three days',
      `${tablet.name} waits: ${first.title}. ${first.reason}`,
    );
    world.clock.advance(LONGEST_WAIT_MS);
    await takeTurns();
  }
}

/** Retries what is parked. What parks again must be what the rules refuse, and is given up. */
async function settleParked(world: World, tablet: Tablet) {
  for (const change of await tablet.call('sync.parked')) {
    const isWork = change.editsAs === 'card' && world.model.server.cards.has(change.row_id);
    assert(
      !isWork || change.reason.includes('tried again by itself'),
      `An edit of a card that the server has is left parked: ${change.reason}`,
    );
    await tablet.call('sync.retry', change);
  }
  for (;;) {
    await syncNow(world, tablet);
    if (tablet.isErased) return;
    // A pull that brings a refused edit's row queues the edit again, for the next sync to judge.
    if ((await tablet.call('sync.status')).unsent > 0) await syncNow(world, tablet);
    const parked = await tablet.call('sync.parked');
    if (parked.length === 0) return;
    for (const change of parked) {
      assert.equal(
        world.model.seen.get(change.id)?.verdicts.at(-1),
        'refused',
        `"${change.title}" is parked though no rule refuses it: ${change.reason}`,
      );
      await new User(world, tablet).discard(change);
    }
  }
}
