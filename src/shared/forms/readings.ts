// A reading against its baseline and its limit, in exact fractions.
import Fraction from 'fraction.js';
import { CAPACITY_UNITS } from '../equipment/spellings.ts';
import { decimalOfFraction, numberInWords, readNumber, type NumberReading } from '../numbers.ts';
import { answerAsText, type Answer, type AnswerOf } from './answers.ts';
import type { Reading } from './crane-lines.ts';
import type { TemplateLine } from './template.ts';

const MM_PER_INCH = new Fraction('25.4');
/** No part wears to half or double its size and goes on lifting. */
const FAR_OFF = 2;
/** In inches, for a first reading, which has no baseline to be held against. */
const LARGEST_USUAL: Partial<Record<string, number>> = {
  rope_diameter: 2.5,
  hook_throat: 15,
  hook_saddle: 15,
  chain_length: 40,
};
const UNIT_SPELLINGS: Record<string, string[]> = {
  ...CAPACITY_UNITS,
  in: ['in', 'in.', 'inch', 'inches', '"', '″', '”'],
  '°': ['°', 'deg', 'degrees'],
};

const UNIT_NAMES: Partial<Record<string, string>> = {
  in: 'inches',
  '°': 'degrees',
  ton: 'tons',
  tonne: 'tonnes',
};

/** It may end in its own unit, and in no other. */
export function readReading(typed: string, { unit }: Pick<Reading, 'unit'>): NumberReading {
  const [, figure = typed, given = ''] =
    /^(.*?[\d¼-¾⅐-⅞])\s*([a-z"″”°#'][a-z. ]*)$/i.exec(typed.trim()) ?? [];
  const number = readNumber(figure);
  if ('problem' in number) return number;
  const spelled = given.trim().toLowerCase();

  if (spelled !== '' && !(UNIT_SPELLINGS[unit] ?? [unit.toLowerCase()]).includes(spelled)) {
    const converted =
      unit === 'in' && spelled === 'mm' ? ` ${typed.trim()} is ${inInches(number.value)} in.` : '';
    return {
      problem: unit
        ? `This reading is in ${UNIT_NAMES[unit] ?? unit}, not ${spelled}.${converted}`
        : 'Write the number alone.',
    };
  }
  if (number.value.startsWith('-')) return { problem: 'A reading cannot be less than 0.' };
  return number;
}

function inInches(millimetres: string): string {
  return new Fraction(millimetres).div(MM_PER_INCH).round(3).toString();
}

/** Null with no limit, or no baseline to take its share of. */
export function thresholdOf({
  limit,
  baseline,
}: Pick<Reading, 'limit' | 'baseline'>): Fraction | null {
  if (limit === null) return null;
  if (!limit.of_baseline) return new Fraction(limit.amount);
  return baseline === null ? null : new Fraction(baseline).mul(limit.amount).div(100);
}

export function failsLimit(value: string, reading: Pick<Reading, 'limit' | 'baseline'>): boolean {
  const [threshold, { limit }] = [thresholdOf(reading), reading];
  if (threshold === null || limit === null) return false;
  const beyond = new Fraction(value).compare(threshold) * (limit.side === 'max' ? 1 : -1);
  return beyond > 0 || (beyond === 0 && limit.fails_at);
}

/** The exact value, or null for one that is blank, skipped or unclear. */
export function valueOfReading(
  { reading }: Pick<TemplateLine, 'reading'>,
  answer: Answer | undefined,
): string | null {
  if (reading === undefined || answer?.type !== 'reading' || answer.is_skipped) return null;
  const read = readReading(answer.value, reading);
  return 'value' in read ? read.value : null;
}

export function isFailedReading(
  line: Pick<TemplateLine, 'reading'>,
  answer: Answer | undefined,
): boolean {
  const value = valueOfReading(line, answer);
  return value !== null && line.reading !== undefined && failsLimit(value, line.reading);
}

/** Why a value looks like a slip. The inspector can confirm it. */
export function doubtAbout(
  value: string,
  { baseline, baseline_from, unit }: Reading,
): string | null {
  const measured = new Fraction(value);
  if (baseline === null) return baseline_from && doubtAboutFirst(value, baseline_from);
  const times = measured.div(baseline);
  if (times.lt(FAR_OFF) && times.mul(FAR_OFF).gt(1)) return null;

  const asMillimetres = times.div(MM_PER_INCH).valueOf();
  if (unit === 'in' && Math.abs(asMillimetres - 1) < 0.25)
    return `${value} looks like millimetres, which would be ${inInches(value)} in. The baseline is ${baseline} in.`;
  const size = times.gt(1)
    ? `${times.round(1).toString()} times`
    : `${times.mul(100).round().toString()}% of`;
  return `${value} is ${size} the baseline of ${withUnit(baseline, unit)}.`;
}

function doubtAboutFirst(value: string, column: string): string | null {
  if (new Fraction(value).equals(0)) return 'A first reading of 0 cannot be a baseline.';
  const largest = LARGEST_USUAL[column];
  return largest !== undefined && new Fraction(value).gt(largest)
    ? `${value} looks like millimetres, which would be ${inInches(value)} in.`
    : null;
}

export function withUnit(value: string, unit: string): string {
  return unit === '°' ? value + unit : `${value} ${unit}`.trim();
}

/** Such as "At least 0.59375 in (95% of the baseline)". */
export function limitInWords(reading: Pick<Reading, 'limit' | 'baseline' | 'unit'>): string | null {
  const { limit, unit } = reading;
  if (limit === null) return null;
  const bounds = limit.side === 'max' ? ['At most', 'Under'] : ['At least', 'Over'];
  const bound = bounds[Number(limit.fails_at)];
  const threshold = thresholdOf(reading);
  if (threshold === null) return `${bound} ${limit.amount}% of the baseline`;
  const share = limit.of_baseline ? ` (${limit.amount}%)` : '';
  return `${bound} ${withUnit(threshold.round(8).toString(), unit)}${share}`;
}

/** What a failed reading's finding says. */
export function describeFailure(value: string, reading: Reading): string {
  const baseline =
    reading.baseline === null ? '' : ` Baseline: ${withUnit(reading.baseline, reading.unit)}.`;
  return `Measured ${withUnit(value, reading.unit)}. Limit: ${limitInWords(reading)?.toLowerCase()}.${baseline}`;
}

/** As it was typed, with its unit. */
export function readingInWords(
  line: Pick<TemplateLine, 'reading'>,
  answer: AnswerOf<'reading'>,
): string {
  const value = valueOfReading(line, answer);
  if (value === null) return answerAsText(answer);
  return withUnit(
    decimalOfFraction(answer.value) === null ? value : numberInWords(answer.value.trim()),
    line.reading?.unit ?? '',
  );
}
