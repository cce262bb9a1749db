import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InvalidError, messageOf } from '#shared/platform/errors.ts';
import { isEncryptedOrLocal, parseCompanyBackend, type BackendConfig } from '../backend/config.ts';
import { readJsonFile } from '../json-file.ts';

const FOLDER = 'Field Service Portal';

const fileSchema = z.strictObject({
  backendUrl: z.string('is missing'),
  publishableKey: z.string('is missing'),
  updateUrl: z
    .string()
    .trim()
    .refine((address) => address === '' || isEncryptedOrLocal(address), 'must start with https://')
    .optional(),
});

export interface DeployedConfig {
  backend: BackendConfig;
  updateUrl: string | undefined;
}

/** A place that only an administrator can write to. */
export function deployedConfigPath(): string {
  const folders: Partial<Record<NodeJS.Platform, string>> = {
    win32: join(process.env.ProgramData ?? 'C:\\ProgramData', FOLDER),
    darwin: join('/Library/Application Support', FOLDER),
  };
  return join(folders[process.platform] ?? '/etc/field-service-portal', 'config.json');
}

/** Reads the file that IT deploys. Null if there is none. A faulty file is an error, and is never ignored. */
export function readDeployedConfig(path: string): DeployedConfig | null {
  if (!existsSync(path)) return null;
  try {
    const { data, error } = fileSchema.safeParse(readJsonFile(path));
    if (error)
      throw new Error(
        error.issues.map((issue) => [...issue.path, issue.message].join(' ')).join('; '),
      );
    return {
      backend: parseCompanyBackend(data.backendUrl, data.publishableKey),
      updateUrl: data.updateUrl || undefined,
    };
  } catch (error) {
    throw new InvalidError(`The configuration file ${path} cannot be used. ${messageOf(error)}`);
  }
}
