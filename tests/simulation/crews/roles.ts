// Who sits at which desk. Roles are only ever swapped, so each desk has someone, and one person has none.
import type { Employee } from '../server.ts';
import type { Tablet } from '../tablet.ts';
import type { World } from '../world.ts';
import type { OfficeRole } from './records.ts';

export function deskOf({ model }: World, { id }: Employee) {
  return model.server.users.get(id)!.desk;
}

export async function seat(
  { server, model }: World,
  { id }: Employee,
  desk: OfficeRole | undefined,
) {
  model.server.users.get(id)!.desk = desk;
  await server.company.sql(
    'update user_roles set role = $1 where user_id = $2',
    desk ?? 'field_worker',
    id,
  );
}

export async function swapRoles(world: World, person: Employee) {
  const other = world.random.pick(world.server.people.filter((each) => each !== person))!;
  const [desk, othersDesk] = [deskOf(world, person), deskOf(world, other)];
  await seat(world, person, othersDesk);
  await seat(world, other, desk);
}

/** One that takes its user to have that desk, as it may do long after they lost it. */
export async function someTabletAt(world: World, desk: OfficeRole) {
  const tablets: Tablet[] = [];
  for (const tablet of world.tablets)
    if ((await tablet.call('profile.get')).role === desk) tablets.push(tablet);
  return world.random.pick(tablets);
}
