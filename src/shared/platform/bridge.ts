import type { Failure } from './errors.ts';

export const CALL_CHANNEL = 'portal:call';
export const CHANGE_CHANNEL = 'portal:change';
export const CALL_PATH = '/bridge/call';
export const SOCKET_PATH = '/bridge/socket';
/** A larger call, such as one with a file, goes to `CALL_PATH`, so that it does not block other calls. */
export const MAX_SOCKET_CALL_BYTES = 256 * 1024;

/** In place of table names, when anything at all may have changed. */
export const EVERYTHING = '*';

export type CallResult = { ok: true; value: unknown } | { ok: false; failure: Failure };

/** Table names, plus `connection`, `session`, `sync` and `settings` for state that is kept elsewhere. */
export interface ChangeEvent {
  tables: string[];
}

/** What the browser host sends down its socket: the result of a numbered call, or a change. */
export type SocketMessage = { id: number; result: CallResult } | ChangeEvent;

/** All that a page can do. Each host carries it over its own transport. */
export interface Bridge {
  call(name: string, input: unknown): Promise<CallResult>;
  onChange(listener: (event: ChangeEvent) => void): () => void;
}
