// Calls the server's SQL functions in one statement each, as the role that the token names.
// Supabase Lite takes some twenty. It still serves the rest: sign-in, storage and table reads.
import postgres from 'postgres';
import { STATEMENT_LIMIT_MS } from '#sandbox/backend/statement-limit.ts';
import type { Sandbox } from '#sandbox/sandbox.ts';

const RPC_PATH = '/rest/v1/rpc/';

export function claimsOf(headers: HeadersInit | undefined, name = '') {
  if (name === 'keys_of_leavers') return { role: 'anon' };
  const token = new Headers(headers).get('authorization') ?? '';
  if (token.includes('sb_secret_')) return { role: 'service_role' };
  const payload = token.split('.')[1];
  if (payload === undefined) throw new Error("A request was sent without a user's token.");
  return JSON.parse(Buffer.from(payload, 'base64url').toString());
}

export class Gateway {
  readonly sql: postgres.Sql;
  readonly renewals = new Map<string, Response>();
  private readonly sandbox: Sandbox;
  private readonly types = new Map<string, string>();

  private constructor(sandbox: Sandbox, postgresUrl: string) {
    this.sandbox = sandbox;
    this.sql = postgres(postgresUrl, {
      max: 1,
      connection: { statement_timeout: STATEMENT_LIMIT_MS },
    });
  }

  static async open(sandbox: Sandbox, postgresUrl: string) {
    const gateway = new Gateway(sandbox, postgresUrl);
    await gateway.sql`
      create function sim.call_as(claims jsonb, statement text, arguments jsonb, out result text)
      language plpgsql as $$
      begin
        perform set_config('request.jwt.claims', claims::text, true);
        perform set_config('request.jwt.claim.sub', coalesce(claims ->> 'sub', ''), true);
        perform set_config('role', claims ->> 'role', true);
        execute statement into result using arguments;
      end $$`;
    const parameters = await gateway.sql`
      select proname, name, type::regtype::text from pg_proc, unnest(proargnames, proargtypes::oid[]) as parameter (name, type)
      where pronamespace = 'public'::regnamespace`;
    for (const { proname, name, type } of parameters) gateway.types.set(`${proname} ${name}`, type);

    // The functions reach their database the same way.
    const overNetwork = fetch;
    globalThis.fetch = (url, init) =>
      String(url).startsWith(sandbox.url)
        ? gateway.respond(new Request(url, init))
        : overNetwork(url, init);
    return gateway;
  }

  async respond(request: Request) {
    if (request.url.endsWith('grant_type=refresh_token')) return this.renew(request);
    const name = request.url.split(RPC_PATH)[1];
    if (name === undefined) return this.sandbox.respond(request);

    const given = await request.json();
    const keys = Object.keys(given);
    const statement =
      `select ${name}(${keys.map((key) => `${key} := given.${key}`).join()})::text` +
      (keys.length === 0
        ? ''
        : ` from jsonb_to_record($1) as given (${keys.map((key) => `${key} ${this.types.get(`${name} ${key}`)}`).join()})`);
    const { sql } = this;
    try {
      const [{ result }] =
        await sql`select sim.call_as(${sql.json(claimsOf(request.headers, name))}, ${statement}, ${sql.json(given)}) as result`;
      return new Response(result || 'null', { headers: { 'content-type': 'application/json' } });
    } catch (error) {
      const { code } = error as { code?: string };
      return Response.json(
        { code, message: String(error) },
        { status: code === 'PT401' ? 401 : 500 },
      );
    }
  }

  /** A refresh token that is used again gets its first answer. Lite would go by the real clock. */
  private async renew(request: Request) {
    const { refresh_token } = await request.clone().json();
    const response = this.renewals.get(refresh_token) ?? (await this.sandbox.respond(request));
    if (response.ok) this.renewals.set(refresh_token, response);
    return response.clone();
  }

  close() {
    return this.sql.end();
  }
}
