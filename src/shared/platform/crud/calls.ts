// The generic create and update, of every table that declares its `editing`.
import { z } from 'zod';
import { TABLES } from '../../tables.ts';
import { call, nothing, type Call } from '../call.ts';
import type { Editing, Table } from '../schema/table.ts';
import { id } from '../values.ts';

export type EditedTable = Table & { editing: Editing };
type With<Kind extends string> = Extract<
  (typeof TABLES)[number],
  { editing: Record<Kind, string> }
>;
type Taking<Shape extends z.ZodRawShape> = Call<
  z.ZodObject<Shape & { id: typeof id }>,
  typeof nothing
>;

type EntryCalls = {
  [Of in With<'create'> as `${Of['name']}.create`]: Taking<{ entry: Of['entry'] }>;
} & {
  [Of in With<'update'> as `${Of['name']}.update`]: Taking<{
    version: z.ZodNumber;
    changes: Of['changes'];
  }>;
};

export const EDITED_TABLES: EditedTable[] = TABLES.filter((table) => table.editing !== undefined);

function callsOf({ name, editing, entry, changes }: EditedTable): Record<string, Call> {
  // The form makes the id, so that a second tap on Save cannot create a second row.
  const create = call(z.object({ id, entry }), nothing);
  // `changes` holds only what the user changed since they saw `version`.
  const update = call(z.object({ id, version: z.number(), changes }), nothing);
  return { [`${name}.create`]: create, ...(editing.update && { [`${name}.update`]: update }) };
}

export const crudCalls = Object.assign({}, ...EDITED_TABLES.map(callsOf)) as EntryCalls;
