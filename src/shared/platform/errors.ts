export interface Failure {
  code: 'invalid' | 'not_found' | 'signed_out' | 'backend' | 'internal';
  message: string;
}

/** An error whose message tells the user the cause. It crosses the bridge as a `Failure`. */
export class AppError extends Error {
  readonly code: Failure['code'];

  constructor(code: Failure['code'], message: string) {
    super(message);
    this.name = 'AppError';
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
