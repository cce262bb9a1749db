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
  /** In the order in which they were added. */
  visits: Visit[] | null;
  /** Every visit that it has ever had, in that order. */
  everVisited: string[];
  /** Each crane's inspection, by the crane's id. */
  cranes: Record<string, string>;
}

export const CRANES = [1, 2, 3].map((number) => `cccccccc-0000-8000-8000-00000000000${number}`);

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
