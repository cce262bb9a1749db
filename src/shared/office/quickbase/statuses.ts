// An assignment's status and priority, in a company's own words.
import { PRIORITY_SPELLINGS, STATUS_SPELLINGS } from '../../work/tickets/spellings.ts';
import type { StatusMeaning, Words } from './mapping.ts';
import { choice, text } from './typed-values.ts';

export const USUAL_WORDS: Words = {
  statusLabels: { open: 'Open', in_progress: 'In Progress', completed: 'Completed' },
  priorityLabels: { high: 'High', medium: 'Medium', low: 'Low' },
};

const CANCELLED = ['Cancelled', 'canceled', 'cancel', 'void', 'voided'];
const HELD = ['On Hold', 'hold', 'held'];

/** Throws for a word that nobody has given a meaning. */
export function readStatus(
  value: unknown,
  { statusLabels, statusMeanings = {} }: Words,
): StatusMeaning {
  const typed = text(value)?.toLowerCase();
  const own = [
    ...Object.entries(statusLabels).map(
      ([meaning, word]) => [word, meaning as StatusMeaning] as const,
    ),
    ...Object.entries(statusMeanings),
  ].find(([word]) => word.toLowerCase() === typed);
  const spellings = {
    ...withOwn(STATUS_SPELLINGS, statusLabels),
    cancelled: CANCELLED,
    held: HELD,
  };
  return own?.[1] ?? choice(value, 'Status', spellings) ?? 'open';
}

export function wordForStatus(
  status: Exclude<StatusMeaning, 'held'>,
  { statusLabels, statusMeanings = {} }: Words,
): string {
  if (status !== 'cancelled') return statusLabels[status];
  return Object.keys(statusMeanings).find((word) => statusMeanings[word] === status) ?? 'Cancelled';
}

export function readPriority(
  value: unknown,
  { priorityLabels }: Words,
): keyof typeof PRIORITY_SPELLINGS {
  return choice(value, 'Priority', withOwn(PRIORITY_SPELLINGS, priorityLabels)) ?? 'medium';
}

function withOwn<Key extends string>(
  spellings: Record<Key, string[]>,
  own: Record<Key, string>,
): Record<Key, string[]> {
  const entries = (Object.keys(own) as Key[]).map((key) => [key, [own[key], ...spellings[key]]]);
  return Object.fromEntries(entries) as Record<Key, string[]>;
}

/** Null for a word that `read` does not know. */
export function meaningOf<Meaning>(
  word: string,
  read: (value: string, words: Words) => Meaning,
  words: Words,
): Meaning | null {
  try {
    return read(word, words);
  } catch {
    return null;
  }
}
