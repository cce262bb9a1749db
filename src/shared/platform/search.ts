import { z } from 'zod';

export const searchText = z
  .string()
  .max(200, 'A search can be at most 200 characters long.')
  .default('');

/** Finds texts that have every word of `search` in them, whatever the case and the accents. */
export function searchFor(search: string): (text: string) => boolean {
  // People write a ticket's number with its "#".
  const words = plain(search).split(/[\s,#]+/);
  return (text) => {
    const plainText = plain(text);
    return words.every((word) => plainText.includes(word));
  };
}

/** In lower case and without accents. */
export function plain(text: string): string {
  if (!/\P{ASCII}/u.test(text)) return text.toLowerCase();
  return text
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase();
}
