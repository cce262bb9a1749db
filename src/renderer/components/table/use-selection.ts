import { useState } from 'react';

export interface Selection<Row> {
  /** True after Select All, which also covers the rows that are not loaded yet. */
  isAll: boolean;
  allows: (row: Row) => boolean;
  has: (row: Row) => boolean;
  toggle: (row: Row) => void;
  /** With no argument, goes back to what was selected at first. */
  setAll: (isSelected?: boolean) => void;
}

export function useSelection<Row extends { id: string }>(
  allows: (row: Row) => boolean = () => true,
  isSelectedAtFirst: (row: Row) => boolean = () => false,
): Selection<Row> {
  const [all, setAll] = useState<boolean>();
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const has = (row: Row): boolean =>
    allows(row) && (toggled[row.id] ?? all ?? isSelectedAtFirst(row));
  return {
    isAll: all === true,
    allows,
    has,
    toggle: (row) => setToggled({ ...toggled, [row.id]: !has(row) }),
    setAll(isSelected) {
      setAll(isSelected);
      setToggled({});
    },
  };
}
