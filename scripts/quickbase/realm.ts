// What `quickbase:check` and `quickbase:provision` share: the realm's schema and the mapping file.
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { readJsonFile } from '../../src/main/json-file.ts';
import { AppError, messageOf } from '../../src/shared/errors.ts';
import type { FieldDefinition } from '../../src/shared/quickbase/app-tables.ts';
import { parseMapping, type Mapping } from '../../src/shared/quickbase/mapping.ts';
import {
  QUICKBASE_API_URL,
  QuickBaseClient,
  QuickBaseError,
} from '../../supabase/functions/_shared/quickbase-client.ts';
import { ROOT } from '../launcher/command.ts';

const tableSchema = z.object({ id: z.string(), name: z.string() });

const fieldSchema = z.object({
  id: z.number(),
  label: z.string(),
  fieldType: z.string(),
  unique: z.boolean().default(false),
  /** "formula", "lookup" or "summary" for a field that cannot be written. */
  mode: z.string().default(''),
});
export type RealmField = z.infer<typeof fieldSchema>;

export function mappingPath(typed: string | undefined): string {
  if (typed !== undefined) return resolve(process.env.INIT_CWD ?? '.', typed);
  return join(ROOT, 'supabase/functions/_shared/quickbase-mapping.json');
}

export function readMappingFile(path: string): Mapping {
  try {
    return parseMapping(readJsonFile(path));
  } catch (error) {
    throw new AppError('invalid', `${path}: ${messageOf(error)}`);
  }
}

export class RealmSchema {
  private readonly client: QuickBaseClient;

  /** From the environment, because a flag would leave the token in the shell's history. */
  constructor({ QUICKBASE_REALM: realm, QUICKBASE_USER_TOKEN: token, ...rest }: NodeJS.ProcessEnv) {
    if (!realm || !token)
      throw new AppError('invalid', 'Set QUICKBASE_REALM and QUICKBASE_USER_TOKEN.');
    const baseUrl = rest.QUICKBASE_API_URL ?? QUICKBASE_API_URL;
    this.client = new QuickBaseClient({ baseUrl, realm, token }, Infinity);
  }

  tables(appId: string): Promise<z.infer<typeof tableSchema>[]> {
    return this.ask(z.array(tableSchema), 'GET', `/tables?appId=${encodeURIComponent(appId)}`);
  }

  /** Null if there is no such table. */
  async fields(tableId: string): Promise<RealmField[] | null> {
    try {
      return await this.ask(z.array(fieldSchema), 'GET', `/fields?tableId=${tableId}`);
    } catch (error) {
      const status =
        error instanceof AppError && error.cause instanceof QuickBaseError && error.cause.status;
      if (status === 400 || status === 404) return null;
      throw error;
    }
  }

  async createTable(appId: string, name: string): Promise<string> {
    return (
      await this.ask(tableSchema, 'POST', `/tables?appId=${encodeURIComponent(appId)}`, { name })
    ).id;
  }

  async createField(tableId: string, { label, kind }: FieldDefinition): Promise<number> {
    return (
      await this.ask(fieldSchema, 'POST', `/fields?tableId=${tableId}`, { label, fieldType: kind })
    ).id;
  }

  async makeUnique(tableId: string, fieldId: number): Promise<void> {
    await this.ask(z.unknown(), 'POST', `/fields/${fieldId}?tableId=${tableId}`, { unique: true });
  }

  private async ask<Answer>(
    schema: z.ZodType<Answer>,
    method: string,
    path: string,
    body?: object,
  ): Promise<Answer> {
    try {
      return schema.parse(await (await this.client.request(method, path, body)).json());
    } catch (cause) {
      throw Object.assign(new AppError('backend', `${method} ${path}: ${messageOf(cause)}`), {
        cause,
      });
    }
  }
}
