// Unpacks the parts of a workbook that hold its cells, within the limits.
import { constants, inflateRawSync } from 'node:zlib';
import { strFromU8, Unzip, unzipSync, type UnzipDecoder } from 'fflate';
import { MAX_ROWS_READ, tooManyRows } from '#shared/office/import/sheet.ts';
import { AppError, InvalidError } from '#shared/platform/errors.ts';

const MAX_UNPACKED_BYTES = 200 * 2 ** 20;

/** Pictures, charts, comments and pivot tables stay packed. */
const CELL_PARTS =
  /^xl\/(workbook\.xml|_rels\/workbook\.xml\.rels|styles\.xml|sharedStrings\.xml|worksheets\/[^/]+\.xml)$/;

/** By path, each part's XML. */
export type Parts = Record<string, string>;

export function unpackParts(bytes: Buffer): Parts {
  checkDeclaredSize(bytes);
  checkTrueSize(bytes);
  const files = unzipSync(bytes, { filter: ({ name }) => CELL_PARTS.test(name) });
  if (!('xl/workbook.xml' in files)) throw new Error('It holds no workbook.');

  const parts = Object.entries(files).map(([path, content]) => [path, strFromU8(content)] as const);
  for (const [, xml] of parts) checkRowCount(xml);
  return Object.fromEntries(parts);
}

function tooLarge(): AppError {
  const limit = MAX_UNPACKED_BYTES / 2 ** 20;
  return new InvalidError(`That workbook unpacks to more than ${limit} MB. Split it.`);
}

function checkDeclaredSize(bytes: Buffer): void {
  let size = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  if (size > MAX_UNPACKED_BYTES) throw tooLarge();
}

/** A zip can lie about its size, and fflate would keep unpacking. zlib can be given a limit. */
function checkTrueSize(bytes: Buffer): void {
  let size = 0;
  class Measure implements UnzipDecoder {
    static compression = 8;
    readonly #chunks: Uint8Array[] = [];
    ondata = (): void => undefined;

    push(chunk: Uint8Array, isLast: boolean): void {
      this.#chunks.push(chunk);
      if (isLast) size += unpackedSize(Buffer.concat(this.#chunks));
      if (size > MAX_UNPACKED_BYTES) throw tooLarge();
    }
  }

  const archive = new Unzip((file) => {
    file.ondata = () => undefined;
    if (CELL_PARTS.test(file.name)) file.start();
  });
  archive.register(Measure);
  archive.push(bytes);
}

function unpackedSize(packed: Buffer): number {
  try {
    const options = { maxOutputLength: MAX_UNPACKED_BYTES, finishFlush: constants.Z_SYNC_FLUSH };
    return inflateRawSync(packed, options).length;
  } catch (error) {
    throw error instanceof RangeError ? tooLarge() : error;
  }
}

/** Runs before parsing. Rows that have formatting but no values do not count. */
function checkRowCount(xml: string): void {
  let count = 0;
  let isFilled = false;
  for (const [, closed] of xml.matchAll(/<\/(?:\w+:)?(row|v|is)>/g)) {
    if (closed === 'row' && isFilled) count += 1;
    isFilled = closed !== 'row';
    if (count > MAX_ROWS_READ) throw tooManyRows();
  }
}
