import { toBase64 } from '@exodus/bytes/base64.js';
import { AppError } from '../../../shared/errors.ts';
import {
  cannotShowMessage,
  findSizeProblem,
  isMeantAsPhoto,
  PICTURE_TYPES,
} from '../../../shared/files/attachment.ts';

/** Enough to read a serial plate, at about a tenth of what a camera makes. */
const LONGEST_SIDE = 2048;
export const JPEG_QUALITY = 0.85;

/** A photo becomes one that can be shown, or is refused. Any other file keeps its bytes. */
export async function prepareFile(
  picked: File,
  mustBePhoto: boolean,
): Promise<{ name: string; media_type: string; base64: string }> {
  const problem = findSizeProblem(picked.name, picked.size);
  if (problem !== null) throw new AppError('invalid', problem);

  const isPhoto = mustBePhoto || isMeantAsPhoto({ name: picked.name, media_type: picked.type });
  const file = isPhoto ? await asShowablePhoto(picked) : picked;
  return { name: file.name, media_type: file.type, base64: toBase64(await file.bytes()) };
}

async function asShowablePhoto(file: File): Promise<File> {
  // Decoded whatever its name says: a phone's HEIC is often sent on as ".jpg".
  const picture = await createImageBitmap(file).catch(() => {
    throw new AppError('invalid', cannotShowMessage({ name: file.name, media_type: file.type }));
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

/** No larger than `longestSide`. It closes the picture. */
export function toJpeg(picture: ImageBitmap, longestSide: number): Promise<Blob> {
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
  return context.canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY });
}
