import { crc32, deflateSync } from 'node:zlib';
import type { Picture } from '#shared/inspection/forms/signature-ink.ts';

export type Stroke = [x: number, y: number][];

/** A white pad with these strokes on it, three pixels wide. */
export function padWith(strokes: Stroke[], width = 500, height = 200) {
  const data = new Uint8Array(width * height * 4).fill(255);
  const dab = (x: number, y: number) => {
    for (let row = Math.round(y) - 1; row <= Math.round(y) + 1; row++) {
      const at = (row * width + Math.round(x) - 1) * 4;
      for (const pixel of [0, 4, 8]) data.fill(0, at + pixel, at + pixel + 3);
    }
  };
  for (const stroke of strokes) {
    for (const [index, [x, y]] of stroke.entries()) {
      const [fromX, fromY] = stroke[index - 1] ?? [x, y];
      for (let step = 0; step <= width; step++)
        dab(fromX + ((x - fromX) * step) / width, fromY + ((y - fromY) * step) / width);
    }
  }
  return { width, height, data } satisfies Picture;
}

/** In base64. `padding` is bytes of comment, for a file of a given size. */
export function toPng({ width, height, data }: ReturnType<typeof padWith>, padding = 0) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const rows = Array.from({ length: height }, (_, row) => [
    Buffer.of(0),
    data.subarray(row * width * 4, (row + 1) * width * 4),
  ]);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('tEXt', Buffer.from(`Comment\0${' '.repeat(padding)}`)),
    chunk('IDAT', deflateSync(Buffer.concat(rows.flat()))),
    chunk('IEND', Buffer.alloc(0)),
  ]).toString('base64');
}

function chunk(name: string, content: Buffer) {
  const named = Buffer.concat([Buffer.from(name), content]);
  const whole = Buffer.concat([Buffer.alloc(4), named, Buffer.alloc(4)]);
  whole.writeUInt32BE(content.length, 0);
  whole.writeUInt32BE(crc32(named), whole.length - 4);
  return whole;
}
