// What `quickbase:check` and `quickbase:provision` share: the realm's schema and the mapping file.
import { join, resolve } from 'node:path';
import { parseMapping, type Mapping } from '#shared/office/quickbase/mapping.ts';
import { AppError, messageOf } from '#shared/platform/errors.ts';
import { readJsonFile } from '#main/json-file.ts';
import {
  QUICKBASE_API_URL,
  QuickBaseClient,
  QuickBaseError,
} from '../../supabase/functions/_shared/quickbase-client.ts';
import { ROOT } from '../launcher/command.ts';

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

/** From the environment, because a flag would leave the token in the shell's history. */
export async function withRealm(
  work: (quickbase: QuickBaseClient) => Promise<number>,
): Promise<number> {
  const { QUICKBASE_REALM: realm, QUICKBASE_USER_TOKEN: token } = process.env;
  if (!realm || !token)
    throw new AppError('invalid', 'Set QUICKBASE_REALM and QUICKBASE_USER_TOKEN.');
  const baseUrl = process.env.QUICKBASE_API_URL ?? QUICKBASE_API_URL;
  try {
    return await work(new QuickBaseClient({ baseUrl, realm, token }, Infinity));
  } catch (error) {
    throw error instanceof QuickBaseError ? new AppError('backend', error.message) : error;
  }
}
