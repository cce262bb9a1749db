const [START, END] = [0xffd8, 0xffd9];
const BASELINE_FRAME = 0xffc0;
/** What a canvas writes before the frame: JFIF, a color profile and the quantization tables. */
const PLAIN_SEGMENTS = [0xffe0, 0xffe2, 0xffdb];
const COLOR_CHANNELS = 3;

/** Null unless it is a complete baseline color JPEG with no EXIF orientation. */
export function sizeOfPlainJpeg(bytes: Uint8Array): { width: number; height: number } | null {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const wordAt = (at: number): number =>
    at >= 0 && at + 2 <= bytes.length ? view.getUint16(at) : 0;
  if (wordAt(0) !== START || wordAt(bytes.length - 2) !== END) return null;

  let at = 2;
  while (PLAIN_SEGMENTS.includes(wordAt(at))) at += 2 + wordAt(at + 2);
  const [height, width] = [wordAt(at + 5), wordAt(at + 7)];
  const isPlain = wordAt(at) === BASELINE_FRAME && bytes[at + 9] === COLOR_CHANNELS;
  return isPlain && width > 0 && height > 0 ? { width, height } : null;
}
