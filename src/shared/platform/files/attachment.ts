import { z } from 'zod';
import { id } from '../values.ts';

export const ATTACHMENTS_BUCKET = 'attachments';
export const MAX_FILE_BYTES = 25 * 2 ** 20;
const MAX_NAME_LENGTH = 200;

/** Safe to save on any system, and still the name that the user knows. */
export function safeFileName(typed: string): string {
  const name = typed
    .replace(/[\p{Control}\p{Format}<>:"/\\|?*]/gu, '_')
    .replace(/^[\s.]+|[\s.]+$/g, '');
  // The end is kept, because the extension is there.
  return name.slice(-MAX_NAME_LENGTH).toWellFormed() || 'file';
}

export const attachmentSchema = z.object({
  id,
  name: z.string().transform(safeFileName),
  media_type: z
    .string()
    .regex(/^[\w.+-]{1,100}\/[\w.+-]{1,100}$/)
    .catch('application/octet-stream'),
  size: z.number(),
});
export type Attachment = z.infer<typeof attachmentSchema>;

/** The formats that photos are stored in. A form, a PDF and QuickBase can all show them. */
export const PICTURE_TYPES = ['image/jpeg', 'image/png', 'image/webp'];

/** By media type or by extension: Windows gives no type for a format that it has no codec for. */
const PHOTO_FORMATS =
  /(^image\/(x-)?|\.)(jpe?g|jfif|png|webp|gif|bmp|avif|hei[cf]|hif|tiff?|dng|jxl)(-sequence)?$/i;

type Named = Pick<Attachment, 'name' | 'media_type'>;

/** Whether the app can draw it. Forms from earlier versions hold more formats than new ones do. */
export function isPicture({ media_type }: Pick<Attachment, 'media_type'>): boolean {
  return [...PICTURE_TYPES, 'image/gif', 'image/bmp', 'image/avif'].includes(media_type);
}

/** True for a file that the user would expect to see as a picture. */
export function isMeantAsPhoto({ name, media_type }: Named): boolean {
  return PHOTO_FORMATS.test(media_type) || PHOTO_FORMATS.test(name);
}

export function cannotShowMessage({ name, media_type }: Named): string {
  const advice = /hei[cf]/i.test(`${name} ${media_type}`)
    ? 'On an iPhone, choose Settings, Camera, Formats, Most Compatible.'
    : '';
  return `"${name}" cannot be shown in a form or a PDF. Take the photo with this app, or save it as a JPEG or PNG and attach that. ${advice}`.trim();
}

/** The path has only ids, because Storage accepts only ASCII names. */
export function attachmentPath(userId: string, attachmentId: string): string {
  return `${userId}/${attachmentId}`;
}

const SMALL = '-small';

/** A photo's small copy is a JPEG that goes first, and stands in for it until it arrives. */
export function smallCopyId(attachmentId: string): string {
  return attachmentId + SMALL;
}

export function isSmallCopy(fileId: string): boolean {
  return fileId.endsWith(SMALL);
}

export function originalId(fileId: string): string {
  return isSmallCopy(fileId) ? fileId.slice(0, -SMALL.length) : fileId;
}

export function smallCopyName(name: string): string {
  return name.replace(/(\.\w+)?$/, ' (small copy).jpg');
}

/** Goes by Storage's message, because its status is 400 both for a missing file and for a denied read. */
export function isMissingFile(message: string): boolean {
  return /object not found/i.test(message);
}

export function formatSize(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

export function findSizeProblem(name: string, bytes: number): string | null {
  if (bytes === 0) return `"${name}" is empty.`;
  if (bytes <= MAX_FILE_BYTES) return null;
  return `"${name}" is too large. A file can be at most ${MAX_FILE_BYTES / 2 ** 20} MB.`;
}
