// The model's picture of the server.
import { emptyRegister } from './cranes/records.ts';
import { emptyRoster, type OfficeRole } from './crews/records.ts';
import { emptyBooks } from './sales/records.ts';

export interface WireOperation {
  id: string;
  kind: string;
  row_id: string;
  device_id: string;
  edited_at: string;
  clock_error_ms?: number | null;
  base_version: number;
  depends_on: string[];
  fields: Record<string, unknown>;
  waiting_since?: string | null;
  acceptance?: { after?: Record<string, string> } | null;
}

export type Verdict = 'applied' | 'refused' | 'waiting' | 'unsupported';

export interface Ticket {
  recordId?: number;
  number: unknown;
  title: unknown;
  assignee: unknown;
  isCompleted: boolean;
  isDeleted: boolean;
  /** What QuickBase held at the last sync. Absent until it has been there. */
  copy?: Partial<Ticket>;
}

export interface Job {
  name: unknown;
  copy?: Partial<Job>;
}

export interface Work {
  userId: string;
  ticketId: string | null;
  /** False while it names a ticket that the server does not have. */
  isLinked: boolean;
}

export interface Card extends Work {
  /** It came from someone deactivated, and pays nothing until an admin accepts it. */
  isHeld?: boolean;
  heldEdit?: Partial<Card>;
  /** Each change of its times, made or held. */
  timeEdits?: { version: number; device_id: string }[];
  hasSeenQuickBaseSync: boolean;
  clockIn: unknown;
  clockOut: unknown;
  breakMinutes: unknown;
  voidedAt?: unknown;
  /** Each text that the notes have had, in order. */
  notes: unknown[];
  /** Those that an admin made to someone else's notes. */
  corrections: { version: number; device_id: string }[];
}

export interface Account {
  isActive: boolean;
  wasEverActive: boolean;
  isAdmin: boolean;
  /** Of someone whose role is that one desk. */
  desk?: OfficeRole;
}

export function emptyRecords() {
  return {
    users: new Map<string, Account>(),
    tickets: new Map<string, Ticket>(),
    jobs: new Map<string, Job>(),
    cards: new Map<string, Card>(),
    forms: new Map<string, Work & { templateId: unknown; isHeld: boolean }>(),
    bulletins: new Map<string, boolean>(),
    marks: new Map<string, { user_id: unknown; kind: string; made_by: string }>(),
    defects: new Map<string, { description: unknown; status: unknown; ticket_id: unknown }>(),
    /** Each as "form defect status". */
    reviews: new Set<string>(),
    register: emptyRegister(),
    roster: emptyRoster(),
    books: emptyBooks(),
    isUpdated: false,
    // These come with the update.
    yards: new Set<unknown>(),
    winchYards: new Map<string, unknown>(),
    ticketYards: new Map<string, unknown>(),
    applied: new Set<string>(),
  };
}

export type Records = ReturnType<typeof emptyRecords>;
