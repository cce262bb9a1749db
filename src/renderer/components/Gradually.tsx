import { startTransition, useEffect, useRef, useState, type ReactNode } from 'react';
import { whenIdle } from './when-idle.ts';

/** The least that the app's bars and a page's title take of the window, in pixels. */
const SURROUNDINGS = 200;

interface Props<Item> {
  items: Item[];
  /** The least that one item takes of the window's height, in pixels. */
  heightOfEach: number;
  /** In a grid, the least that one takes of its width. */
  widthOfEach?: number;
  children: (item: Item) => ReactNode;
}

/**
 * Draws one window's worth of a list, and more whenever the list's end is less than two windows
 * away.
 */
export function Gradually<Item extends { id: string }>({
  items,
  heightOfEach,
  widthOfEach = Infinity,
  children,
}: Props<Item>): ReactNode {
  const rows = Math.max(1, Math.ceil((window.innerHeight - SURROUNDINGS) / heightOfEach));
  const step = rows * Math.max(1, Math.floor(window.innerWidth / widthOfEach));
  const [count, setCount] = useState(step);
  const [earlier, setEarlier] = useState(items);
  if (earlier !== items) {
    setEarlier(items);
    // Another list starts small again, unless that would move the page under its reader.
    const drawn = new Set(earlier.slice(0, count).map(({ id }) => id));
    const arrivals = items.slice(0, count).filter(({ id }) => !drawn.has(id));
    const isAnotherList = arrivals.length > step;
    if (isAnotherList && document.querySelector('main')?.scrollTop === 0) setCount(step);
  }
  const hasMore = count < items.length;

  const end = useRef<HTMLTemplateElement>(null);
  useEffect(() => {
    if (!hasMore) return;

    const drawMoreIfNear = (): void => {
      const bottom = end.current?.previousElementSibling?.getBoundingClientRect().bottom ?? 0;
      if (bottom < 3 * window.innerHeight) startTransition(() => setCount(count + step));
    };
    const callOff = whenIdle(drawMoreIfNear);
    // Capturing hears whatever scrolls: the page, or a dialog.
    window.addEventListener('scroll', drawMoreIfNear, true);
    return () => {
      callOff();
      window.removeEventListener('scroll', drawMoreIfNear, true);
    };
  }, [count, hasMore, step]);

  // React draws again at once after the state was set above.
  if (earlier !== items) return null;
  return (
    <>
      {items.slice(0, count).map(children)}
      {/* Marks the end. A template takes no room, and is allowed in a table or a list. */}
      {hasMore && <template ref={end} />}
    </>
  );
}
