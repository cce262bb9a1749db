import { subDays } from 'date-fns';
import { parseJson } from '#shared/platform/json.ts';
import {
  unsavedInputCalls,
  UNSAVED_INPUT_DAYS,
  type UnsavedInput,
  unsavedInputSchema,
} from '#shared/platform/unsaved-input/calls.ts';
import { TABLES } from '#shared/tables.ts';
import type { Database } from '#main/db/open.ts';
import type { Handlers } from '#main/features/feature.ts';
import { readRow } from '#main/sync/stored-rows.ts';

export const unsavedInputHandlers: Handlers<typeof unsavedInputCalls> = {
  'unsavedInput.list': (_input, { workspace, now }) =>
    workspace.store.write(async ({ db }) => {
      const oldest = subDays(now, UNSAVED_INPUT_DAYS).toISOString();
      const inputs: Record<string, UnsavedInput> = {};
      for (const row of await db.selectFrom('unsaved_input').selectAll().execute()) {
        const input = unsavedInputSchema.safeParse(parseJson(row.input)).data;
        if (input && row.edited_at >= oldest && !(await wasSaved(db, input)))
          inputs[row.key] = input;
        else await drop(db, row.key);
      }
      return inputs;
    }),

  'unsavedInput.set': ({ key, input }, { workspace, now }) =>
    workspace.store.write(async ({ db }) => {
      if (input === null) return drop(db, key);
      await db
        .replaceInto('unsaved_input')
        .values({ key, input: JSON.stringify(input), edited_at: now.toISOString() })
        .execute();
    }),
};

async function drop(db: Database, key: string): Promise<void> {
  await db.deleteFrom('unsaved_input').where('key', '=', key).execute();
}

/** True if the app stopped after the form had created its record, but before it dropped its input. */
async function wasSaved(db: Database, { newId }: UnsavedInput): Promise<boolean> {
  for (const { name } of TABLES) if (await readRow(db, name, newId)) return true;
  return false;
}
