// What happens in QuickBase and on the server itself, done to the real backend and to the model alike.
import assert from 'node:assert/strict';
import type { Employee } from './server.ts';
import type { World } from './world.ts';

export async function assignTicket({ server, model, random }: World, number: string) {
  const { id: assignee, employeeId } = random.pick(server.people)!;
  const [recordId] = server.company.office.save('assignments', [
    { number, title: 'Inspect hoist', status: 'Open', employeeId, job: 1 },
  ]);
  model.assignments.set(await server.ticketIdOf(recordId), {
    recordId,
    number,
    title: 'Inspect hoist',
    assignee,
    isCompleted: false,
    isDeleted: false,
  });
}

export function changeTicket({ server, model, random }: World, change: 'reassign' | 'delete') {
  const assignment = random.pick(
    [...model.assignments.values()].filter(({ isDeleted }) => !isDeleted),
  );
  if (!assignment) return;
  const { recordId } = assignment;
  if (change === 'delete') {
    server.company.office.remove('assignments', recordId!);
    assignment.isDeleted = true;
  } else {
    const { id, employeeId } = random.pick(server.people)!;
    server.company.office.save('assignments', [{ recordId, employeeId }]);
    assignment.assignee = id;
  }
}

export async function setActive({ server, model }: World, { id }: Employee, isActive: boolean) {
  await server.company.sql(`update profiles set is_active = ${isActive} where id = $1`, id);
  const user = model.server.users.get(id)!;
  user.isActive = isActive;
  user.wasEverActive ||= isActive;
}

export async function changeRole({ server, model }: World, { id }: Employee) {
  const user = model.server.users.get(id)!;
  user.isAdmin = !user.isAdmin;
  await server.company.sql(
    'update user_roles set role = $1 where user_id = $2',
    user.isAdmin ? 'admin' : 'field_worker',
    id,
  );
}

export async function backUp({ server, model }: World) {
  await server.backUp();
  model.backUp();
}

export async function restore({ server, model, random }: World) {
  // Taking the sessions back too has everyone type their password again, which is slow.
  await server.restore(random.chance(0.1));
  model.restore();
}

/** For a while the token sees nothing of one table, and the tablets sync meanwhile. */
export async function hideTable(world: World) {
  const { server, random, network, clock } = world;
  const { quickbase, environment } = server.company.sandbox;
  const name = random.pick([
    'assignments',
    'assignments',
    'jobs',
    'equipment',
    'templates',
    'templateLines',
    'employees',
  ] as const)!;
  await world.syncQuickBase();
  if (server.company.office.list(name).length === 0) return;

  quickbase.behaviour.hidesRecord = (id) => id === environment.mapping.tables[name].id;
  const run = await server.company.syncQuickBase();
  quickbase.behaviour.hidesRecord = undefined;
  assert.match(String(run.error_message), /no longer shows/);
  assert.equal(run.records_synced, 0, `Hiding ${name} changed some rows.`);
  clock.advance(30_000);
  await network.carry();
}

export function upsetQuickBase({ server, random }: World) {
  const { quickbase, environment } = server.company.sandbox;
  const { submissionHeaders, submissionLines } = environment.mapping.tables;
  const table = random.pick([submissionHeaders, submissionLines, undefined]);
  quickbase.behaviour.losesReply = (id) => id === table?.id;
}

/** A backup from before an update would bring the old schema back with it, so a new one is taken. */
export async function updateServer(world: World) {
  if (world.model.server.isUpdated) return;
  await world.server.upgrade();
  world.model.server.isUpdated = true;
  await backUp(world);
}
