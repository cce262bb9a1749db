import { z } from 'zod';
import { calendarDate, instant } from '../values.ts';

export const syncStatusSchema = z.object({
  connection: z.enum(['connecting', 'online', 'offline', 'sign_in_needed']),
  /** Why the last attempt failed. */
  problem: z.string().nullable(),
  /** If so, that is the problem, and the connection may be fine. */
  isDiskFull: z.boolean(),
  /** Changes that the server does not have, parked ones included. */
  unsent: z.number(),
  parked: z.number(),
  /** Changes that need a record which the server does not have yet. */
  waiting: z.number(),
  /** The files among the unsent changes. */
  uploads: z.object({
    files: z.number(),
    bytes: z.number(),
    problem: z.string().nullable(),
    isStuck: z.boolean(),
    bytesSent: z.number(),
  }),
  /** How far this device's clock is ahead of the server's. */
  clockErrorMs: z.number(),
  notice: z.string().nullable(),
  serverNeedsUpdate: z.boolean(),
  /** Nothing can be sent until the user enters their password while online. */
  waitsForPassword: z.boolean(),
  /** Null until this device has finished its first sync. */
  lastSyncedAt: instant.nullable(),
  /** The first day from which this device has every record. Null if it has them all. */
  heldFrom: calendarDate.nullable(),
});
export type SyncStatus = z.infer<typeof syncStatusSchema>;

export const detailsSchema = z.array(z.object({ label: z.string(), value: z.string() }));

/** A change in the user's words: what it was and what it held. */
export const changeSummarySchema = z.object({
  title: z.string(),
  details: detailsSchema,
});
export type ChangeSummary = z.infer<typeof changeSummarySchema>;
