import { useEffect } from 'react';

const BUTTONS = 'button, a, [role=button], [role=menuitem]';
const CONTROLS = `${BUTTONS}, label, input, select, textarea, [role=option]`;

/**
 * Makes a double-click or a double tap count as one. Its first click can remove a row or open a
 * dialog, and the second would then land on whatever has moved under the pointer.
 *
 * A field still gets both clicks, and so does a button that is marked `data-repeats`.
 */
export function useDoubleClickGuard(): void {
  useEffect(() => {
    let first: Element | null = null;
    let isIgnored = false;

    function notePress({ target, detail: clickCount }: MouseEvent): void {
      if (!(target instanceof Element)) return;
      const control = target.closest(CONTROLS) ?? target;
      if (clickCount <= 1) first = control;
      // A list can reuse a button for its next row, so being the same button is not enough.
      const actsOnce = control.matches(BUTTONS) && !control.hasAttribute('data-repeats');
      isIgnored = clickCount > 1 && (control !== first || actsOnce);
    }

    function filterClick(event: MouseEvent): void {
      // A click from the keyboard has a count of 0.
      if (!isIgnored || event.detail === 0) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    }

    window.addEventListener('mousedown', notePress, true);
    window.addEventListener('click', filterClick, true);
    return () => {
      window.removeEventListener('mousedown', notePress, true);
      window.removeEventListener('click', filterClick, true);
    };
  }, []);
}
