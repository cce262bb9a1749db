// Parses a number as a technician writes it. Text that could mean two different numbers is refused.
import Fraction from 'fraction.js';

/** `value` is exact: a decimal, or a fraction such as 1/3 that has no exact decimal. */
export type NumberReading = { value: string } | { problem: string };

const MOST_CHARACTERS = 30;
const MOST_DECIMALS = 12;

const DECIMAL = /^(?<whole>\d+|[1-9]\d{0,2}(?:,\d{3})+)?(?:\.(?<decimals>\d*))?$/;
const FRACTION = /^(?:(?<whole>\d+)(?: | ?- ?))?(?<top>\d+) ?\/ ?(?<bottom>\d+)$/;

export function readNumber(typed: string): NumberReading {
  const text = inPlainCharacters(typed);
  if (text.length > MOST_CHARACTERS) return { problem: 'That is too long for a number.' };

  const digits = text.replace(/^[+-]/, '');
  const reading = readDecimal(digits) ?? readFraction(digits) ?? { problem: whyUnread(text) };
  const isNegative = text.startsWith('-') && 'value' in reading && /[1-9]/.test(reading.value);
  return isNegative ? { value: `-${reading.value}` } : reading;
}

/** As typed, and with its decimal if it was typed as a fraction: "9/16 (0.5625)". */
export function numberInWords(typed: string): string {
  const decimal = decimalOfFraction(typed);
  return decimal === null ? typed : `${typed} (${decimal})`;
}

/** Null for anything but a fraction that has an exact decimal. */
export function decimalOfFraction(typed: string): string | null {
  const reading = readNumber(typed);
  const isFraction = inPlainCharacters(typed).includes('/');
  return isFraction && 'value' in reading && !reading.value.includes('/') ? reading.value : null;
}

/** A touch keyboard offers ½ and a true minus sign. When they are replaced, 1½ must not become 11/2. */
function inPlainCharacters(typed: string): string {
  return typed
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize('NFKC')}`)
    .replaceAll('⁄', '/')
    .replaceAll('−', '-')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^([+-]) /, '$1');
}

/** Zeros at the end stay: 0.500 says how finely it was measured. */
function readDecimal(digits: string): NumberReading | null {
  const parts = DECIMAL.exec(digits)?.groups;
  if (parts === undefined || !/\d/.test(digits)) return null;
  const whole = parts.whole?.replaceAll(',', '') ?? '0';
  return { value: parts.decimals ? `${whole}.${parts.decimals}` : whole };
}

function readFraction(digits: string): NumberReading | null {
  const { whole, top, bottom } = FRACTION.exec(digits)?.groups ?? {};
  if (top === undefined || bottom === undefined) return null;
  if (BigInt(bottom) === 0n) return { problem: 'A fraction cannot have 0 under the line.' };

  const part = new Fraction(BigInt(top), BigInt(bottom));
  if (part.gte(1) && whole !== undefined)
    return { problem: `After a whole number, ${top}/${bottom} must be less than 1.` };

  const rest = top.slice(1);
  if (part.gt(1) && /^[1-9]/.test(rest) && BigInt(rest) < BigInt(bottom)) {
    // The suggestions use hyphens, because a space is easy to overlook.
    const [first, remainder] = [top.charAt(0), `${rest}/${bottom}`];
    const asMixed = `For ${first} and ${remainder}, write ${first}-${remainder}.`;
    const asTyped = `For ${top} divided by ${bottom}, write ${part.toFraction(true).replace(' ', '-')}.`;
    return { problem: `${top}/${bottom} can be read two ways. ${asMixed} ${asTyped}` };
  }

  return { value: exactText(part.add(BigInt(whole ?? 0))) };
}

/** A decimal, or a fraction such as 1 1/3 that has no exact decimal. */
export function exactText(number: Fraction): string {
  return hasExactDecimal(number) ? number.toString(MOST_DECIMALS) : number.toFraction(true);
}

function hasExactDecimal({ d: denominator }: Fraction): boolean {
  return 10n ** BigInt(MOST_DECIMALS) % denominator === 0n;
}

function whyUnread(text: string): string {
  return /^[+-]?[\d.]*,[\d.,]*$/.test(text)
    ? `The comma in "${text}" is unclear. Use a point for decimals (84.5), and a comma only for thousands (84,250).`
    : `"${text}" is not a number. Write it like 0.585, 9/16, 1 1/8 or 84,250, without a unit.`;
}
