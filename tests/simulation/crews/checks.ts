import { byId, expected, same } from '../same.ts';
import type { World } from '../world.ts';
import { checkHoldings } from './holdings.ts';

/** Verdicts are checked as they are given, and cards by the checks that end every story. */
export async function checkCrews(world: World) {
  await checkPlans(world);
  await checkLeave(world);
  await checkHoldings(world);
  for (const race of world.model.server.roster.races) world.note(race);
}

async function checkPlans({ server: { company }, model }: World) {
  same(
    byId(
      await company.sql(`
        select id, assigned_to as lead, due_date::text as "firstDay",
          nullif(private.visits_of(id), '[]') as visits,
          (
            select coalesce(jsonb_object_agg(equipment_id, template_id), '{}') from ticket_cranes
            where ticket_id = service_tickets.id and not is_void
          ) as cranes
        from service_tickets where ticket_number like '#%'`),
    ),
    expected(model.server.roster.plans, ({ everVisited: _, ...plan }) => plan),
    'The visits, cranes, leads or first days differ from the model.',
  );
}

/** As lists, in which a second record of one day would show. */
async function checkLeave({ server: { company }, model }: World) {
  const leave = [...model.server.roster.leave];
  const linesOf = async (query: string) =>
    (await company.sql(query)).map((row) => Object.values(row).join(' ')).sort();
  same(
    await linesOf('select user_id, day::text, kind, minutes from leave_days'),
    leave.map(([key, { kind, minutes }]) => `${key} ${kind} ${minutes}`).sort(),
    'The leave differs from the model.',
  );
  same(
    await linesOf('select user_id, day::text, kind from absences where not is_void'),
    leave.flatMap(([key, { minutes }]) => (minutes > 0 ? `${key} leave` : [])).sort(),
    'The absences differ from the model.',
  );
}
