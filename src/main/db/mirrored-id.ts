import { hash } from 'node:crypto';

/**
 * An id that every device and the server derive in the same way.
 * The server has this rule too, as `private.mirrored_id`. sync-agreement.test.ts checks that they agree.
 */
export function mirroredId(source: string, key: string): string {
  return hash('md5', `${source}#${key}`).replace(
    /^(.{8})(.{4}).(.{3}).(.{3})(.{12})$/,
    '$1-$2-8$3-8$4-$5',
  );
}
