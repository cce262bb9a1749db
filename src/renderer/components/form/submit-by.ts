import type { SyntheticEvent } from 'react';

/** A handler for a form's submit event. */
export function submitBy(submit: (() => void) | undefined): (event: SyntheticEvent) => void {
  return (event) => {
    event.preventDefault();
    // React passes events up through portals, to the form that a dialog was opened from.
    event.stopPropagation();
    submit?.();
  };
}
