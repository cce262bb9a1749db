// pdfmake's `createPdf` holds the layout of every page until the last is drawn, about 1 MB a page.
// This lays out and draws one part at a time, so a long paper takes little more memory than a short one.
import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import LayoutBuilder from 'pdfmake/src/LayoutBuilder.js';
import Renderer from 'pdfmake/src/Renderer.js';
import { PdfFile, type Images, type PageNumbers } from './pdf-file.ts';

const LETTER = { width: 612, height: 792, orientation: 'portrait' } as const;

export interface Sheets extends Pick<
  TDocumentDefinitions,
  'styles' | 'defaultStyle' | 'pageBreakBefore'
> {
  title: string;
  margins: Record<'left' | 'top' | 'right' | 'bottom', number>;
  header?: () => Content;
  footer?: () => Content;
  pageNumbers?: PageNumbers;
  /** Each part starts a page. */
  parts: Content[][];
}

export async function render(sheets: Sheets, images: Images = {}): Promise<Blob> {
  const { title, margins, styles = {}, defaultStyle, header, footer, pageBreakBefore } = sheets;
  const file = new PdfFile(title, images);
  for (const part of sheets.parts) {
    const pages = new LayoutBuilder(LETTER, margins).layoutDocument(
      copyOf(part),
      file,
      styles,
      defaultStyle,
      undefined,
      header,
      footer,
      undefined,
      pageBreakBefore,
    );
    new Renderer(file).renderPages(pages);
    await file.storeWritten();
  }
  return file.finish(sheets.pageNumbers);
}

/** pdfmake writes its layout into the content, so it gets a copy that can be freed afterward. Functions are shared. */
function copyOf<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key, copyOf(part)]),
  ) as Value;
}
