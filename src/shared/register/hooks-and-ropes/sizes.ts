// The sizes of a hook, rope or chain that its wear is measured against.
import Fraction from 'fraction.js';
import { z } from 'zod';
import { readNumber } from '../../platform/numbers.ts';
import { convert, withUnit } from '../../platform/units.ts';

/** A hoist has one of each. Whether it lifts by rope or by chain is a fact about the hoist. */
export const componentKindSchema = z.enum(['hook', 'rope_or_chain']);
export type ComponentKind = z.infer<typeof componentKindSchema>;

export const sizeNameSchema = z.enum([
  'hook_throat',
  'hook_saddle',
  'rope_diameter',
  'chain_length',
]);
export type SizeName = z.infer<typeof sizeNameSchema>;

interface Size {
  kind: ComponentKind;
  label: string;
  /** In inches: the smallest and the largest that a hoist is likely to have. */
  usual: [string, string];
  /** True if wear makes it larger, and false if wear makes it smaller. */
  grows: boolean;
}

export const SIZES: Record<SizeName, Size> = {
  hook_throat: { kind: 'hook', label: 'throat opening', usual: ['0.4', '15'], grows: true },
  hook_saddle: { kind: 'hook', label: 'saddle depth', usual: ['0.4', '15'], grows: false },
  rope_diameter: { kind: 'rope_or_chain', label: 'diameter', usual: ['0.11', '2.5'], grows: false },
  chain_length: {
    kind: 'rope_or_chain',
    label: 'length of 11 links',
    usual: ['3', '40'],
    grows: true,
  },
};

/** A warning about the first of these sizes that looks like a typo. */
export function doubtAboutSizes(
  sizes: Partial<Record<SizeName, string | null>>,
  unit: string,
): string | null {
  const doubts = sizeNameSchema.options.map((name) => {
    const size = readNumber(sizes[name] ?? '');
    return 'value' in size ? doubtAboutSize(name, size.value, unit) : null;
  });
  return doubts.find((doubt) => doubt !== null) ?? null;
}

/** Why a size looks like a typo. Most often the unit is wrong. */
export function doubtAboutSize(name: SizeName, value: string, unit: string): string | null {
  const inches = convert(value, unit, 'in');
  if (inches === null) return null;
  const { label, usual } = SIZES[name];
  const isUsual = (size: string | null): boolean =>
    size !== null && new Fraction(size).gte(usual[0]) && new Fraction(size).lte(usual[1]);
  if (isUsual(inches)) return null;

  const asMillimeters = convert(value, 'mm', 'in');
  if (unit === 'in' && asMillimeters !== null && isUsual(asMillimeters))
    return `${value} looks like millimeters, which would be ${withUnit(asMillimeters, 'in')}.`;
  if (unit === 'mm' && isUsual(value)) return `${value} looks like inches, and not millimeters.`;
  return `${withUnit(value, unit)} is an unusual ${label}.`;
}
