// How the model keeps a ticket's visits, cranes, lead and first day in step.
import type { Plan, Visit } from './records.ts';

interface Change<Part> {
  key: string;
  was: Part | null;
  now: Part | null;
}

export interface Parts {
  visits?: Change<Omit<Visit, 'id'>>[];
  cranes?: Change<{ template_id: string }>[];
  lead?: string | null;
}

/** A device sends only what it changed, so an edit may be laid over a plan that its maker never saw. */
export function withParts(ticketId: string, before: Plan, parts: Parts): Plan {
  const cranes = { ...before.cranes };
  for (const { key, now } of parts.cranes ?? []) {
    if (now) cranes[key] = now.template_id;
    else delete cranes[key];
  }
  if (!parts.visits) return { ...before, cranes };

  const visits = new Map(before.visits?.map((visit) => [visit.id, visit]));
  if (!before.visits && (before.lead || before.firstDay)) {
    const [technician_id, day] = [before.lead, before.firstDay!];
    visits.set(ticketId, { id: ticketId, technician_id, day, start: null, minutes: null });
  }
  const order = new Set([...before.everVisited, ...visits.keys()]);
  for (const { key, was, now } of parts.visits) {
    const stored = visits.get(key);
    if (now === null) {
      visits.delete(key);
      continue;
    }
    const changed = Object.entries(now).filter(([field, value]) => value !== was?.[field as 'day']);
    visits.set(key, { id: key, ...now, ...stored, ...Object.fromEntries(changed) });
    order.add(key);
  }

  const listed = [...order].flatMap((key) => visits.get(key) ?? []);
  const starters = startersOf(listed);
  return {
    cranes,
    everVisited: [...order],
    visits: listed.length > 0 ? listed : null,
    firstDay: daysOf(listed)[0] ?? null,
    lead:
      [parts.lead, before.lead, starters[0]].find((one) => one && starters.includes(one)) ?? null,
  };
}

/** A lead who does not go on the first day takes over the old one's visits, on days when they have none. */
export function withLead(plan: Plan, lead: string | null): Plan {
  const { visits } = plan;
  if (!visits || lead === plan.lead || (lead && startersOf(visits).includes(lead)))
    return { ...plan, lead };
  const goesOn = (day: string) =>
    visits.some((visit) => lead && visit.technician_id === lead && visit.day === day);
  const handOver = (visit: Visit) =>
    visit.technician_id === plan.lead && !goesOn(visit.day)
      ? { ...visit, technician_id: lead }
      : visit;
  return { ...plan, lead, visits: visits.map(handOver) };
}

/** The first day's visits move. If that reaches the later ones, they all do. */
export function withFirstDay(plan: Plan, firstDay: string): Plan {
  if (!plan.visits) return { ...plan, firstDay };
  const [first, second = firstDay] = daysOf(plan.visits);
  const shift = Date.parse(firstDay) - Date.parse(first);
  const move = (visit: Visit) =>
    visit.day === first || firstDay >= second
      ? { ...visit, day: new Date(Date.parse(visit.day) + shift).toISOString().slice(0, 10) }
      : visit;
  return { ...plan, firstDay, visits: plan.visits.map(move) };
}

function daysOf(visits: Visit[]) {
  return [...new Set(visits.map(({ day }) => day))].sort();
}

/** Those who go on the first day that anyone does, by their start. */
function startersOf(visits: Visit[]) {
  const staffed = visits.filter(({ technician_id }) => technician_id);
  return staffed
    .filter(({ day }) => day === daysOf(staffed)[0])
    .sort((left, right) => (left.start ?? '24').localeCompare(right.start ?? '24'))
    .map(({ technician_id }) => technician_id!);
}
