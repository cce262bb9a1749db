/** The twin of `private.is_older_version`. A version that cannot be read is older than any. */
export function isOlderVersion(version: string, other: string): boolean {
  const numbers = /^\d{1,6}\.\d{1,6}\.\d{1,6}/.exec(version)?.[0];
  return numbers === undefined || numbers.localeCompare(other, 'en', { numeric: true }) < 0;
}
