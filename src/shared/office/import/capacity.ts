import { CAPACITY_UNITS, type CapacityUnit } from '../../register/equipment/spellings.ts';
import { equipmentTable } from '../../register/equipment/tables.ts';

export interface Capacity {
  /** The main hoist's, and then any other's, as in "20/5 ton". */
  amounts: string[];
  unit: CapacityUnit | null;
}

function unitCalled(word: string): CapacityUnit | null {
  const spelled = word.toLowerCase().replace(/\./g, '').trim();
  return (
    (Object.keys(CAPACITY_UNITS) as CapacityUnit[]).find((unit) =>
      CAPACITY_UNITS[unit].includes(spelled),
    ) ?? null
  );
}

/** As in "Capacity (lbs)" or "Tonnage". */
export function unitInHeader(header: string): CapacityUnit | null {
  const words =
    header
      .toLowerCase()
      .replace('tonnage', 'ton')
      .match(/[a-z]+/g) ?? [];
  return unitCalled(words.slice(-2).join(' ')) ?? unitCalled(words.at(-1) ?? '');
}

export function readCapacity(cell: string, unitCell: string): Capacity {
  if (cell === '' || /^(n\/?a|unknown|\?+|-+)$/i.test(cell)) return { amounts: [], unit: null };
  const [, figure = '', word = ''] = /^(.*?)[\s-]*([a-z#][a-z#. ]*)?$/i.exec(cell) ?? [];
  const spelled = word || unitCell;
  const unit = unitCalled(spelled);
  // 1/2 is a fraction, and 20/5 or 10/10 a main hoist and another.
  const [, main, other] = /^([\d.]+) ?t? ?\/ ?([\d.]+)$/i.exec(figure) ?? [];
  const parts = main && other && Number(main) >= Number(other) ? [main, other] : [figure];
  const amounts = parts.map(
    (part) => equipmentTable.fields.capacity.entry.safeParse(part).data ?? null,
  );

  if ((spelled !== '' && unit === null) || amounts.includes(null))
    throw new Error(
      `Capacity "${`${cell} ${unitCell}`.trim()}" cannot be read. Write it like 5 ton, 1/2 ton or 2,000 lb.`,
    );
  return { amounts: amounts.filter((amount) => amount !== null), unit };
}
