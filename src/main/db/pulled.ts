import type { Generated } from 'kysely';
import type { z } from 'zod';

/** SQLite holds a boolean as 0 or 1, and anything nested as JSON. */
type Stored<Value> = Value extends boolean
  ? number
  : Value extends string | number | null
    ? Value
    : string;

export type Pulled<Table extends { columns: z.ZodType }> = {
  [Column in keyof z.infer<Table['columns']>]: Stored<z.infer<Table['columns']>[Column]>;
} & {
  /** The full resync in which the server last sent this row. */
  generation: Generated<number>;
  /** 1 for a row that the user may no longer see, kept because their own work refers to it. */
  is_removed: Generated<number>;
};
