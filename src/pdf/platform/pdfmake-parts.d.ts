// The classes behind pdfmake's `createPdf`, which come without types. Its version is pinned for their sake.

declare module 'pdfmake/src/PDFDocument.js' {
  export interface PdfStream {
    end(last: string): void;
  }

  export interface PdfPage {
    content: PdfStream;
    dictionary: { data: { Contents: PdfStream | PdfStream[] } };
  }

  export interface PdfImage {
    embed(document: PDFDocument): void;
  }

  export default class PDFDocument {
    constructor(
      fonts: Record<string, Record<'normal' | 'bold', Uint8Array>>,
      images: Record<string, Uint8Array>,
      patterns: object,
      attachments: object,
      options: { autoFirstPage: false; font: null; lang?: string; info: Record<string, string> },
    );
    on(event: 'data', listener: (chunk: Uint8Array<ArrayBuffer>) => void): this;
    on(event: 'end' | 'error' | 'pageAdded', listener: (error?: unknown) => void): this;
    end(): void;
    page: PdfPage;
    ref(data: object): PdfStream;
    flushPages(): void;
    font(file: Uint8Array): this;
    fontSize(size: number): this;
    fillColor(color: string): this;
    widthOfString(text: string): number;
    text(text: string, x: number, y: number, options: { lineBreak: false }): this;
    /** Takes a picture's bytes, or a data URL. */
    openImage(source: Uint8Array | string): PdfImage;
    provideImage(name: string): PdfImage;
  }
}

declare module 'pdfmake/src/LayoutBuilder.js' {
  import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
  import type PDFDocument from 'pdfmake/src/PDFDocument.js';

  export default class LayoutBuilder {
    constructor(
      pageSize: { width: number; height: number; orientation: 'portrait' },
      pageMargins: Record<'left' | 'top' | 'right' | 'bottom', number>,
    );
    /** Gives the pages. */
    layoutDocument(
      content: Content[],
      document: PDFDocument,
      styles: TDocumentDefinitions['styles'],
      defaultStyle: TDocumentDefinitions['defaultStyle'],
      background: undefined,
      header: (() => Content) | undefined,
      footer: (() => Content) | undefined,
      watermark: undefined,
      pageBreakBefore: TDocumentDefinitions['pageBreakBefore'],
    ): object[];
  }
}

declare module 'pdfmake/src/Renderer.js' {
  import type PDFDocument from 'pdfmake/src/PDFDocument.js';

  export default class Renderer {
    constructor(document: PDFDocument);
    renderPages(pages: object[]): void;
  }
}
