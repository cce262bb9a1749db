// Reads the price, the unit and the date in a row of a price list. A problem throws an error that the user can read.
import Fraction from 'fraction.js';
import {
  DECIMAL_COMMA,
  formatMoney,
  MOST_CENTS,
  readMoney,
  withoutCurrency,
} from '../../platform/money.ts';
import { formatDate } from '../../platform/wall-time.ts';
import { readUnit, splitUnit, type PriceUnit } from '../../sales/prices/units.ts';
import type { DateOrder } from './calls.ts';
import { readingsOf } from './dates.ts';
import type { Row } from './row.ts';
import type { Table } from './selection.ts';

type Note = (message: string) => void;
type DecimalMark = '.' | ',' | null;

/** A dash is how Excel's accounting format shows 0. */
const NO_PRICE =
  /^([-–—]*|n\/?a|tb[ad]|poa|por|rfq|quote|ask|varies|call( .*)?|(price )?on request|discontinued)$/i;
const FREE = /^(n\/?c|free|no charge|included|incl\.?)$/i;

/** In cents, for one of its unit. `unit` is undefined if the row names none. */
export function priceIn(
  row: Row,
  mark: DecimalMark,
  note: Note,
): { price: number | null; unit?: string | null; isFree?: boolean } {
  const { figure, unit: typedUnit } = splitUnit(row.cell('price').normalize('NFKC'));
  const unit = unitIn(typedUnit, row.cell('price_unit').normalize('NFKC'));
  const number = row.number('price');
  const dollars =
    number === undefined ? typedDollars(figure, mark) : shownDollars(number, figure, note);
  if (dollars === null) return { price: null, unit: unit?.unit };

  const exact = dollars.div(unit?.count ?? 1);
  const reading = readMoney(exact.round(4).valueOf().toFixed(4), 'Price');
  if ('problem' in reading) throw new Error(reading.problem);
  if (!exact.round(4).equals(exact))
    note(`"${row.cell('price')}" is rounded to ${formatMoney(reading.value)}.`);
  return { price: reading.value, unit: unit?.unit, isFree: FREE.test(figure) };
}

function unitIn(withPrice: string | null, inColumn: string): PriceUnit | undefined {
  const typed = [withPrice ?? '', inColumn].filter(Boolean);
  if (typed.some((unit) => /^(\/|per )?M$/.test(unit)))
    throw new Error('The unit "M" can mean a meter or a thousand. Write "meter" or "1000".');
  const [first, second] = typed.map(readUnit);
  if (first?.unit && second && first.unit !== second.unit)
    throw new Error(`The price is per ${first.unit}, but the Unit is "${inColumn}".`);
  return (
    first && {
      unit: first.unit ?? second?.unit ?? null,
      count: Math.max(first.count, second?.count ?? 1),
    }
  );
}

/** A formula's result is taken as Excel shows it. A small price, such as 0.045, keeps the decimals that its format hides. */
function shownDollars(number: number, shown: string, note: Note): Fraction | null {
  if (number === 0 && !/\d/.test(shown)) return null;
  const exact = fractionOf(number);
  const decimals = Math.max(2, /\.(\d+)/.exec(shown)?.[1]?.length ?? 0);
  if (exact.gte(1) || exact.round(decimals).equals(exact)) return exact.round(decimals);
  note(`${shown} is taken with the decimals that its cell hides: ${exact.round(4).toString()}.`);
  return exact.round(4);
}

/** Eight decimals hide a float's error, so that 77.355 is not taken for 77.354999. */
function fractionOf(number: number): Fraction {
  return new Fraction(Math.min(number, MOST_CENTS).toFixed(8));
}

function typedDollars(typed: string, mark: DecimalMark): Fraction | null {
  const figure = withoutCurrency(typed).replace(/\*+$/, '');
  if (NO_PRICE.test(figure)) return null;
  if (FREE.test(figure)) return new Fraction(0);
  if (/^\d(\.\d+)?E[+-]\d\d?$/i.test(figure)) return fractionOf(Number(figure));
  if (mark === ',' && /^(\d+|\d{1,3}([. ]\d{3})+)(,\d+)?$/.test(figure))
    return new Fraction(figure.replace(/[. ]/g, '').replace(',', '.'));
  if (/^\d*\.\d{5,}$/.test(figure) || (mark === '.' && /^\d+\.\d{3}$/.test(figure)))
    return new Fraction(figure);

  const reading = readMoney(figure === withoutCurrency(typed) ? typed : figure);
  if ('problem' in reading) throw new Error(reading.problem);
  return new Fraction(Math.round(reading.value * 100), 10_000);
}

/** How a sheet writes its prices and dates. */
export interface Habits {
  mark: DecimalMark;
  dateOrder: DateOrder;
}

/** Whether 1.250 is a dollar and a quarter, and whether 01/02 is in January, shows in the sheet's other rows. */
export function habitsOf({ sheet, header }: Table): Habits {
  function cellsOf(wanted: string): string[] {
    const index = header.columns.find(({ field }) => field === wanted)?.index ?? -1;
    return sheet.rows.flatMap(({ cells }) => cells[index] || []);
  }
  const figures = cellsOf('price').map((cell) => withoutCurrency(splitUnit(cell).figure));
  const hasPoint = figures.some((figure) => /^(0?\.\d+|[\d,]+\.(\d{1,2}|\d{4,}))$/.test(figure));
  const hasComma = figures.some((figure) => DECIMAL_COMMA.test(figure));
  const onlyMark = hasPoint ? '.' : ',';
  const isDayFirst = [...new Set(cellsOf('price_from'))]
    .map(readingsOf)
    .some(({ month_first, day_first }) => month_first === null && day_first !== null);
  return {
    mark: hasPoint === hasComma ? null : onlyMark,
    dateOrder: isDayFirst ? 'day_first' : 'month_first',
  };
}

/** Undefined if the row has no date. */
export function startIn({ cell }: Row, order: DateOrder, note: Note): string | undefined {
  const typed = cell('price_from');
  if (typed === '') return undefined;
  const readings = readingsOf(typed);
  const day = readings[order];
  if (day === null || day < '2000' || day >= '2100')
    throw new Error(
      `From "${typed}" is not a date like the others. Write it as 2027-03-04 or March 4, 2027.`,
    );
  if (Object.values(readings).some((other) => other !== null && other !== day))
    note(`From "${typed}" is read as ${formatDate(day)}.`);
  return day;
}
