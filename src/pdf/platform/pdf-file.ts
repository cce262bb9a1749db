// A PDF that is being written. Pictures and pages are released from memory once they are in the file.
import PDFDocument, {
  type PdfImage,
  type PdfPage,
  type PdfStream,
} from 'pdfmake/src/PDFDocument.js';
import { FONT, FONTS } from './font.ts';

/** JPEGs or PNGs, by the names that the content gives them. Each is emptied when it has been written. */
export type Images = Partial<Record<string, Uint8Array<ArrayBuffer>>>;

/** Where "Page 1 of 9" ends, and how it looks. */
export interface PageNumbers {
  right: number;
  top: number;
  fontSize: number;
  color: string;
}

export class PdfFile extends PDFDocument {
  private readonly unwritten: Images;
  private readonly written = new Map<string, PdfImage>();
  private readonly chunks: BlobPart[] = [];
  private readonly numbered: { page: PdfPage; numberStream: PdfStream }[] = [];

  constructor(title: string, images: Images) {
    const info = { Title: title, Creator: 'Field Service Portal' };
    super(FONTS, {}, {}, {}, { autoFirstPage: false, font: null, lang: 'en-US', info });
    this.unwritten = images;
    this.on('data', (chunk) => this.chunks.push(chunk));
    // The count of pages is known only at the end, so each page's number has a stream that stays open.
    this.on('pageAdded', () => {
      const [page, numberStream] = [this.page, this.ref({})];
      page.dictionary.data.Contents = [page.content, numberStream];
      this.numbered.push({ page, numberStream });
    });
  }

  /** A name that is not among the images is a data URL. */
  override provideImage(name: string): PdfImage {
    const known = this.written.get(name);
    if (known) return known;
    const bytes = this.unwritten[name];
    const image = this.openImage(bytes ?? name);
    image.embed(this);
    bytes?.buffer.transfer(0);
    this.written.set(name, image);
    return image;
  }

  /** Moves what has been written into a Blob, and lets the screen be drawn meanwhile. */
  async storeWritten(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
    this.chunks.push(new Blob(this.chunks.splice(0)));
  }

  finish(numbers: PageNumbers | undefined): Promise<Blob> {
    this.flushPages();
    if (numbers) this.font(FONTS[FONT].normal).fontSize(numbers.fontSize);
    for (const [index, { page, numberStream }] of this.numbered.entries()) {
      this.page = Object.assign(page, { content: numberStream });
      const words = `Page ${index + 1} of ${this.numbered.length}`;
      if (numbers) {
        const left = numbers.right - this.widthOfString(words);
        this.fillColor(numbers.color).text(words, left, numbers.top, { lineBreak: false });
      }
      // An empty stream is not valid page content, so write a space.
      numberStream.end(' ');
    }
    return new Promise((resolve, reject) => {
      this.on('end', () => resolve(new Blob(this.chunks, { type: 'application/pdf' })));
      this.on('error', reject);
      this.end();
    });
  }
}
