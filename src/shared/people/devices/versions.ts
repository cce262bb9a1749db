/**
 * A version that cannot be read counts as older than any other.
 * The server has this rule too, as `private.is_older_version`. old-apps.test.ts checks that they agree.
 */
export function isOlderVersion(version: string, other: string): boolean {
  const numbers = /^\d{1,6}\.\d{1,6}\.\d{1,6}/.exec(version)?.[0];
  return numbers === undefined || numbers.localeCompare(other, 'en', { numeric: true }) < 0;
}
