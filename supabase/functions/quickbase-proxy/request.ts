import { Buffer } from 'node:buffer';
import { z } from 'zod';
import { HttpError, type Caller } from '../_shared/caller.ts';
import type { ConnectedContext } from '../_shared/handler.ts';

/** Room for one file of 25 MB, in base64. */
const MAX_BODY_MEGABYTES = 35;

export interface UserContext extends ConnectedContext {
  caller: Exclude<Caller, { role: 'schedule' }>;
}

export function refuse(reason: string): never {
  throw new HttpError(403, reason);
}

/** Stops reading at the limit, whatever length the request claims. */
export async function readRequest(request: Request): Promise<unknown> {
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    size += part.value.length;
    if (size > MAX_BODY_MEGABYTES * 2 ** 20) {
      throw new HttpError(413, `A request can be at most ${MAX_BODY_MEGABYTES} MB.`);
    }
    chunks.push(part.value);
  }

  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new HttpError(400, 'Send {"endpoint", "method", "body"} as JSON.');
  }
}

export function readBody<Body>(schema: z.ZodType<Body>, body: unknown): Body {
  const result = schema.safeParse(body);
  if (!result.success) throw new HttpError(400, z.prettifyError(result.error));
  return result.data;
}
