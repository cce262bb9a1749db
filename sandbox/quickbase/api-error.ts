import type { Context } from 'hono';
import { z } from 'zod';

export class ApiError extends Error {
  readonly status: number;
  readonly description: string;

  constructor(status: number, message: string, description: string) {
    super(message);
    this.status = status;
    this.description = description;
  }
}

export function badRequest(description: string): ApiError {
  return new ApiError(400, 'Bad Request', description);
}

/** Also the answer for a table or an app that does not exist, or that the token was not assigned to. */
export function invalidToken(): ApiError {
  return new ApiError(401, 'Access denied', 'User token is invalid.');
}

export function forbidden(): ApiError {
  return new ApiError(403, 'Forbidden', 'Insufficient permissions.');
}

export async function readBody<Body>(context: Context, schema: z.ZodType<Body>): Promise<Body> {
  const body = schema.safeParse(await context.req.json().catch(() => undefined));
  if (!body.success) throw badRequest(z.prettifyError(body.error));
  return body.data;
}
