import type { Position } from '#shared/platform/places/place.ts';

export interface Clock {
  now(): Date;
  /** Calls `callback` once, later. The returned function cancels it. */
  setTimer(callback: () => void, delayMs: number): () => void;
}

export interface SecretStore {
  read(name: string): Promise<string | null>;
  /** Resolves once the value is safely on disk. */
  write(name: string, value: string): Promise<void>;
  remove(name: string): Promise<void>;
}

/** The part of electron-store, and of conf beneath it, that the core uses. */
export interface SettingsStore {
  get(key: string): unknown;
  set(key: string, value: unknown): void;
}

/** The headline is written unencrypted, so it must hold no user data. Put that in `detail`, which is encrypted. */
export interface Log {
  info(headline: string, detail?: unknown): void;
  warn(headline: string, detail?: unknown): void;
  error(headline: string, detail?: unknown): void;
  read(options: { withDetails: boolean }): Promise<string>;
}

export interface Notice {
  title: string;
  body: string;
  /** It stays on the screen until it is dismissed. */
  isUrgent?: boolean;
}

/** All that the core needs from its host. */
export interface Platform {
  version: string;
  /** The versions of the app and of what it runs on. */
  description: string;
  /** What the system calls this computer. */
  computerName: string;
  dataDir: string;
  secrets: SecretStore;
  settings: SettingsStore;
  clock: Clock;
  /** From 0 up to 1, for jitter. */
  random: () => number;
  /** The scrypt cost for offline sign-in and for encrypting a file. The default is one that OWASP recommends. */
  passwordCost?: { N: number; r: number; p: number };
  log: Log;
  /** The system's own location service, for when the page's fails. Null if it has no answer. */
  position: () => Promise<Position | null>;
  notify: (notice: Notice) => void;
  fetch: (url: string, init: RequestInit) => Promise<Response>;
}
