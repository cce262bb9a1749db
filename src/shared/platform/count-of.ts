import { formatCount } from './values.ts';

/** Such as "1 ticket" or "2,000 tickets". */
export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}
