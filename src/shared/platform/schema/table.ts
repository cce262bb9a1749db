// A synced table is declared once. docs/developer/development.md says what follows from a declaration.
import { z } from 'zod';
import { id } from '../values.ts';
import type { Field } from './fields.ts';

/** A row goes to its audience only while its columns have these values. */
export type Condition = Record<string, boolean | null>;

/** Who gets a row. An admin gets every row too, unless it is `private`. */
type Audience =
  | { of: 'office' }
  | { of: 'everyone'; while?: Condition }
  | { of: 'owner'; column: string; while?: Condition; private?: true; evenIfInactive?: true }
  /** It is a part of the row that this column refers to, and always travels with it. */
  | { of: 'part'; column: string }
  /** Whoever gets the row that this column refers to. */
  | { of: 'parent'; column: string }
  /** Whoever has an unfinished ticket that refers to the row in this ticket column, and for `daysAfter` its completion. */
  | { of: 'open ticket'; column: string; daysAfter?: number }
  /** Whoever `private.audience_of_<table>` lists. The nil id there stands for everyone. */
  | { of: 'rule' };

/** The audience of records that people make of their own work. */
export const OWN_WORK = { of: 'owner', column: 'user_id' } as const;

export function partOf(column: string): Audience {
  return { of: 'part', column };
}

/** The table whose rows this table's are parts of, and the column that says which. */
export function recordOf({ audience, fields }: Table): { table: string; column: string } | null {
  if (audience.of !== 'part') return null;
  const table = fields[audience.column]?.references;
  if (table === undefined) throw new Error(`${audience.column} must be a reference to its record.`);
  return { table, column: audience.column };
}

/** An office role that can be given without making someone an admin. An admin has both. */
export type OfficeRole = 'dispatch' | 'payroll';

/** With this, a table has the generic create and update, on the device and on the server. */
export interface Editing {
  /** `field` allows the office, and anyone whom `private.may_edit_in_field` allows. */
  by: 'office' | 'owner' | 'field';
  /** The office role that may edit it, besides admins. */
  desk?: OfficeRole;
  /** What messages call one row, such as "ticket". */
  noun: string;
  /** The operations' names as they are sent to the server. Once released, they can never change. */
  create: string;
  update?: string;
  /** The server's handlers for them are written by hand, around the generic ones. */
  hasOwnHandlers?: true;
  /** The title of an unsent create in the Sync Center, in place of "New" and the noun. */
  title?: string;
  /** A column that the server sets to the time of each edit. */
  stamps?: string;
}

/** The two usual answers to who may edit a table. */
export const BY_DISPATCH = { by: 'office', desk: 'dispatch' } as const;
export const IN_THE_FIELD = { by: 'field', desk: 'dispatch' } as const;

interface Aging {
  /** A row is history once all of these dates are before the device's window. */
  by?: string[];
  /** It stays current while it has any of these values. */
  unless?: Condition;
  /** It also stays for as long as a row that it refers to does. Gives that row's table, by column. */
  with?: Record<string, string>;
}

/** For the work on a ticket, which stays however long the ticket is open. */
export const ITS_TICKET = { ticket_id: 'service_tickets' };

type Fields = Record<string, Field>;

interface Declaration<Entered extends Fields, Columns extends z.ZodRawShape> {
  audience: Audience;
  /** The office roles that get every row, as an admin does. */
  desks?: OfficeRole[];
  /** What people enter. */
  fields?: Entered;
  /** What the server works out. A `catch` gives what to show for a value that is too new to read. */
  columns?: Columns;
  /** Two date fields, of which the second cannot be earlier than the first. */
  dateRange?: [first: string, last: string];
  /** The column that a person knows a row by. */
  knownBy?: string;
  /** Columns that are null for anyone but the row's owner. */
  ownerOnly?: string[];
  /** Its rows are made from a submitted form. The device shows them before the form reaches the server. */
  isReadOut?: true;
  /** A column on the device that marks a row as deleted until the server has been told. */
  pendingDeletion?: string;
  /** For a table that grows with the years: when a row becomes history, which a tablet does not hold. */
  ages?: Aging;
  /** For large rows: each counts as this many toward the size of a pulled page. */
  weight?: number;
}

const KEYS = { id, version: z.number() };

type ValueOf<Of> = Of extends Field<infer Value> ? Value : never;
type Values<Of> = { [Name in keyof Of]: ValueOf<Of[Name]> };
type Schemas<Of> = { [Name in keyof Of]: z.ZodType<ValueOf<Of[Name]>, ValueOf<Of[Name]>> };

/** Any table, for code that serves them all. */
export interface Table extends Omit<Declaration<Fields, z.ZodRawShape>, 'columns'> {
  name: string;
  fields: Fields;
  editing?: Editing;
  /** Every column that the server sends. */
  row: z.ZodObject;
  /** A new row's fields. One that is left out has its initial value. */
  entry: z.ZodType<object>;
  changes: z.ZodType<object>;
}

interface Derived<Entered extends Fields, Columns extends z.ZodRawShape> {
  fields: Entered;
  labels: Record<keyof Entered, string>;
  blank: Values<Entered>;
  row: z.ZodObject<typeof KEYS & Schemas<Entered> & Columns>;
  entry: z.ZodType<Values<Entered>, Partial<Values<Entered>>>;
  changes: z.ZodType<Partial<Values<Entered>>, Partial<Values<Entered>>>;
}

export type Entry<Of extends Table> = z.output<Of['entry']>;

type None = Record<never, never>;

export function defineTable<
  Name extends string,
  Entered extends Fields = None,
  Columns extends z.ZodRawShape = None,
  Edited extends Editing | undefined = undefined,
  Mark extends string = never,
>(
  name: Name,
  declaration: Declaration<Entered, Columns> & { editing?: Edited; pendingDeletion?: Mark },
): Omit<Table, keyof Derived<Entered, Columns> | 'editing' | 'pendingDeletion'> &
  Derived<Entered, Columns> & { name: Name; editing: Edited; pendingDeletion?: Mark } {
  const fields = declaration.fields ?? {};
  const each = <Part>(pick: (field: Field) => Part): Record<string, Part> =>
    Object.fromEntries(Object.entries<Field>(fields).map(([key, field]) => [key, pick(field)]));

  const derived: Record<keyof Derived<Entered, Columns>, unknown> = {
    fields,
    labels: each((field) => field.label),
    blank: each((field) => field.initial),
    row: z.object({ ...KEYS, ...each((field) => field.stored), ...declaration.columns }),
    entry: z.object(each((field) => field.entry.prefault(field.initial))),
    changes: z.object(each((field) => field.entry.optional())),
  };
  const editing = declaration.editing as Edited;
  return { ...declaration, name, editing, ...(derived as Derived<Entered, Columns>) };
}
