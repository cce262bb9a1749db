import {
  describeRelease,
  describeTagOut,
  levelLabel,
  type TagOut,
} from '#shared/inspection/tag-outs/tables.ts';
import type { Block } from '../platform/blocks.ts';
import { entryBlocks } from './finding-content.ts';

/** `subject` is its crane, or in a crane's own book its date. */
export function tagOutBlocks(subject: string, tagOut: TagOut, zone: string): Block[] {
  const release = describeRelease(tagOut, zone);
  return entryBlocks(
    {
      mark: release ? ['Released', 'good'] : ['In force', 'danger'],
      title: `${subject}: ${levelLabel(tagOut)}`,
      lines: [
        [null, tagOut.reason],
        [null, describeTagOut(tagOut, zone)],
        [null, release],
      ],
    },
    new Map(),
  );
}
