// Parses a reading that an inspector typed, and checks whether it looks like a typo.
import Fraction from 'fraction.js';
import {
  decimalOfFraction,
  numberInWords,
  readNumber,
  type NumberReading,
} from '../../platform/numbers.ts';
import { convert, withUnit } from '../../platform/units.ts';
import { CAPACITY_UNITS } from '../../register/equipment/spellings.ts';
import { doubtAboutSize } from '../../register/hooks-and-ropes/sizes.ts';
import { answerAsText, type Answer, type AnswerOf } from './answers.ts';
import type { Reading } from './crane-lines.ts';
import type { Bound } from './definition.ts';
import { failedBound } from './reading-limits.ts';
import type { TemplateLine } from './template.ts';

/** A part in use is never half or double its original size, so such a reading is questioned. */
const FAR_OFF = 2;
/** A new rope can be 5% over its nominal size. A reading further than this in the wrong direction is questioned. */
const MOST_PERCENT_AGAINST_WEAR = 10;

const UNIT_SPELLINGS: Record<string, string[]> = {
  ...CAPACITY_UNITS,
  in: ['in', 'in.', 'inch', 'inches', '"', '″', '”'],
  mm: ['mm', 'millimeter', 'millimeters', 'millimetre', 'millimetres'],
  '°': ['°', 'deg', 'degrees'],
};

const UNIT_NAMES: Partial<Record<string, string>> = {
  in: 'inches',
  '°': 'degrees',
  ton: 'tons',
  tonne: 'tonnes',
};

type Measured = Pick<TemplateLine, 'reading'>;

/** Parses a reading into its own unit. The text may end with that unit, or with one that can be converted. */
export function readReading(typed: string, { unit }: Pick<Reading, 'unit'>): NumberReading {
  const { figure, given } = splitUnit(typed.trim(), unit);
  const number = readNumber(figure);
  if ('problem' in number) return number;
  if (number.value.startsWith('-')) return { problem: 'A reading cannot be less than 0.' };

  const value = convert(number.value, given, unit);
  if (value !== null) return { value };
  return {
    problem: unit
      ? `This reading is in ${UNIT_NAMES[unit] ?? unit}, not ${given}.`
      : 'Write the number alone.',
  };
}

function splitUnit(typed: string, unit: string): { figure: string; given: string } {
  // Unicode has two characters each for ohm and micro, and lowercasing alone does not make them equal.
  const isOwn = (text: string): boolean =>
    text.normalize('NFKC').toLowerCase() === unit.normalize('NFKC').toLowerCase();
  if (
    unit !== '' &&
    isOwn(typed.slice(-unit.length)) &&
    /[\d¼-¾⅐-⅞]\s*$/.test(typed.slice(0, -unit.length))
  )
    return { figure: typed.slice(0, -unit.length), given: unit };

  const [, figure = typed, ending = ''] =
    /^(.*?[\d¼-¾⅐-⅞])\s*([\p{Letter}"″”°#'%][^\d]*)$/u.exec(typed) ?? [];
  const spelled = Object.keys(UNIT_SPELLINGS).find((name) =>
    UNIT_SPELLINGS[name]?.includes(ending.toLowerCase()),
  );
  return { figure, given: ending === '' ? unit : (spelled ?? ending) };
}

/** The exact value, or null for one that is blank, skipped or unclear. */
export function valueOfReading({ reading }: Measured, answer: Answer | undefined): string | null {
  if (reading === undefined || answer?.type !== 'reading' || answer.is_skipped) return null;
  const read = readReading(answer.value, reading);
  return 'value' in read ? read.value : null;
}

/** True where the inspector is asked for the part's size when new. */
export function asksOriginalSize({
  baseline,
  baseline_from,
  is_from_reading,
  unit,
}: Reading): boolean {
  const isLength = convert('1', unit, 'in') !== null;
  return baseline_from !== null && isLength && (baseline === null || is_from_reading === true);
}

/** Null if none is asked for, or none was typed. */
export function readOriginalSize(
  reading: Reading,
  answer: Answer | undefined,
): NumberReading | null {
  const typed = answer?.type === 'reading' ? answer.original?.trim() : undefined;
  if (!typed || !asksOriginalSize(reading)) return null;
  const size = readReading(typed, reading);
  const isZero = 'value' in size && new Fraction(size.value).equals(0);
  return isZero ? { problem: 'It must be more than 0.' } : size;
}

/** The limit for this answer. If the answer includes an original size, that is the baseline. */
export function limitFor(reading: Reading, answer: Answer | undefined): Reading {
  const size = readOriginalSize(reading, answer);
  return size && 'value' in size
    ? { ...reading, baseline: size.value, is_from_reading: false }
    : reading;
}

/** The bound that the answer fails, if it fails one. */
export function failedBoundOf(line: Measured, answer: Answer | undefined): Bound | null {
  const value = valueOfReading(line, answer);
  return value === null || !line.reading
    ? null
    : failedBound(value, limitFor(line.reading, answer));
}

export function isFailedReading(line: Measured, answer: Answer | undefined): boolean {
  return failedBoundOf(line, answer) !== null;
}

/** Why the answer looks like a typo. Null if it does not, or if the inspector has confirmed it. */
export function doubtAboutAnswer(line: Measured, answer: Answer | undefined): string | null {
  const value = valueOfReading(line, answer);
  if (value === null || !line.reading || answer?.type !== 'reading' || answer.is_confirmed)
    return null;
  const limit = limitFor(line.reading, answer);
  const { baseline, baseline_from, unit } = limit;
  const isTypedHere = limit !== line.reading;
  const aboutSize =
    isTypedHere && baseline && baseline_from && doubtAboutSize(baseline_from, baseline, unit);
  return aboutSize || doubtAbout(value, limit);
}

export function doubtAbout(value: string, reading: Reading): string | null {
  const { baseline, baseline_from, unit } = reading;
  if (baseline !== null) return doubtAgainstBaseline(value, baseline, reading);
  if (baseline_from !== null) return doubtAboutSize(baseline_from, value, unit);
  const isWhole = new Fraction(value).d === 1n;
  return unit === '' && !isWhole ? `${value} is not a whole number, and this is a count.` : null;
}

function doubtAgainstBaseline(value: string, baseline: string, reading: Reading): string | null {
  const { baseline_from, bounds, unit } = reading;
  const times = new Fraction(value).div(baseline);
  const percent = times.mul(100);
  const unboundedSide = times.gt(1) ? 'max' : 'min';
  const isAgainstWear =
    baseline_from !== null &&
    bounds.length > 0 &&
    !bounds.some(({ side }) => side === unboundedSide) &&
    percent.sub(100).abs().gt(MOST_PERCENT_AGAINST_WEAR);
  const isFarOff = times.gte(FAR_OFF) || times.mul(FAR_OFF).lte(1);
  if (!isFarOff && !isAgainstWear) return null;

  const asMillimeters = unit === 'in' ? convert(value, 'mm', 'in') : null;
  if (asMillimeters !== null && new Fraction(asMillimeters).div(baseline).sub(1).abs().lt(0.25))
    return `${value} looks like millimeters, which would be ${withUnit(asMillimeters, 'in')}. The baseline is ${withUnit(baseline, unit)}.`;
  const size = times.gte(FAR_OFF)
    ? `${times.round(1).toString()} times`
    : `${percent.round().toString()}% of`;
  const hint = isFarOff ? '' : ' If the part was replaced, record the new one first.';
  return `${withUnit(value, unit)} is ${size} the baseline of ${withUnit(baseline, unit)}.${hint}`;
}

/** As it was typed, with its unit. */
export function readingInWords(line: Measured, answer: AnswerOf<'reading'>): string {
  const value = valueOfReading(line, answer);
  if (value === null) return answerAsText(answer);
  const [typed, unit] = [answer.value.trim(), line.reading?.unit ?? ''];
  if (splitUnit(typed, unit).given !== unit) return `${typed} (${withUnit(value, unit)})`;
  return withUnit(decimalOfFraction(typed) === null ? value : numberInWords(typed), unit);
}
