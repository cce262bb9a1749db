// A backup's folder. All but backup.json is sealed with the passphrase. docs/it/backup.md has the layout.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { writeFileSync } from 'atomically';
import { z } from 'zod';
import { AppError } from '#shared/platform/errors.ts';
import {
  newScryptSettings,
  seal,
  stretch,
  scryptSettingsSchema,
  unseal,
} from '#main/encryption.ts';
import { readJsonFile } from '#main/json-file.ts';

const FORMAT = 'Field Service Portal backup';
const headingSchema = scryptSettingsSchema.extend({
  format: z.literal(FORMAT),
  version: z.literal(1),
  check: z.string(),
});

export const manifestSchema = z.object({
  migrations: z.array(z.string()),
  tables: z.array(
    z.object({
      name: z.string(),
      columns: z.array(z.string()),
      rows: z.number(),
      pages: z.number(),
    }),
  ),
  files: z.array(z.object({ name: z.string(), media_type: z.string() })),
});
export type Manifest = z.infer<typeof manifestSchema>;

export class Archive {
  readonly folder: string;
  private readonly key: Buffer;

  private constructor(folder: string, key: Buffer) {
    this.folder = folder;
    this.key = key;
  }

  static async open(typed: string, passphrase: string, { creates = false } = {}): Promise<Archive> {
    const folder = resolve(process.env.INIT_CWD ?? '.', typed);
    const path = join(folder, 'backup.json');
    if (creates && !existsSync(path)) {
      const stretching = newScryptSettings();
      const check = seal(await stretch(passphrase, stretching), FORMAT).toString('base64');
      writeFileSync(path, JSON.stringify({ format: FORMAT, version: 1, ...stretching, check }));
    }

    const heading = existsSync(path) ? headingSchema.safeParse(readJsonFile(path)).data : undefined;
    if (heading === undefined)
      throw new AppError('invalid', `${folder} is not a backup that this version can read.`);
    const key = await stretch(passphrase, heading);
    if (unseal(key, Buffer.from(heading.check, 'base64')) === null)
      throw new AppError(
        'invalid',
        `BACKUP_PASSPHRASE is not the one that ${folder} was sealed with.`,
      );
    return new Archive(folder, key);
  }

  /** Oldest first. One that was cut short has no manifest, and is left out. */
  snapshots(): string[] {
    return readdirSync(this.folder)
      .filter((name) => this.has(`${name}/manifest`))
      .sort();
  }

  has(name: string): boolean {
    return existsSync(join(this.folder, name));
  }

  write(name: string, content: Uint8Array): void {
    writeFileSync(join(this.folder, name), seal(this.key, content));
  }

  read(name: string): Buffer {
    const content = this.has(name) ? unseal(this.key, readFileSync(join(this.folder, name))) : null;
    if (content === null)
      throw new AppError('invalid', `The backup is damaged: ${name} is missing or has changed.`);
    return content;
  }

  writeJson(name: string, value: unknown): void {
    this.write(name, gzipSync(JSON.stringify(value)));
  }

  readJson<Value>(name: string, schema: z.ZodType<Value>): Value {
    return schema.parse(JSON.parse(gunzipSync(this.read(name)).toString()));
  }
}

/** Storage's names are ours, but one is never trusted as a path. */
export function fileEntry(name: string): string {
  return `files/${encodeURIComponent(name)}`;
}
