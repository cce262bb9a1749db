import { z } from 'zod';
import type { ConnectedContext } from '../_shared/handler.ts';
import { OutOfTime } from '../_shared/quickbase-client.ts';

/** Keeps one call well inside its 2 s of CPU. The next call carries on. */
const RECORDS_PER_CALL = 5000;

const positionSchema = z.object({
  settings: z.string(),
  /** Records modified from this time on are due. Null means all of them. */
  since: z.number().nullable(),
  /** The pass under way: when it began, and the last record that it stored. */
  pass: z.object({ startedAt: z.number(), after: z.number() }).nullable(),
  /** The highest record id that has been stored. */
  highest: z.number(),
  /** While looking for deleted records: the record id that the search has reached. */
  searchedTo: z.number().nullable(),
  /** The agenda's `night` when every record was last read. */
  night: z.string().optional(),
});
export type Position = z.infer<typeof positionSchema>;

/** What one request to QuickBase brought, and where the next one starts. */
export interface Page {
  records?: object[];
  /** The only record ids that QuickBase has in a range. */
  stretch?: { after: number; through: number; present: number[] };
  errors?: string[];
  position: Position;
  finished: boolean;
}

const leaseSchema = z.object({
  lease: z.string(),
  finished_sources: z.array(z.string()),
  positions: z.record(z.string(), positionSchema),
});

/** This call's share of a run. Only one call holds the lease at a time. */
export interface Run extends ConnectedContext {
  night: string;
  lease: string;
  finishedSources: string[];
  positions: Record<string, Position>;
  /** The sources that this call has finished reading. */
  readSources: Set<string>;
  rereadSources: Set<string>;
  recordsHandled: number;
}

/** `due` says which of `all` the sources to read. A run that is being resumed keeps its own list. */
export async function beginRun(
  context: ConnectedContext & Pick<Run, 'night'>,
  sources: { all: string[]; due: string[] },
): Promise<Run | null> {
  const run_type = context.caller.role === 'schedule' ? 'scheduled' : 'manual';
  const skipped = sources.all.filter((name) => !sources.due.includes(name));
  const held = await context.database.read(
    'quickbase_begin_run',
    { run_type, due: sources.due, skipped },
    leaseSchema.nullable(),
  );
  if (held === null) return null;

  const { lease, finished_sources: finishedSources, positions } = held;
  return {
    ...context,
    lease,
    finishedSources,
    positions,
    readSources: new Set(),
    rereadSources: new Set(),
    recordsHandled: 0,
  };
}

export function stopIfSpent(run: Run): void {
  if (run.recordsHandled >= RECORDS_PER_CALL || !run.hasTime()) {
    throw new OutOfTime('This call has run out of time.');
  }
}
