import { z } from 'zod';
import {
  NOT_CONNECTED,
  parseMapping,
  type Mapping,
} from '../../../src/shared/office/quickbase/mapping.ts';
import { HttpError } from './caller.ts';
import type { Database } from './database.ts';

export interface Connection {
  mapping: Mapping;
  /** Until an admin has confirmed the mapping, nothing is written by it. */
  isConfirmed: boolean;
}

const connectionSchema = z
  .object({ mapping: z.unknown().transform(parseMapping), isConfirmed: z.boolean() })
  .nullable();

/** Null until a QuickBase app has been adopted. */
export function readConnection(database: Database): Promise<Connection | null> {
  return database.read('quickbase_connection', {}, connectionSchema);
}

export async function requireConnection(database: Database): Promise<Connection> {
  const connection = await readConnection(database);
  if (connection === null) throw new HttpError(409, NOT_CONNECTED);
  return connection;
}
