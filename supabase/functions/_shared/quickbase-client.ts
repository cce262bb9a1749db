import { z } from 'zod';
import { queryResultSchema, type Query } from '../../../src/shared/office/quickbase/query.ts';
import {
  recordSchema,
  type QuickBaseRecord,
} from '../../../src/shared/office/quickbase/records.ts';
import { messageOf } from '../../../src/shared/platform/errors.ts';

export const QUICKBASE_API_URL = 'https://api.quickbase.com/v1';

const REQUEST_TIMEOUT_MS = 30_000;
/** Allows the largest file 70 s more, which still ends inside a call's 150 s. */
const SLOWEST_BYTES_PER_MS = 500;
const RATE_WINDOW_MS = 10_000;

export interface QuickBaseAccess {
  baseUrl: string;
  realm: string;
  token: string;
}

export class QuickBaseError extends Error {
  /** Undefined when there was no answer. */
  readonly status: number | undefined;

  constructor(message: string, status?: number) {
    super(message);
    this.status = status;
  }
}

/** QuickBase asked for a longer wait than this call of the function has left. */
export class OutOfTime extends Error {}

export interface Upsert {
  to: string;
  data: QuickBaseRecord[];
  mergeFieldId?: number;
  fieldsToReturn?: number[];
}

export interface QueryResult {
  records: QuickBaseRecord[];
  total: number;
  /** A page can be short without being the last. */
  isLastPage: boolean;
  /** By QuickBase's clock, which is the one that stamps its records. */
  answeredAt: number;
}

export interface UpsertResult {
  records: QuickBaseRecord[];
  recordIds: number[];
  /** By index into the rows that were sent. The other rows were written. */
  rowErrors: Map<number, string>;
}

const recordIds = z.array(z.number()).default([]);

const upsertSchema = z.object({
  data: z.array(recordSchema).default([]),
  metadata: z.object({
    createdRecordIds: recordIds,
    updatedRecordIds: recordIds,
    unchangedRecordIds: recordIds,
    lineErrors: z.record(z.string(), z.array(z.string())).default({}),
  }),
});

const errorSchema = z.object({ message: z.string(), description: z.string().nullish() });

export class QuickBaseClient {
  private readonly access: QuickBaseAccess;
  private readonly deadline: number;

  /** No wait for the rate limit runs past `deadline`, in epoch milliseconds. */
  constructor(access: QuickBaseAccess, deadline: number) {
    this.access = access;
    this.deadline = deadline;
  }

  async query(query: Query): Promise<QueryResult> {
    const response = await this.request('POST', '/records/query', query);
    const { data, metadata } = queryResultSchema.parse(await response.json());
    const answeredAt = Date.parse(response.headers.get('date') ?? '') || Date.now();
    const total = metadata.totalRecords;
    if (data.length === 0 && total > 0) {
      throw new QuickBaseError(`QuickBase counts ${total} records in ${query.from} but sent none.`);
    }
    return { records: data, total, isLastPage: data.length >= total, answeredAt };
  }

  async upsert(upsert: Upsert): Promise<UpsertResult> {
    const response = await this.request('POST', '/records', upsert);
    const { data, metadata } = upsertSchema.parse(await response.json());
    const lineErrors = Object.entries(metadata.lineErrors);
    return {
      records: data,
      recordIds: [
        ...metadata.createdRecordIds,
        ...metadata.updatedRecordIds,
        ...metadata.unchangedRecordIds,
      ],
      rowErrors: new Map(lineErrors.map(([line, errors]) => [Number(line) - 1, errors.join(' ')])),
    };
  }

  async request(method: string, path: string, body?: unknown): Promise<Response> {
    for (;;) {
      const response = await this.send(method, path, body);
      if (response.ok) return response;

      const description = await describeFailure(response);
      if (response.status !== 429) throw new QuickBaseError(description, response.status);

      const wait = retryDelay(response.headers);
      if (Date.now() + wait > this.deadline) throw new OutOfTime(description);
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }

  private async send(method: string, path: string, body: unknown): Promise<Response> {
    const json = body === undefined ? undefined : JSON.stringify(body);
    try {
      return await fetch(this.access.baseUrl + path, {
        method,
        headers: {
          'QB-Realm-Hostname': this.access.realm,
          Authorization: `QB-USER-TOKEN ${this.access.token}`,
          'Content-Type': 'application/json',
        },
        body: json,
        signal: AbortSignal.timeout(
          REQUEST_TIMEOUT_MS + Math.round((json?.length ?? 0) / SLOWEST_BYTES_PER_MS),
        ),
      });
    } catch (error) {
      throw new QuickBaseError(`QuickBase did not answer: ${messageOf(error)}`);
    }
  }
}

function retryDelay(headers: Headers): number {
  const seconds = Number.parseInt(headers.get('retry-after') ?? '');
  // It can be 0 while the limit still holds.
  if (seconds >= 0) return Math.max(seconds, 1) * 1000;
  return Number(headers.get('x-ratelimit-reset')) || RATE_WINDOW_MS;
}

async function describeFailure(response: Response): Promise<string> {
  const body = errorSchema.safeParse(await response.json().catch(() => null));
  const causes = body.success ? [body.data.message, body.data.description] : [];
  return [`QuickBase answered ${response.status}`, ...causes].filter(Boolean).join(': ');
}
