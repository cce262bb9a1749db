import { toBase64 } from '@exodus/bytes/base64.js';
import type { CallInput } from '#shared/contract.ts';
import { InvalidError } from '#shared/platform/errors.ts';
import {
  cannotShowMessage,
  findSizeProblem,
  isMeantAsPhoto,
  PICTURE_TYPES,
} from '#shared/platform/files/attachment.ts';

/** In pixels. Enough to read a serial plate, at about a tenth of a camera's file size. */
const LONGEST_SIDE = 2048;
export const JPEG_QUALITY = 0.85;

/** Large enough to show a fault, and small enough to upload in seconds on a weak signal. */
const SMALL_COPY = { longestSide: 640, quality: 0.6 };
/** A photo smaller than this needs no small copy. */
const SMALL_BYTES = 100_000;

/** Converts a photo to a format that the app can show, or refuses it. Other files are left unchanged. */
export async function prepareFile(
  picked: File,
  mustBePhoto: boolean,
): Promise<Omit<CallInput<'files.attach'>, 'draft_id'>> {
  const problem = findSizeProblem(picked.name, picked.size);
  if (problem !== null) throw new InvalidError(problem);

  const isPhoto = mustBePhoto || isMeantAsPhoto({ name: picked.name, media_type: picked.type });
  const file = isPhoto ? await asShowablePhoto(picked) : picked;
  const small =
    isPhoto && file.size > SMALL_BYTES
      ? await toJpeg(await createImageBitmap(file), SMALL_COPY.longestSide, SMALL_COPY.quality)
      : undefined;
  return {
    name: file.name,
    media_type: file.type,
    base64: toBase64(await file.bytes()),
    small_copy: small && toBase64(await small.bytes()),
  };
}

async function asShowablePhoto(file: File): Promise<File> {
  // Tries to decode it whatever its name says, because a phone's HEIC is often renamed to ".jpg".
  const picture = await createImageBitmap(file).catch(() => {
    throw new InvalidError(cannotShowMessage({ name: file.name, media_type: file.type }));
  });

  if (
    PICTURE_TYPES.includes(file.type) &&
    Math.max(picture.width, picture.height) <= LONGEST_SIDE
  ) {
    picture.close();
    return file;
  }

  const jpeg = await toJpeg(picture, LONGEST_SIDE);
  const name = file.type === jpeg.type ? file.name : file.name.replace(/(\.\w+)?$/, '.jpg');
  return new File([jpeg], name, { type: jpeg.type });
}

export function toJpeg(
  picture: ImageBitmap,
  longestSide: number,
  quality = JPEG_QUALITY,
): Promise<Blob> {
  return redraw(picture, longestSide, { type: 'image/jpeg', quality });
}

/** Draws the picture on white, no larger than `longestSide`, and then closes it. */
export function redraw(
  picture: ImageBitmap,
  longestSide: number,
  encoding: ImageEncodeOptions,
): Promise<Blob> {
  const scale = Math.min(1, longestSide / Math.max(picture.width, picture.height));
  const [width = 1, height = 1] = [picture.width, picture.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const context = new OffscreenCanvas(width, height).getContext('2d');
  if (context === null) throw new Error('The picture could not be drawn.');

  // JPEG has no transparency, and would show it as black.
  context.fillStyle = '#ffffff';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, width, height);
  picture.close();
  // Frees the canvas at once. Otherwise a report's photos would pile up in memory.
  return context.canvas.convertToBlob(encoding).finally(() => (context.canvas.width = 0));
}
