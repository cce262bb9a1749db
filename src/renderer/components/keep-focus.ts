import type { SyntheticEvent } from 'react';

/** For a button in a dialog that takes itself off the screen: the focus must not go with it. */
export function keepFocusInDialog({ currentTarget }: SyntheticEvent): void {
  currentTarget.closest<HTMLElement>('[role=dialog]')?.focus();
}
