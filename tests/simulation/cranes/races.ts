// Meetings that chance alone would seldom bring about. Each leaves a tablet without signal, until
// a later step gives it one.
import { regainSignal } from '../healing.ts';
import type { World } from '../world.ts';
import { Registrar } from './desk-steps.ts';
import { Inspector } from './field-steps.ts';

export function deskOf({ tablets }: World) {
  return tablets.at(-1)!;
}

export async function addTwins(world: World) {
  const [one, other] = twoTechnicians(world);
  const known = await new Inspector(world, other).sites();
  const site = world.random.pick(
    (await new Inspector(world, one).sites()).filter(({ id }) => known.some((it) => it.id === id)),
  );
  if (!site) return;
  const number = world.nextLabel();
  for (const tablet of [one, other]) {
    tablet.signal = 'none';
    const inspector = new Inspector(world, tablet);
    const craneId = await inspector.addCrane(site.id, number);
    if (world.random.chance(0.5)) await inspector.inspect(craneId, 'repair');
  }
  world.note('twins are added offline');
}

export async function mergeBehindSomeonesBack(world: World) {
  const [tablet, other] = twoTechnicians(world);
  for (const each of [other, tablet, deskOf(world)]) await regainSignal(world, each);
  tablet.signal = 'none';
  const twinId = await new Registrar(world, deskOf(world)).mergeTwins();
  const inspector = new Inspector(world, tablet);
  if (!twinId || !(await hasCrane(inspector, twinId))) return;
  await inspector.inspect(twinId, world.random.pick(['safety', 'repair']));
  if (world.random.chance(0.6)) await inspector.tagOut(twinId);
}

/** One releases a crane, while the other tags it out or finds it unsafe. Either may arrive first. */
export async function releaseUnawares(world: World) {
  const { random } = world;
  const tablets = twoTechnicians(world);
  const [releaser, other] = tablets.map((tablet) => new Inspector(world, tablet));
  const craneId = await releaser.someTaggedCrane();
  if (!craneId || !(await hasCrane(other, craneId))) return;
  for (const tablet of tablets) tablet.signal = 'none';

  const isTagged = random.chance(0.5);
  await (isTagged ? other.tagOut(craneId) : other.inspect(craneId, 'safety'));
  await releaser.repair(craneId);
  if ((await releaser.release(craneId)) && isTagged)
    world.note('a release races an offline tag-out');
  await regainSignal(world, random.pick(tablets)!);
}

function twoTechnicians(world: World) {
  const inField = world.tablets.filter((tablet) => tablet !== deskOf(world));
  const one = world.random.pick(inField)!;
  return [one, world.random.pick(inField.filter(({ person }) => person !== one.person))!];
}

async function hasCrane(inspector: Inspector, craneId: string) {
  return (await inspector.cranes()).some(({ id }) => id === craneId);
}
