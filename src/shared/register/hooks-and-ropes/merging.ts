// What the office says about two cranes' hoists, hooks and ropes when it merges them.
import { z } from 'zod';
import Fraction from 'fraction.js';
import { convert } from '../../platform/units.ts';
import { calendarDate, id } from '../../platform/values.ts';
import type { Hoist } from '../equipment/tables.ts';
import type { Part } from './parts.ts';
import { componentKindSchema, sizeNameSchema } from './sizes.ts';

export const partAnswerSchema = z.object({
  /** The hoist of the crane that is being merged away. */
  hoist_id: id,
  kind: componentKindSchema,
  /** Which crane's part is really on the hoist now: the kept crane's, or the duplicate's. */
  current: z.enum(['kept', 'twin']),
  /** The day on which that part replaced the other. Null if both records are of one part, whose details are then kept. */
  replaced_on: calendarDate.nullable(),
});
export type PartAnswer = z.infer<typeof partAnswerSchema>;

/** What the merge first proposes: the hoist of the same name, or the only one that each crane has. */
export function likelySameHoist(hoist: Hoist, ofTwin: Hoist[], ofKept: Hoist[]): Hoist | undefined {
  if (ofTwin.length === 1 && ofKept.length === 1) return ofKept[0];
  return ofKept.find(({ name }) => name.toUpperCase() === hoist.name.toUpperCase());
}

/** True if the two records differ, so that the office must be asked whether they are one part. */
export function partsDisagree(left: Part, right: Part): boolean {
  const hasOtherSize = sizeNameSchema.options.some((name) => {
    const [own, other] = [left, right].map(
      (part) => part[name] && convert(part[name], part.unit ?? 'in', 'mm'),
    );
    return own && other && !new Fraction(own).equals(other);
  });
  const hasOtherName =
    left.identifier !== null && right.identifier !== null && left.identifier !== right.identifier;
  return (
    hasOtherSize ||
    hasOtherName ||
    left.fitted_on !== right.fitted_on ||
    left.number !== right.number
  );
}
