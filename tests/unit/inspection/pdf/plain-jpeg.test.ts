import { expect, test } from 'vitest';
import { sizeOfPlainJpeg } from '#pdf/platform/plain-jpeg.ts';

const [START, JFIF, EXIF, END] = ['ffd8', 'ffe000040000', 'ffe100040000', 'ffd9'];
/** 640 by 480, in three channels. */
const FRAME = 'ffc000110801e0028003';
const sizeOf = (...parts: string[]) => sizeOfPlainJpeg(Buffer.from(parts.join(''), 'hex'));

test('only a whole, plain JPEG goes into a PDF without being drawn again', () => {
  expect(sizeOf(START, JFIF, FRAME, END)).toEqual({ width: 640, height: 480 });
  expect(sizeOf(START, EXIF, FRAME, END)).toBeNull();
  expect(sizeOf(START, JFIF, FRAME)).toBeNull();
  expect(sizeOf(START, 'ffe0ffff', END)).toBeNull();
  expect(sizeOf('')).toBeNull();
});
