import { SupabaseClient } from '@supabase/supabase-js';
import type { z } from 'zod';
import type { Environment } from './environment.ts';

/** A database client with the server's own rights. Row policies do not apply to it. */
export class Database {
  readonly client: SupabaseClient;

  constructor(environment: Environment) {
    this.client = new SupabaseClient(environment.supabaseUrl, environment.secretKey, {
      auth: { persistSession: false, autoRefreshToken: false },
    });
  }

  async run(name: string, parameters: object): Promise<unknown> {
    const result = await this.client.rpc(name, parameters);
    if (result.error) throw new Error(`${name}: ${result.error.message}`);
    return result.data;
  }

  async read<Result>(name: string, parameters: object, schema: z.ZodType<Result>): Promise<Result> {
    return schema.parse(await this.run(name, parameters));
  }
}
