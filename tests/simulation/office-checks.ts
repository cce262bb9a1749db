import { ticketsOf } from './crews/rules.ts';
import { byId, expected, same } from './same.ts';
import type { World } from './world.ts';

/** Tickets and jobs on the server and in QuickBase, and the marks, defects and reviews. */
export async function checkOfficeRecords({ server: { company, people }, model }: World) {
  const { tickets, jobs, marks, defects, reviews } = model.server;
  const rowsOf = async (query: string) => byId(await company.sql(query));
  const asItIs = (row: object) => row;
  const inOrder = (rows: unknown[][]) => rows.map((row) => row.join(' ')).sort();

  same(
    await rowsOf(`
      select id, title, assigned_to, status = 'completed' as is_completed, deleted_at is not null as is_deleted
      from service_tickets`),
    expected(tickets, (ticket) => ({
      title: ticket.title,
      assigned_to: ticket.assignee ?? null,
      is_completed: ticket.isCompleted,
      is_deleted: ticket.isDeleted,
    })),
    'The tickets differ from the model.',
  );
  same(
    inOrder(
      company.office
        .list('assignments')
        .map(({ number, title, employeeId, status }) => [
          number,
          title,
          employeeId,
          status === 'Completed',
        ]),
    ),
    inOrder(
      [...model.assignments.values()]
        .filter(({ isDeleted }) => !isDeleted)
        .map(({ number, title, assignee, isCompleted }) => [
          number,
          title,
          people.find(({ id }) => id === assignee)?.employeeId,
          isCompleted,
        ]),
    ),
    "QuickBase's assignments differ from the model.",
  );

  same(
    await rowsOf("select id, job_name from jobs where job_number like '#%'"),
    expected(jobs, ({ name }) => ({ job_name: name })),
    'The jobs differ from the model.',
  );
  same(
    inOrder(company.office.list('jobs').flatMap(({ key, name }) => (key ? [[key, name]] : []))),
    inOrder([...jobs].map(([id, { name }]) => [id, name])),
    "QuickBase's jobs differ from the model.",
  );

  same(
    await rowsOf('select id, user_id, kind, made_by from timesheet_marks'),
    expected(marks, asItIs),
    'The sign-offs and approvals differ from the model.',
  );
  same(
    await rowsOf('select id, description, status, ticket_id from defects where check_key is null'),
    expected(defects, asItIs),
    'The defects differ from the model.',
  );
  same(
    inOrder(
      (await company.sql('select submission_id, defect_id, status from defect_reviews')).map(
        Object.values,
      ),
    ),
    [...reviews].sort(),
    'The reviews differ from the model.',
  );
}

/** Who may read which tickets, yards and winches. Each tablet is then held to its user's view. */
export async function checkAudiences(world: World) {
  const { users, yards, winchYards, ticketYards } = world.model.server;
  for (const person of world.server.people) {
    const { isActive, isAdmin } = users.get(person.id)!;
    const own = ticketsOf(world.model.server, person.id);
    const open = own.filter(([, ticket]) => !ticket.isCompleted);
    const seen = [...yards].filter(
      (yard) => isAdmin || open.some(([id]) => ticketYards.get(id) === yard),
    );
    const winches = [...winchYards].filter(([, yard]) => seen.includes(yard));
    if (isActive && !isAdmin && seen.length > 0) world.note('a technician ends with a yard');

    const view = await world.server.viewOf(person);
    same(
      [...view.service_tickets, ...view.yards, ...view.winches].map(({ id }) => id).sort(),
      isActive ? [...own.map(([id]) => id), ...seen, ...winches.map(([id]) => id)].sort() : [],
      `${person.employeeId} may read other rows than the model says.`,
    );
  }
}
