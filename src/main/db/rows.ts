import type { Selectable } from 'kysely';
import { AppError } from '#shared/platform/errors.ts';
import { anyTable } from '../sync/stored-rows.ts';
import type { Database } from './open.ts';
import type { Tables } from './tables.ts';

type Row<Name extends keyof Tables> = Selectable<Tables[Name]>;

export function findRow<Name extends keyof Tables>(
  db: Database,
  table: Name,
  id: string | null,
): Promise<Row<Name> | undefined> {
  const row = anyTable(db)
    .selectFrom(table as string)
    .selectAll()
    .where('id', '=', id);
  return row.executeTakeFirst() as Promise<Row<Name> | undefined>;
}

/** Throws if the row is missing. `noun` names it in the error. */
export async function getRow<Name extends keyof Tables>(
  db: Database,
  table: Name,
  id: string,
  noun: string,
): Promise<Row<Name>> {
  const row = await findRow(db, table, id);
  if (row === undefined) throw new AppError('not_found', `There is no such ${noun}.`);
  return row;
}
