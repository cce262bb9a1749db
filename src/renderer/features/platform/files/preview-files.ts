// Files that are attached in a template's preview. They are held in memory, and never stored.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { NIL } from 'uuid';
import type { Attachment } from '#shared/platform/files/attachment.ts';
import { newId } from '#shared/platform/values.ts';

/** In place of a draft's id, for a form that is only being tried. */
export const NO_DRAFT = NIL;

const contents = new Map<string, string>();

export function holdTriedFile({
  name,
  media_type,
  base64,
}: Pick<Attachment, 'name' | 'media_type'> & { base64: string }): Attachment {
  const id = newId();
  contents.set(id, base64);
  return { id, name, media_type, size: fromBase64(base64).length };
}

/** In base64. Undefined for any other file. */
export function triedFile(id: string): string | undefined {
  return contents.get(id);
}

export function forgetTriedFiles(): void {
  contents.clear();
}
