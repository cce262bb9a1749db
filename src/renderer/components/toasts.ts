// Only one message shows at a time, so that "saved" replaces the error before it.
import { AppError, messageOf } from '#shared/platform/errors.ts';

const SHOWN_MS = { success: 3000, warning: 8000, error: 8000 };

export interface Toast {
  /** A message that is repeated is a new toast, and is read out again. */
  id: number;
  intent: keyof typeof SHOWN_MS;
  message: string;
  detail?: string;
}

const listeners = new Set<() => void>();
let current: Toast | null = null;
let lastId = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

function replaceWith(toast: Toast | null): void {
  current = toast;
  listeners.forEach((listener) => listener());
}

function show(intent: Toast['intent'], message: string, detail?: string): void {
  clearTimeout(timer);
  timer = setTimeout(() => replaceWith(null), SHOWN_MS[intent]);
  replaceWith({ id: ++lastId, intent, message, detail });
}

export const toasts = {
  success: (message: string): void => show('success', message),
  warning: (message: string): void => show('warning', message),
  error: (message: string, detail?: string): void => show('error', message, detail),
  /** A validation error is shown by itself. Any other error is shown under `heading`. */
  failure(heading: string, error: unknown): void {
    if (error instanceof AppError && error.code === 'invalid') show('error', error.message);
    else show('error', heading, messageOf(error));
  },
};

export const currentToast = (): Toast | null => current;

export function onToast(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
