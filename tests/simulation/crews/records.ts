// The model's picture of visits and leave.

export type OfficeRole = 'dispatch' | 'payroll';

export interface Visit {
  id: string;
  technician_id: string | null;
  day: string;
  start: string | null;
  minutes: number | null;
}

/** With no list of visits, the lead goes alone on the first day. */
export interface Plan {
  lead: string | null;
  firstDay: string | null;
  visits: Visit[] | null;
}

export function emptyRoster() {
  return {
    /** By ticket. Only the crew story's tickets have one. */
    plans: new Map<string, Plan>(),
    /** By "person day". */
    leave: new Map<string, { kind: unknown; minutes: number; setBy: string }>(),
    /** The races that came about, so that a run can show that it met them. */
    races: [] as string[],
  };
}

export type Roster = ReturnType<typeof emptyRoster>;

export function isOnCrew({ lead, visits }: Plan, userId: string) {
  return lead === userId || (visits ?? []).some(({ technician_id }) => technician_id === userId);
}
