import { z } from 'zod';
import {
  choice,
  flag,
  labelsOf,
  parent,
  requiredText,
  value,
} from '../../platform/schema/fields.ts';
import { defineTable, IN_THE_FIELD } from '../../platform/schema/table.ts';
import { id, instant } from '../../platform/values.ts';
import { formatFullMoment } from '../../platform/wall-time.ts';

const LEVELS = { out_of_service: ['Out of service'], restricted: ['Restricted'] };
export const LEVEL_LABELS = labelsOf(LEVELS);

export const tagOutsTable = defineTable('tag_outs', {
  // Goes to everyone while it is in force, and afterward to the people who work at its site.
  audience: { of: 'rule' },
  desks: ['dispatch'],
  editing: { ...IN_THE_FIELD, noun: 'tag-out', create: 'tag_out.create' },
  knownBy: 'tag_number',
  fields: {
    equipment_id: parent('Crane', 'equipment'),
    level: choice('Status', LEVELS, 'out_of_service'),
    /** Blank where the customer refused, and let no tag be hung. */
    tag_number: requiredText('Tag Number', 100),
    reason: requiredText('Reason', 1000),
    told: requiredText('Who Was Told', 200, {
      whenBlank: 'Say who at the customer was told, or that nobody could be.',
    }),
    is_refused: flag('They refuse to stop using it'),
    /** The Safety findings that it covers. Null means all that were reported before it. */
    finding_ids: value('Findings', z.array(id).nullable().catch(null), { initial: null }),
  },
  columns: {
    created_at: instant,
    author_name: z.string(),
    /** The crane's name and site, for a tablet that does not have the crane. */
    crane_name: z.string(),
    released_at: instant.nullable(),
    releaser_name: z.string().nullable(),
    release_note: z.string().nullable(),
    /** Why the last release did not take effect. */
    not_released_because: z.string().nullable(),
  },
});
export type TagOut = z.infer<typeof tagOutsTable.row>;

/** Null for a crane that is in service. */
export function statusUnder(
  tagOuts: readonly Pick<TagOut, 'level' | 'released_at'>[],
): TagOut['level'] | null {
  const levels = tagOuts
    .filter(({ released_at }) => released_at === null)
    .map(({ level }) => level);
  return levels.includes('out_of_service') ? 'out_of_service' : (levels[0] ?? null);
}

/** A crane that the customer goes on using is not called out of service. Null for one in service. */
export function statusLabel(tagOuts: readonly TagOut[]): string | null {
  const level = statusUnder(tagOuts);
  const isRefused = tagOuts.every(
    ({ is_refused, released_at }) => is_refused || released_at !== null,
  );
  return level && levelLabel({ level, is_refused: isRefused });
}

export function levelLabel({ level, is_refused }: Pick<TagOut, 'level' | 'is_refused'>): string {
  return is_refused && level === 'out_of_service' ? 'Do not use' : LEVEL_LABELS[level];
}

export function describeTagOut(tagOut: TagOut, zone: string): string {
  const { tag_number, author_name, created_at, told, is_refused } = tagOut;
  const notice = is_refused ? `${told}, who refused to stop using it` : told;
  const tag = tag_number ? `Tag ${tag_number},` : 'No tag was hung. Recorded';
  return `${tag} by ${author_name}, ${formatFullMoment(created_at, zone)}. Told: ${notice}.`;
}

export function describeRelease(
  { released_at, releaser_name, release_note }: TagOut,
  zone: string,
): string | null {
  return (
    released_at &&
    `Returned to service by ${releaser_name}, ${formatFullMoment(released_at, zone)}. ${release_note}`
  );
}
