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
  const [firstId, setFirstId] = useState(items[0]?.id);
  if (firstId !== items[0]?.id) {
    setFirstId(items[0]?.id);
    // Another list starts small again, unless that would move the page under its reader.
    const isAnotherList = !items.some(({ id }) => id === firstId);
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

  return items.slice(0, count).map(children);
}
