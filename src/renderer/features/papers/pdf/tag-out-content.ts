import {
  describeRelease,
  describeTagOut,
  LEVEL_LABELS,
  type TagOut,
} from '../../../../shared/tag-outs/tables.ts';
import { fact, type Block } from './blocks.ts';

export function tagOutBlocks(label: string, tagOut: TagOut, zone: string): Block[] {
  const release = describeRelease(tagOut, zone);
  const words = [tagOut.reason, describeTagOut(tagOut, zone), release].filter(Boolean).join('\n');
  const level = LEVEL_LABELS[tagOut.level];
  return fact(label, words, {
    lead: [
      release ? { text: `${level}, since released`, bold: true } : { text: level, style: 'alarm' },
    ],
  });
}
