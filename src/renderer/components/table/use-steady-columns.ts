import { useLayoutEffect, type RefObject } from 'react';

/**
 * Keeps the columns as wide as they were last drawn, until the rows or the table's width change.
 * A browser fits columns to the rows that are drawn. That changes the rows' heights, and so which
 * rows are drawn, and the table could shake for ever.
 */
export function useSteadyColumns(
  heading: RefObject<HTMLElement | null>,
  rows: unknown[],
  tableWidth?: number,
): void {
  useLayoutEffect(() => {
    heading.current?.querySelectorAll('th').forEach(({ style }) => style.removeProperty('width'));
  }, [heading, rows, tableWidth]);

  useLayoutEffect(() => {
    const cells = [...(heading.current?.querySelectorAll('th') ?? [])];
    const widths = cells.map((cell) => cell.getBoundingClientRect().width);
    cells.forEach(({ style }, index) => style.setProperty('width', `${widths[index]}px`));
  });
}
