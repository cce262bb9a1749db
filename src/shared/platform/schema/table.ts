// A synced table is declared once. docs/developer/development.md says what follows from a declaration.
import { z } from 'zod';
import { id } from '../values.ts';
import type { Field } from './fields.ts';

/** A row is in its audience's sight only while its columns hold these values. */
export type Condition = Record<string, boolean | null>;

/** Who gets a row. An admin gets every row too, unless it is `private`. */
type Audience =
  | { of: 'office' }
  | { of: 'everyone'; while?: Condition }
  | { of: 'owner'; column: string; while?: Condition; private?: true; evenIfInactive?: true }
  /** Whoever gets the row that this reference of its own names. */
  | { of: 'parent'; column: string }
  /** Whoever has an unfinished ticket that names the row in this column of the ticket's, and for `daysAfter` it. */
  | { of: 'open ticket'; column: string; daysAfter?: number }
  /** Whoever `private.audience_of_<table>` lists. The nil id there stands for everyone. */
  | { of: 'rule' };

/** What people record of their own work. */
export const OWN_WORK = { of: 'owner', column: 'user_id' } as const;

/** A part of the office's work, which a company can give to someone alone. An admin has both. */
export type OfficeRole = 'dispatch' | 'payroll';

/** With this, a table has the generic create and update, on the device and on the server. */
export interface Editing {
  /** `field` is the office, and whoever `private.may_edit_in_field` admits. */
  by: 'office' | 'owner' | 'field';
  /** Without one, the office is its admins. */
  desk?: OfficeRole;
  /** One row, as a message calls it. */
  noun: string;
  /** The operations' names on the wire, which a release fixes for good. */
  create: string;
  update?: string;
  /** Of a create that waits to be sent, in place of "New" and the noun. */
  title?: string;
  /** A column that the server sets to the time of each edit. */
  stamps?: string;
}

type Fields = Record<string, Field>;

interface Declaration<Entered extends Fields, Columns extends z.ZodRawShape> {
  audience: Audience;
  /** Those that get every row, as an admin does. */
  desks?: OfficeRole[];
  /** What people enter. */
  fields?: Entered;
  /** What the server works out. A `catch` gives what to show for a value that is too new to read. */
  columns?: Columns;
  /** The column that a person knows a row by. */
  knownBy?: string;
  /** Columns that are null for anyone but the row's owner. */
  ownerOnly?: string[];
  /** Its rows are read out of a technician's form, whose device shows them before the server has it. */
  isReadOut?: true;
  /** A mark on the device, for a row that the server will delete once it has heard. */
  pendingDeletion?: string;
  /** How many of a page's rows each row counts as. */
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
  const each = <Part>(partOf: (field: Field) => Part): Record<string, Part> =>
    Object.fromEntries(Object.entries<Field>(fields).map(([key, field]) => [key, partOf(field)]));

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
