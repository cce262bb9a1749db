/** Only what the user changed is sent, so that it merges with what others changed meanwhile. */
export function changedParts<Entry extends object>(before: Entry, after: Entry): Partial<Entry> {
  const hasChanged = ([part, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(before[part as keyof Entry]);
  return Object.fromEntries(Object.entries(after).filter(hasChanged)) as Partial<Entry>;
}
