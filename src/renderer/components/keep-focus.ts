import type { SyntheticEvent } from 'react';

/** Keeps the focus in a dialog when the focused button is about to be removed. */
export function keepFocusInDialog({ currentTarget }: SyntheticEvent): void {
  currentTarget.closest<HTMLElement>('[role=dialog]')?.focus();
}
