import { z } from 'zod';
import {
  BUILT_IN_FIELDS,
  type FieldDefinition,
  type FieldKind,
} from '#shared/office/quickbase/app-tables.ts';

export interface Field extends Pick<FieldDefinition, 'label' | 'kind'> {
  id: number;
  unique?: boolean;
  required?: boolean;
  /** Only the office's `derive` sets such a field. */
  mode?: 'lookup' | 'formula';
  /** The only values that it takes. */
  choices?: string[];
  /** It is kept as text with semicolons, and travels as a list. */
  isMultiSelect?: boolean;
  /** A log: what is written is added to what it holds. */
  isAppendOnly?: boolean;
}

export const BUILT_INS: Field[] = [
  { id: BUILT_IN_FIELDS.created, label: 'Date Created', kind: 'timestamp' },
  { id: BUILT_IN_FIELDS.modified, label: 'Date Modified', kind: 'timestamp' },
  { id: BUILT_IN_FIELDS.recordId, label: 'Record ID#', kind: 'numeric', unique: true },
  { id: BUILT_IN_FIELDS.owner, label: 'Record Owner', kind: 'text' },
  { id: BUILT_IN_FIELDS.modifiedBy, label: 'Last Modified By', kind: 'text' },
];

const fileSchema = z.object({
  fileName: z.string().min(1),
  data: z.string().regex(/^[A-Za-z0-9+/]*={0,2}$/),
});
export type FileVersion = z.infer<typeof fileSchema>;

/** A file field holds its versions, oldest first. */
export type StoredValue = string | number | boolean | null | FileVersion[];

const textValue = z.union([z.string(), z.number()]).transform(String);

const WRITABLE: Record<FieldKind, z.ZodType<string | number | boolean | FileVersion>> = {
  text: textValue,
  'text-multi-line': textValue,
  numeric: z.union([z.number(), z.string().regex(/^-?\d+(\.\d+)?$/)]).transform(Number),
  date: z.iso.date(),
  timestamp: z.iso.datetime({ offset: true }),
  checkbox: z.boolean(),
  file: fileSchema,
};

export function blankOf(field: Field): StoredValue {
  if (field.kind === 'numeric') return null;
  if (field.kind === 'checkbox') return false;
  return field.kind === 'file' ? [] : '';
}

/** What the field holds after `value` is written to it. Undefined if it cannot hold that. */
export function afterWriting(
  field: Field,
  held: StoredValue,
  value: unknown,
): StoredValue | undefined {
  // QuickBase ignores a null without a word. Only "" clears a field.
  if (value === null) return held;
  if (field.isAppendOnly && typeof value === 'string')
    return [held as string, value].filter(Boolean).join('\n');
  if (value === '') return blankOf(field);

  if (field.isMultiSelect) return z.array(z.string()).safeParse(value).data?.join(';');
  if (field.choices && !field.choices.includes(value as string)) return undefined;
  const parsed = WRITABLE[field.kind].safeParse(value);
  if (!parsed.success) return undefined;
  if (typeof parsed.data !== 'object') return parsed.data;
  return [...(Array.isArray(held) ? held : []), parsed.data];
}
