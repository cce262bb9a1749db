import { z } from 'zod';
import { AppError, messageOf } from '#shared/platform/errors.ts';

export type BackendErrorKind =
  /** No answer at all. */
  | 'unreachable'
  /** An answer from something else, such as a hotel's Wi-Fi page or the wrong address. */
  | 'not_ours'
  | 'unavailable'
  | 'rejected'
  | 'sign_in_needed';

export class BackendError extends AppError {
  readonly kind: BackendErrorKind;
  readonly status: number | undefined;
  /** The server's own name for the error, where it gave one. */
  readonly serverCode: string | undefined;

  constructor(kind: BackendErrorKind, message: string, status?: number, serverCode?: string) {
    super('backend', message);
    this.kind = kind;
    this.status = status;
    this.serverCode = serverCode;
  }
}

/** By Node's codes, and by Chromium's, which Electron gives as the message. */
const NETWORK_CAUSES: [RegExp, string][] = [
  [/ECONNREFUSED|CONNECTION_REFUSED/, 'nothing is listening there'],
  [/ENOTFOUND|NAME_NOT_RESOLVED/, 'its name was not found'],
  [/EAI_AGAIN|NAME_RESOLUTION|ERR_DNS/, 'its name could not be looked up'],
  [/ENETUNREACH|EHOSTUNREACH|INTERNET_DISCONNECTED|ADDRESS_UNREACHABLE/, 'there is no connection'],
  [/ETIMEDOUT|_TIMEOUT|TIMED_OUT/, 'it did not answer in time'],
  [
    /ERR_CERT_DATE|CERT_HAS_EXPIRED|CERT_NOT_YET/,
    "its certificate is out of date, or this device's clock is wrong",
  ],
  [
    /ERR_CERT|ERR_SSL|SELF_SIGNED|UNABLE_TO_VERIFY/,
    'the connection is not secure, as on Wi-Fi that wants you to sign in first',
  ],
  [/PROXY|TUNNEL/, "the network's proxy would not pass it on"],
  [/ECONNRESET|EPIPE|UND_ERR_SOCKET|net::ERR_/, 'the connection was cut'],
];

const networkErrorSchema = z.object({
  cause: z.object({ code: z.string().default(''), message: z.string() }),
});

export function describeNetworkFailure(error: unknown): string {
  const inner = networkErrorSchema.safeParse(error).data?.cause;
  const message = inner?.message ?? messageOf(error);
  return NETWORK_CAUSES.find(([codes]) => codes.test(`${inner?.code} ${message}`))?.[1] ?? message;
}

export function unreachable(host: string, error: unknown): BackendError {
  const cause = describeNetworkFailure(error);
  return new BackendError(
    'unreachable',
    `Cannot reach the server at ${host}: ${cause}. Check the connection and the address.`,
  );
}

export function notOurs(host: string, status?: number): BackendError {
  return new BackendError(
    'not_ours',
    `${host} answered, but not as a Field Service Portal server. Check the address, and ` +
      'whether this network wants you to sign in to it first.',
    status,
  );
}

const optionalText = z.string().optional().catch(undefined);

// Auth, the Data API and our functions each have their own names for the message and the code.
const errorBodySchema = z.object({
  msg: optionalText,
  message: optionalText,
  error: optionalText,
  error_code: optionalText,
  code: optionalText,
  /** Storage answers 400 to nearly everything, and gives the real status here. */
  statusCode: z.coerce.number().optional().catch(undefined),
});

export function fromErrorResponse(host: string, sent: number, body: unknown): BackendError {
  const details = errorBodySchema.safeParse(body).data;
  const status = details?.statusCode ?? sent;
  const message = details?.msg ?? details?.message ?? details?.error;
  const code =
    details?.error_code ?? details?.code ?? (details?.statusCode ? details.error : undefined);

  if (status >= 500 || status === 429) {
    const cause = [`HTTP ${status}`, message].filter(Boolean).join(', ');
    return new BackendError(
      'unavailable',
      `The server at ${host} is not available (${cause}).`,
      status,
    );
  }
  if (status === 413)
    return new BackendError('rejected', 'It is too large for the server.', status);
  if (message === undefined || (status === 404 && code === undefined)) return notOurs(host, status);
  if (/api ?key/i.test(message)) {
    return new BackendError(
      'not_ours',
      `The server at ${host} does not accept this app's key.`,
      status,
    );
  }
  return new BackendError('rejected', message, status, code);
}
