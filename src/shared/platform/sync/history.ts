import { z } from 'zod';

/** The first day whose records a device has, by table. `*` stands for all other tables. */
export const heldFromSchema = z.record(z.string(), z.string());
export type HeldFrom = z.infer<typeof heldFromSchema>;

/** Earlier than any record. */
export const FIRST_DAY_EVER = '0001-01-01';
