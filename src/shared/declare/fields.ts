// The kinds of value that a person enters. Each knows its label, its limit and how it is stored.
import { z } from 'zod';
import { calendarDate, id, typedText } from '../values.ts';

export interface Field<Value = unknown> {
  label: string;
  /** As the server sends it. That may break a limit: QuickBase takes more than the app does. */
  stored: z.ZodType<Value>;
  /** As a person gives it. */
  entry: z.ZodType<Value, Value>;
  /** What a new row holds until someone says otherwise. */
  initial?: Value;
  /** In characters. The server holds it too. */
  max?: number;
  /** No two rows share it, whatever its case. */
  unique?: boolean;
  /** The table that has a row with this id. */
  references?: string;
  /** What a spreadsheet may say for each choice. */
  spellings?: Record<string, string[]>;
}

interface TextField<Value> extends Field<Value> {
  /** Within the limit, and neither trimmed nor checked for being blank. */
  typed: z.ZodType<string, string>;
}

/** Blank is stored as null. */
export function text(label: string, max: number): TextField<string | null> {
  const typed = typedText(label, max);
  const entry = typed.nullable().transform((given) => given?.trim() || null);
  return { label, max, typed, entry, stored: z.string().nullable(), initial: null };
}

export function requiredText(
  label: string,
  max: number,
  { whenBlank = `${label} is required.`, unique = false } = {},
): TextField<string> {
  const typed = typedText(label, max);
  const entry = typed.pipe(z.string().trim().min(1, whenBlank));
  return { label, max, unique, typed, entry, stored: z.string(), initial: '' };
}

/** A choice that only a newer server knows reads as `initial`. */
export function choice<const Choice extends string>(
  label: string,
  spellings: Record<Choice, string[]>,
  initial: NoInfer<Choice>,
): Field<Choice> & { choices: Choice[] } {
  const choices = Object.keys(spellings) as Choice[];
  const entry = z.enum(choices);
  return { label, choices, spellings, initial, entry, stored: entry.catch(initial) };
}

export function date(label: string): Field<string | null> {
  const entry = z.iso
    .date(`${label} needs a whole date.`)
    .refine((given) => given >= '1900', `${label} needs a year of four digits.`);
  return { label, entry: entry.nullable(), stored: calendarDate.nullable(), initial: null };
}

export function reference(label: string, table: string): Field<string | null> {
  return { ...value(label, id.nullable(), { initial: null }), references: table };
}

/** Anything else. It is entered as it is stored. */
export function value<Value>(
  label: string,
  schema: z.ZodType<Value>,
  options: Pick<Field<NoInfer<Value>>, 'initial' | 'max'> = {},
): Field<Value> {
  const entry = (schema instanceof z.ZodCatch ? schema.unwrap() : schema) as Field<Value>['entry'];
  return { label, entry, stored: schema, ...options };
}
