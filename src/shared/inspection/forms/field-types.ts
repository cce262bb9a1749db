import { z } from 'zod';

export const fieldTypeSchema = z.enum([
  'text',
  'long_text',
  'number',
  'reading',
  'date',
  'datetime',
  'multiple_choice',
  'yes_no',
  'condition',
  'coordinates',
  'address',
  'relationship',
  'file',
  'signature',
]);
export type FieldType = z.infer<typeof fieldTypeSchema>;

/** What people call each type in QuickBase, reduced to lower-case letters. */
const SPELLINGS: Record<FieldType, string[]> = {
  text: ['text'],
  long_text: ['longtext', 'textarea', 'multilinetext', 'textmultiline'],
  number: ['number', 'numeric'],
  // A reading needs a unit and a limit, which a QuickBase line cannot hold.
  reading: [],
  date: ['date'],
  datetime: ['datetime', 'dateandtime'],
  multiple_choice: ['multiplechoice', 'textmultiplechoice'],
  yes_no: ['yesno'],
  condition: ['satisfactoryunsatisfactoryna', 'satisfactoryunsatisfactory'],
  coordinates: ['coordinates', 'gps', 'gpscoordinates'],
  address: ['address'],
  relationship: ['relationship'],
  file: ['file', 'fileattachment', 'attachment', 'photo', 'image'],
  signature: ['signature'],
};

export function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^a-z]/g, '');
}

/** A type that this app does not know is answered as text. */
export function readFieldType(typed: string): FieldType {
  const letters = lettersOf(typed);
  return fieldTypeSchema.options.find((type) => SPELLINGS[type].includes(letters)) ?? 'text';
}
