import { useDeferredValue } from 'react';

/**
 * Keeps a tap quick on a long list of cards. The first `count`, which should fill the window, are
 * drawn at once, and React draws the rest in the background.
 */
export function useFirstCards<Item extends { id: string }>(items: Item[] = [], count = 8): Item[] {
  const first = items.slice(0, count);
  const shown = new Set(first.map(({ id }) => id));
  const rest = useDeferredValue(items, []).slice(count, items.length);
  return [...first, ...rest.filter(({ id }) => !shown.has(id))];
}
