import { v7 } from 'uuid';
import { z } from 'zod';

export const id = z.guid();

/** Ids that sort by time keep new rows together in every index, on the device and on the server. */
export function newId(): string {
  return v7();
}

/** Always spelled in UTC with milliseconds, so that instants sort and compare as text. */
export const instant = z.iso.datetime({ offset: true }).transform(inUtc);

export const calendarDate = z.iso.date();

export const timeZone = z.string().refine(isKnownTimeZone, 'Unknown time zone');

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

export function tooLongMessage(label: string, maxLength: number): string {
  return `${label} can be at most ${formatCount(maxLength)} characters long.`;
}

/** Text that a person typed, without the NULs and broken surrogates that Postgres cannot store. */
export function typedText(label: string, maxLength: number): z.ZodType<string, string> {
  return z
    .string()
    .max(maxLength, { error: () => tooLongMessage(label, maxLength) })
    .transform((text) => text.toWellFormed().replaceAll('\0', ''));
}

/** Checking a zone's name is slow, so valid names are remembered. */
const knownZones = new Set(Intl.supportedValuesOf('timeZone'));

function isKnownTimeZone(name: string): boolean {
  if (knownZones.has(name)) return true;
  try {
    new Intl.DateTimeFormat('en-US', { timeZone: name });
    knownZones.add(name);
    return true;
  } catch {
    return false;
  }
}

function inUtc(text: string): string {
  if (!text.endsWith('+00:00')) return new Date(text).toISOString();
  // A fast path for Postgres's format. A first sync has hundreds of thousands of times, and this is five times as quick.
  return `${text.slice(0, 19)}.${text.slice(20, -6).padEnd(3, '0').slice(0, 3)}Z`;
}

/** Crockford's base 32, which has no I, L, O or U to misread over the phone. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** A short code from the last 40 bits of an id. They are random, so devices can make numbers without a server. */
export function shortCode(of: string): string {
  const digits = [...parseInt(of.slice(-10), 16).toString(32).padStart(8, '0')];
  return digits.map((digit) => ALPHABET[parseInt(digit, 32)]).join('');
}
