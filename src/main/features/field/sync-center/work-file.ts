// Unsent work as a file, for a tablet that will never connect again.
import { z } from 'zod';
import type { CallOutput } from '#shared/contract.ts';
import type { WorkFile } from '#shared/field/sync-center/calls.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import { parseJson } from '#shared/platform/json.ts';
import { MAX_WORK_FILE_BYTES } from '#shared/platform/limits.ts';
import { id } from '#shared/platform/values.ts';
import {
  newScryptSettings,
  seal,
  stretch,
  scryptSettingsSchema,
  unseal,
} from '#main/encryption.ts';
import type { CallContext } from '#main/features/feature.ts';
import { countFiles, gatherWork, workSchema, type UnsentWork } from './unsent-work.ts';

const FORMAT = 'Field Service Portal unsent work';
/** Version 1 was not encrypted, and had no `others`. */
const VERSION = 2;

const headingSchema = z.object({
  format: z.literal(FORMAT),
  version: z.number(),
  user: z.object({ id, email: z.string() }),
});
const sealedSchema = scryptSettingsSchema.extend({ sealed: z.string() });

export async function saveWork(
  { db, workspace, platform, now }: CallContext,
  passphrase: string,
): Promise<CallOutput<'sync.saveWork'>> {
  // Stay under the size that can be loaded again. Encryption and base64 make the file a third larger.
  const { operations, drafts, files, changes, filesLeftOut } = await gatherWork(
    db,
    MAX_WORK_FILE_BYTES * 0.74,
  );
  const user = { id: workspace.user.id, email: workspace.user.email };
  const encoded = files.map((file) => ({ ...file, content: file.content.toString('base64') }));
  const stretching = newScryptSettings(platform.passwordCost);
  const sealed = seal(
    await stretch(passphrase, stretching),
    JSON.stringify({ operations, drafts, files: encoded }),
  );

  return {
    fileName: `unsent-work-${now.toISOString().slice(0, 10)}.json`,
    text: JSON.stringify({
      format: FORMAT,
      version: VERSION,
      user,
      ...stretching,
      sealed: sealed.toString('base64'),
    }),
    holds: { changes, drafts: drafts.length, files: countFiles(files) },
    filesLeftOut,
  };
}

/** `checkOwner` can refuse the file before the slow step of decrypting it. */
export async function readWork(
  { text, passphrase }: WorkFile,
  checkOwner: (owner: { id: string; email: string }) => void = () => {},
): Promise<UnsentWork & { ownerId: string }> {
  const content = parseJson(text.trim());
  const heading = headingSchema.safeParse(content).data;
  if (heading === undefined)
    throw new InvalidError('That is not a whole file of saved work. Copy it again.');
  if (heading.version > VERSION)
    throw new InvalidError('That file was saved by a newer version of the app. Update this one.');
  checkOwner(heading.user);

  const work =
    heading.version === 1 ? content : await unsealed(checked(sealedSchema, content), passphrase);
  return { ...checked(workSchema, work), ownerId: heading.user.id };
}

async function unsealed(file: z.infer<typeof sealedSchema>, passphrase: string): Promise<unknown> {
  const plain = unseal(await stretch(passphrase, file), Buffer.from(file.sealed, 'base64'));
  if (plain === null)
    throw new InvalidError(
      'That is not the passphrase that the file was saved with, or the file has been changed.',
      'passphrase',
    );
  return parseJson(plain.toString());
}

function checked<Value>(schema: z.ZodType<Value>, content: unknown): Value {
  const { data, error } = schema.safeParse(content);
  if (error)
    throw new InvalidError(
      `That file is damaged at ${error.issues[0]?.path.join('.')}. Nothing was loaded.`,
    );
  return data;
}
