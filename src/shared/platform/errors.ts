export interface Failure {
  code: 'invalid' | 'not_found' | 'signed_out' | 'backend' | 'internal';
  message: string;
  /** The input at fault, as a name or a path such as `entry.name`. A form shows the message there. */
  field?: string;
}

/** An error whose message tells the user the cause. It crosses the bridge as a `Failure`. */
export class AppError extends Error {
  readonly code: Failure['code'];
  readonly field: Failure['field'];

  constructor(code: Failure['code'], message: string, field?: string) {
    super(message);
    this.name = 'AppError';
    this.code = code;
    this.field = field;
  }
}

/** What was asked for cannot be done as it stands. The message says what to change. */
export class InvalidError extends AppError {
  constructor(message: string, field?: string) {
    super('invalid', message, field);
  }
}

/** Refuses what was entered in one field. */
export function refuse(field: string, message: string): never {
  throw new InvalidError(message, field);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
