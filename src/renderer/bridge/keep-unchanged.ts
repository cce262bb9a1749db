import { replaceEqualDeep } from '@tanstack/react-query';

/**
 * A new answer, with the old one's objects wherever they are equal, so that their rows are not drawn
 * again. The library pairs a list's items by position, and so keeps none behind one that came or went.
 */
export function keepUnchanged(earlier: unknown, fresh: unknown): unknown {
  const kept = replaceEqualDeep(earlier, fresh);
  if (kept === earlier || !isRecord(earlier) || !isRecord(kept)) return pairedById(earlier, kept);
  return Object.fromEntries(
    Object.entries(kept).map(([key, part]) => [key, pairedById(earlier[key], part)]),
  );
}

function pairedById(earlier: unknown, fresh: unknown): unknown {
  if (earlier === fresh || !Array.isArray(earlier) || !Array.isArray(fresh)) return fresh;
  const byId = new Map(earlier.filter(isRecord).map((item) => [item.id, item]));
  return fresh.map((item: unknown) =>
    isRecord(item) && 'id' in item ? replaceEqualDeep(byId.get(item.id), item) : item,
  );
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
