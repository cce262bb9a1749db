import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import { z } from 'zod';
import { parseJson } from '#shared/platform/json.ts';
import type { Platform } from '../platform.ts';
import { fromErrorResponse, notOurs, unreachable, type BackendError } from './backend-error.ts';
import type { BackendConfig } from './config.ts';
import { StallWatch } from './stall-watch.ts';

const PATIENCE_MS = 20_000;
/** A request waits longer during an upload, because it has to queue behind the upload's data. */
const TIMEOUT_DURING_UPLOAD_MS = 90_000;

export interface Exchange<Result> {
  send(client: SupabaseClient): PromiseLike<{ data: unknown }>;
  expect: z.ZodType<Result>;
  /** How long to wait with no answer. Set it for a slow server call, or for a caller that cannot wait. */
  timeoutMs?: number;
  signal?: AbortSignal;
}

const authSettingsSchema = z.object({ disable_signup: z.boolean() });

interface Sender {
  accessToken?: string;
  signal?: AbortSignal;
}

/**
 * Talks to Supabase through supabase-js, with a new client for each exchange. A long-lived client
 * keeps a session of its own, which it erases on a captive portal's 403, and then sends queries
 * as `anon`. Here nothing is kept and nothing is retried: the caller gets a result or the cause.
 */
export class Backend {
  readonly id: string;
  readonly url: string;
  private readonly config: BackendConfig;
  private readonly host: string;
  private readonly platform: Pick<Platform, 'fetch' | 'clock'>;

  constructor(config: BackendConfig, platform: Pick<Platform, 'fetch' | 'clock'>) {
    this.id = config.id;
    this.url = config.url;
    this.config = config;
    this.host = new URL(config.url).host;
    this.platform = platform;
  }

  async exchange<Result>(
    exchange: Exchange<Result>,
    { accessToken, signal }: Sender = {},
  ): Promise<Result> {
    const timeoutMs = exchange.timeoutMs ?? PATIENCE_MS;
    const failures: BackendError[] = [];

    const client = createClient(this.config.url, this.config.key, {
      auth: { persistSession: false, autoRefreshToken: false },
      accessToken: accessToken === undefined ? undefined : () => Promise.resolve(accessToken),
      global: {
        fetch: async (url, init) => {
          const request = {
            ...init,
            signal: AbortSignal.any([signal ?? [], exchange.signal ?? []].flat()),
          };
          const outcome = await this.request(
            url instanceof Request ? url.url : String(url),
            request,
            timeoutMs,
          );
          if (outcome instanceof Response) return outcome;
          failures.push(outcome);
          // A plain 400 is the one failure that supabase-js does not retry.
          return Response.json({ message: outcome.message }, { status: 400 });
        },
      },
    });

    const { data } = await exchange.send(client);
    if (failures[0] !== undefined) throw failures[0];

    const result = exchange.expect.safeParse(data);
    if (!result.success) throw notOurs(this.host);
    return result.data;
  }

  /** Resolves if the address is a Supabase project that takes the key. Rejects with the cause. */
  async probe(signal?: AbortSignal, patienceMs = PATIENCE_MS): Promise<void> {
    const { url, key } = this.config;
    const outcome = await this.request(
      `${url}/auth/v1/settings`,
      { headers: { apikey: key }, signal },
      patienceMs,
    );
    if (!(outcome instanceof Response)) throw outcome;
    if (!authSettingsSchema.safeParse(parseJson(await outcome.text())).success)
      throw notOurs(this.host);
  }

  isReachable(signal?: AbortSignal, patienceMs?: number): Promise<boolean> {
    return this.probe(signal, patienceMs).then(
      () => true,
      () => false,
    );
  }

  private async request(
    url: string,
    init: RequestInit,
    patienceMs: number,
  ): Promise<Response | BackendError> {
    const watch = new StallWatch({
      clock: this.platform.clock,
      patienceMs,
      bytesToSend: sizeOf(init.body),
      isLinkAlive: () => this.isReachable(init.signal ?? undefined, TIMEOUT_DURING_UPLOAD_MS),
    });
    const signal = AbortSignal.any([watch.signal, init.signal ?? []].flat());

    try {
      // A redirect is never followed: it would carry the key and a password somewhere else.
      const response = await this.platform.fetch(url, { ...init, signal, redirect: 'manual' });
      const { ok, status, headers } = response;
      const chunks = await readBody(response, watch);
      if (!ok) return fromErrorResponse(this.host, status, asJson(chunks));
      if (chunks.length === 0) return new Response(null, { status, headers });
      if (isPageInPlaceOfAuth(url, chunks)) return notOurs(this.host);
      return new Response(streamOf(chunks), { status, headers });
    } catch (error) {
      return unreachable(this.host, error);
    } finally {
      watch.stop();
    }
  }
}

function sizeOf(body: RequestInit['body']): number {
  return typeof body === 'string' || body instanceof Uint8Array ? Buffer.byteLength(body) : 0;
}

async function readBody({ body }: Response, watch: StallWatch): Promise<Uint8Array[]> {
  const chunks: Uint8Array[] = [];
  watch.noteProgress();
  const write = (chunk: Uint8Array): void => {
    chunks.push(chunk);
    watch.noteProgress();
  };
  await body?.pipeTo(new WritableStream({ write }));
  return chunks;
}

/** Given a buffer, `Response` would copy it. In a long sync, those copies take tens of megabytes. */
function streamOf(chunks: Uint8Array[]): ReadableStream<Uint8Array> {
  return new ReadableStream({
    start(controller) {
      for (const chunk of chunks) controller.enqueue(chunk);
      controller.close();
    },
  });
}

function asJson(chunks: Uint8Array[]): unknown {
  return parseJson(Buffer.concat(chunks).toString());
}

/** Given a captive portal's page with status 200, supabase-js would ask again for half a minute. */
function isPageInPlaceOfAuth(url: string, chunks: Uint8Array[]): boolean {
  return new URL(url).pathname.includes('/auth/v1/') && asJson(chunks) === undefined;
}
