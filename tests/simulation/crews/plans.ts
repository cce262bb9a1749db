// How the model keeps a ticket's visits, lead and first day in step.
import { isDeepStrictEqual } from 'node:util';
import { isOnCrew, type Plan, type Visit } from './records.ts';

/** A device sends only what it changed, so an edit may be laid over a plan that its maker never saw. */
export function replan(before: Plan, edit: Partial<Plan>): Plan {
  const after = { ...before, ...edit };
  if (!after.visits) return after;
  return isDeepStrictEqual(after.visits, before.visits)
    ? takeVisitsAlong(before, after)
    : followVisits(after.lead, after.visits);
}

function followVisits(lead: string | null, given: Visit[]): Plan {
  const visits = given.toSorted((left, right) => left.day.localeCompare(right.day));
  const crew = visits.flatMap(({ technician_id }) => technician_id ?? []);
  return {
    visits,
    firstDay: visits[0].day,
    lead: lead && crew.includes(lead) ? lead : (crew[0] ?? null),
  };
}

/** A lead from outside the crew takes over the old one's visits. A new first day shifts them all. */
function takeVisitsAlong(before: Plan, after: Plan): Plan {
  const shift = Date.parse(after.firstDay!) - Date.parse(before.firstDay!);
  const takesOver = after.lead === null || !isOnCrew(before, after.lead);
  const visits = before.visits!.map(({ technician_id, day, ...rest }) => ({
    ...rest,
    technician_id: takesOver && technician_id === before.lead ? after.lead : technician_id,
    day: new Date(Date.parse(day) + shift).toISOString().slice(0, 10),
  }));
  return { ...after, visits };
}
