// Plans the rows of a price list. Unlike other imports, importing it again updates existing prices.
import { formatMoney, readMoney } from '../../platform/money.ts';
import { newId } from '../../platform/values.ts';
import { isUsuallyTaxable, itemOf, partId, priceId } from '../../sales/prices/items.ts';
import type { Price } from '../../sales/prices/tables.ts';
import { partsTable, type Part } from '../../work/parts/tables.ts';
import { choice } from '../quickbase/typed-values.ts';
import type { Place } from './calls.ts';
import { keyOf } from './cells.ts';
import { registerKey, type Register } from './cranes.ts';
import { serviceIn, type Service } from './labor-rows.ts';
import { parsed, type Row } from './row.ts';
import { describePlace } from './sheet.ts';
import type { EntryField } from './spellings.ts';

/** What the company has already. */
export interface PriceBook {
  parts: readonly Part[];
  prices: readonly Price[];
  contracts: readonly { id: string; customer_id: string; name: string }[];
  /** The crane templates, by key. */
  inspections: readonly { id: string; name: string }[];
}

export interface PlannedPrice extends Place {
  /** Null if the part does not change. */
  part: Omit<Part, 'version'> | null;
  price: Omit<Price, 'id' | 'version'> | null;
  shown: Partial<Record<EntryField, string | null>>;
}

const ANSWERS = {
  yes: ['Yes', 'Y', 'True', '1', 'X', 'Tax', 'Taxable'],
  no: ['No', 'N', 'False', '0', 'Non', 'Exempt', 'Non-taxable'],
};

export class PricePlanner {
  readonly plan: PlannedPrice[] = [];
  readonly #book: PriceBook;
  readonly #register: Register;
  readonly #parts: Map<string, Omit<Part, 'version'>>;
  readonly #partIds: Set<string>;
  readonly #prices: Map<string, Price>;
  readonly #firstRows = new Map<string, { row: Row; price: number | null }>();

  constructor(book: PriceBook, register: Register) {
    this.#book = book;
    this.#register = register;
    this.#parts = new Map(book.parts.map((part) => [keyOf(part.part_number), part]));
    this.#partIds = new Set(book.parts.map(({ id }) => id));
    this.#prices = new Map(book.prices.map((price) => [price.id, price]));
  }

  /** Returns false if the row changes nothing. `note` is called for each value that is changed or left out. */
  take(row: Row, note: (message: string) => void): boolean {
    const { cell, place } = row;
    const scope_id = this.#scopeOf(row);
    const typed = this.#priceIn(row);
    const names = [cell('part_number'), cell('part_name')].filter(Boolean);
    if (typed === null && names.length < 2) {
      note(`With no price, taken for a heading: ${names.join('')}`);
      return false;
    }
    const taxable = choice(cell('is_taxable'), 'Taxable', ANSWERS);
    const service = serviceIn(row, this.#book.inspections);
    const { item, label, sort, part } = service
      ? { ...service, part: null }
      : this.#partOf(row, scope_id === null);
    // Stock lists hold 0 for a price that nobody has set, and here 0 would give the part away.
    const cents = typed === 0 && service === null && scope_id === null ? null : typed;
    const id = priceId(item, scope_id);

    const earlier = this.#firstRows.get(id);
    if (earlier !== undefined) {
      const where = describePlace(earlier.row.place);
      if (earlier.price !== cents) throw new Error(`"${label}" has another price in ${where}.`);
      note(`The same as ${where}: ${label}`);
      return false;
    }
    this.#firstRows.set(id, { row, price: cents });
    if (part) this.#parts.set(keyOf(part.part_number), part);

    const [stored, listed] = [this.#prices.get(id), this.#prices.get(priceId(item, null))];
    const is_taxable = taxable
      ? taxable === 'yes'
      : ((stored ?? listed)?.is_taxable ?? isUsuallyTaxable(item));
    const isChanged =
      cents !== null && (stored?.price !== cents || stored.is_taxable !== is_taxable);
    if (cents === null) note(`"${label}" has no price in this row, so none is set.`);
    if (!isChanged && part === null) return false;

    const was =
      isChanged && stored && stored.price !== null && stored.price !== cents
        ? ` (was ${formatMoney(stored.price)})`
        : '';
    const price = isChanged ? { item, scope_id, price: cents, is_taxable } : null;
    if (price && scope_id === null) this.#prices.set(id, { ...price, id, version: 0 });
    this.plan.push({
      ...place,
      part,
      price,
      shown: {
        part_number: label,
        part_name: cell('part_name'),
        item_sort: sort,
        price: cents === null ? '' : formatMoney(cents) + was,
        is_taxable: is_taxable ? 'Yes' : 'No',
        customer_name: cell('customer_name'),
        contract_name: cell('contract_name'),
      },
    });
    return true;
  }

  #priceIn({ cell }: Row): number | null {
    if (cell('price') === '') return null;
    const reading = readMoney(cell('price'));
    if ('problem' in reading) throw new Error(reading.problem);
    return reading.value;
  }

  #scopeOf({ cell }: Row): string | null {
    const [customer, contract] = [cell('customer_name'), cell('contract_name')];
    const customerId = this.#register.ids.get(registerKey(null, customer));
    if (customer !== '' && customerId === undefined)
      throw new Error(
        `There is no customer "${customer}". Add it first, or spell it as Customers does.`,
      );
    if (contract === '') return customerId ?? null;

    const [found, twin] = this.#book.contracts.filter(
      ({ name, customer_id }) =>
        keyOf(name) === keyOf(contract) && customer_id === (customerId ?? customer_id),
    );
    if (found === undefined)
      throw new Error(`There is no contract "${contract}"${customer && ` of ${customer}`}.`);
    if (twin)
      throw new Error(
        `Several contracts are named "${contract}". Name the customer, or rename one.`,
      );
    return found.id;
  }

  /** `part` is null unless the row adds or renames a part. A customer's price never renames one, since technicians see the name. */
  #partOf({ cell }: Row, mayRename: boolean): Service & Pick<PlannedPrice, 'part'> {
    const [number, name] = [cell('part_number'), cell('part_name')];
    const entry = parsed(partsTable.entry, {
      part_number: number || name,
      name: number ? name : null,
    });
    const key = keyOf(entry.part_number);
    const known = this.#parts.get(key);
    // A part that has been renumbered keeps the id of its first number.
    const id = known?.id ?? (this.#partIds.has(partId(key)) ? newId() : partId(key));
    const isChanged =
      known === undefined || (mayRename && entry.name !== null && entry.name !== known.name);
    const part = {
      id,
      part_number: known?.part_number ?? entry.part_number,
      name: entry.name,
      is_retired: known?.is_retired ?? false,
    };
    return {
      item: itemOf.part(id),
      label: part.part_number,
      sort: 'Part',
      part: isChanged ? part : null,
    };
  }
}
