// A replacement of a hook, rope or chain, as it is shown in a crane's history and PDFs.
import { z } from 'zod';
import { withUnit } from '../../platform/units.ts';
import { calendarDate, id } from '../../platform/values.ts';
import type { Hoist } from '../equipment/tables.ts';
import { partsOf, type Register } from './parts.ts';
import {
  componentKindSchema,
  sizeNameSchema,
  SIZES,
  type ComponentKind,
  type SizeName,
} from './sizes.ts';
import type { ComponentEntry } from './tables.ts';

export const fittingSchema = z.object({
  /** The id of the new part. */
  id,
  hoist_id: id,
  kind: componentKindSchema,
  /** Such as "Main hoist: new rope". */
  title: z.string(),
  /** Such as "R-2, diameter 0.625 in, in place of R-1". */
  description: z.string(),
  /** Null for a replacement whose day is not known. */
  fitted_on: calendarDate.nullable(),
  fitted_by: z.string().nullable(),
  ticket_id: id.nullable(),
});
export type Fitting = z.infer<typeof fittingSchema>;

export function nounOf(kind: ComponentKind, { medium }: Pick<Hoist, 'medium'>): string {
  return kind === 'hook' ? 'hook' : (medium ?? 'rope');
}

/** The sizes that a part of this kind has on this hoist. */
export function sizesOf(kind: ComponentKind, { medium }: Pick<Hoist, 'medium'>): SizeName[] {
  if (kind === 'hook') return ['hook_throat', 'hook_saddle'];
  return [medium === 'chain' ? 'chain_length' : 'rope_diameter'];
}

/** Blank if nothing is known of it. */
export function describePart(part: ComponentEntry): string {
  const sizes = sizeNameSchema.options.flatMap((name) => {
    const size = part[name];
    return size === null ? [] : `${SIZES[name].label} ${withUnit(size, part.unit ?? 'in')}`;
  });
  return [part.identifier, ...sizes].filter(Boolean).join(', ');
}

/** Latest first. */
export function fittingsOf(register: Register): Fitting[] {
  const fittings = register.hoists
    .filter(({ merged_into }) => merged_into === null)
    .flatMap((hoist) =>
      componentKindSchema.options.flatMap((kind) => fittingsOn(register, hoist, kind)),
    );
  return fittings
    .reverse()
    .sort((left, right) => (right.fitted_on ?? '').localeCompare(left.fitted_on ?? ''));
}

function fittingsOn(register: Register, hoist: Hoist, kind: ComponentKind): Fitting[] {
  const parts = partsOf(register, hoist.id, kind);
  return parts.slice(1).map((part, index) => {
    const replaced = parts[index]?.identifier;
    return {
      id: part.id,
      hoist_id: hoist.id,
      kind,
      title: `${hoist.name}: new ${nounOf(kind, hoist)}`,
      description: [describePart(part), replaced && `in place of ${replaced}`]
        .filter(Boolean)
        .join(', '),
      fitted_on: part.fitted_on,
      fitted_by: part.author_name,
      ticket_id: part.ticket_id,
    };
  });
}
