// Which tables a scheduled call reads. Each read is billed: docs/it/quickbase.md adds them up.
import { z } from 'zod';

const MINUTES_FOR_OTHER_TABLES = 60;
const MINUTES_FOR_OPTIONS = 240;
/** The schedule calls about once a minute, not exactly. */
const LEEWAY_MINUTES = 0.5;

export const agendaSchema = z.object({
  /** The time between checks for new assignments. */
  minutes: z.number(),
  /** A date that changes at 2 a.m. in the company's time zone. */
  night: z.string(),
  /** A run has started and is not finished. */
  is_under_way: z.boolean(),
  option_sources: z.array(z.string()),
  /** Our tables that have changes to send. */
  unsent: z.array(z.string()),
  minutes_since_read: z.record(z.string(), z.number()),
});
export type Agenda = z.infer<typeof agendaSchema>;

export function isDue({ name, target }: { name: string; target: string }, agenda: Agenda): boolean {
  const usual = target === 'relationship_options' ? MINUTES_FOR_OPTIONS : MINUTES_FOR_OTHER_TABLES;
  const interval = name === 'assignments' ? agenda.minutes : usual;
  const waited = Math.abs(agenda.minutes_since_read[name] ?? Infinity);
  // A table is read before it is written, so that an edit made in QuickBase is merged first.
  return waited >= interval - LEEWAY_MINUTES || agenda.unsent.includes(target);
}
