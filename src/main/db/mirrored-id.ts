import { hash } from 'node:crypto';

/** An id that every device and the server work out alike. The twin of `private.mirrored_id`. */
export function mirroredId(source: string, key: string): string {
  return hash('md5', `${source}#${key}`).replace(
    /^(.{8})(.{4}).(.{3}).(.{3})(.{12})$/,
    '$1-$2-8$3-8$4-$5',
  );
}
