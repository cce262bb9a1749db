import { z } from 'zod';
import { parseMapping, type Mapping } from '../../../src/shared/office/quickbase/mapping.ts';
import { parseJson } from '../../../src/shared/platform/json.ts';
import { QUICKBASE_API_URL, type QuickBaseAccess } from './quickbase-client.ts';
import mappingFile from './quickbase-mapping.json' with { type: 'json' };

/** All that a handler needs from outside. */
export interface Environment {
  supabaseUrl: string;
  secretKey: string;
  /** Sent by the schedule in `x-schedule-secret`. */
  scheduleSecret: string;
  quickbase: QuickBaseAccess;
  /** What `quickbase:provision` saved. It is only offered to the admin, who confirms the real one. */
  mapping: Mapping;
}

const secret = z.string('is not set').min(1, 'is empty');

const variablesSchema = z
  .object({
    SUPABASE_URL: z.url(),
    SUPABASE_SECRET_KEYS: secret
      .transform(parseJson)
      .pipe(z.object({ default: secret }, 'is not JSON')),
    SCHEDULE_SECRET: secret,
    // A company with no QuickBase sets neither.
    QUICKBASE_REALM: z.string().default(''),
    QUICKBASE_USER_TOKEN: z.string().default(''),
    QUICKBASE_API_URL: z.url().default(QUICKBASE_API_URL),
  })
  .refine((given) => given.QUICKBASE_REALM === '' || given.QUICKBASE_USER_TOKEN !== '', {
    path: ['QUICKBASE_USER_TOKEN'],
    error: 'is not set',
  });

export function readEnvironment(variables: Record<string, string | undefined>): Environment {
  const result = variablesSchema.safeParse(variables);
  if (!result.success) {
    const causes = result.error.issues.map((issue) => `${issue.path.join('.')} ${issue.message}`);
    throw new Error(`Check the function secrets: ${causes.join('; ')}.`);
  }

  return {
    supabaseUrl: result.data.SUPABASE_URL,
    secretKey: result.data.SUPABASE_SECRET_KEYS.default,
    scheduleSecret: result.data.SCHEDULE_SECRET,
    quickbase: {
      baseUrl: result.data.QUICKBASE_API_URL,
      realm: result.data.QUICKBASE_REALM,
      token: result.data.QUICKBASE_USER_TOKEN,
    },
    mapping: loadMapping(),
  };
}

export function loadMapping(): Mapping {
  return parseMapping(mappingFile);
}
