import { useState } from 'react';
import { newId } from '#shared/platform/values.ts';
import { readUnsavedInput, storeUnsavedInput } from '../form/unsaved-input.ts';

export interface Selection<Row> {
  allows: (row: Row) => boolean;
  has: (row: Row) => boolean;
  set: (rows: Row[], isSelected: boolean) => void;
  /** How many rows the user has checked, besides these. */
  countOutside: (rows: Row[]) => number;
}

interface Options<Row> {
  allows?: (row: Row) => boolean;
  isSelectedAtFirst?: (row: Row) => boolean;
  /** The key to store the user's choices under, so that they outlast the page. */
  keepAs?: string;
}

/** A row keeps what the user chose for it through any search or sort. */
export function useSelection<Row extends { id: string }>({
  allows = () => true,
  isSelectedAtFirst = () => false,
  keepAs,
}: Options<Row> = {}): Selection<Row> & { forget: (rows: Row[]) => void } {
  const [chosen, setChosen] = useState(() => (keepAs && readUnsavedInput(keepAs)?.edits) || {});

  function set(rows: Row[], isSelected?: boolean): void {
    const choices = Object.fromEntries(rows.filter(allows).map(({ id }) => [id, isSelected]));
    setChosen((earlier) => ({ ...earlier, ...choices }));
    if (keepAs === undefined) return;
    const all = Object.entries({ ...readUnsavedInput(keepAs)?.edits, ...choices });
    const edits = Object.fromEntries(all.filter(([, choice]) => choice !== undefined));
    storeUnsavedInput(keepAs, { edits, newId: newId() });
  }

  return {
    allows,
    has: (row) => allows(row) && Boolean(chosen[row.id] ?? isSelectedAtFirst(row)),
    set,
    countOutside(rows) {
      const ids = new Set(rows.map(({ id }) => id));
      return Object.keys(chosen).filter((id) => chosen[id] === true && !ids.has(id)).length;
    },
    forget: (rows) => set(rows),
  };
}
