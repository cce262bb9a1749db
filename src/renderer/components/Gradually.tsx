import { startTransition, useEffect, useState, type ReactNode } from 'react';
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
 * Draws one window's worth of a list, and more whenever the page's end is less than two windows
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

  useEffect(() => {
    const page = document.querySelector('main');
    if (!hasMore || page === null) return;

    const drawMoreIfNear = (): void => {
      if (page.scrollHeight - page.scrollTop < 3 * page.clientHeight)
        startTransition(() => setCount(count + step));
    };
    const callOff = whenIdle(drawMoreIfNear);
    page.addEventListener('scroll', drawMoreIfNear);
    return () => {
      callOff();
      page.removeEventListener('scroll', drawMoreIfNear);
    };
  }, [count, hasMore, step]);

  // React draws again at once after the state was set above.
  return earlier === items && items.slice(0, count).map(children);
}
