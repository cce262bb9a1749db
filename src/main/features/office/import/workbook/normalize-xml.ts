// XLSX allows several spellings of one thing. This rewrites those that exceljs misreads or fails on.
import type { Parts } from './parts.ts';

export function respell(parts: Parts): Parts {
  const sheetPaths = Object.keys(parts).filter((path) => path.startsWith('xl/worksheets/'));
  const sheetFiles = sheetPaths.map((path) => path.slice('xl/worksheets/'.length));
  // exceljs finds a sheet only if its file is named like this.
  const renamed = (path: string): string =>
    path.replace(
      /(?<=worksheets\/)[^/"]+\.xml/g,
      (file) => `sheet${sheetFiles.indexOf(file) + 1}.xml`,
    );

  return Object.fromEntries(
    Object.entries(parts).map(([path, original]) => {
      // Programs built on Microsoft's SDK write <x:row> for <row>.
      const xml = original.replace(/<(\/?)(?:x|s|ss|main|ns0):/g, '<$1');
      if (sheetPaths.includes(path)) return [renamed(path), respellCells(xml)];
      if (path === 'xl/styles.xml') return [path, respellFormats(xml)];
      if (path === 'xl/workbook.xml') return [path, respellWorkbook(xml)];
      return [path, path.endsWith('.rels') ? renamed(xml) : xml];
    }),
  );
}

function respellWorkbook(xml: string): string {
  return xml
    .replace('date1904="true"', 'date1904="1"')
    .replace(/<definedNames>.*<\/definedNames>/s, '');
}

/** exceljs drops the backslash in `\S\-000`, which turns the S into seconds. Quotes mean the same, and survive. */
function respellFormats(xml: string): string {
  return xml.replace(/formatCode="[^"]*"/g, (code) =>
    code.replace(/&quot;.*?&quot;|\\([^&"])/g, (whole, literal?: string) =>
      literal === undefined ? whole : `&quot;${literal}&quot;`,
    ),
  );
}

function respellCells(xml: string): string {
  return (
    xml
      // exceljs would read the date 2027-03-04 as the number 2027.
      .replace(/(<c [^<>]*\bt=)"d"/g, '$1"str"')
      // exceljs reads a formula's text as a date if the cell has a date format, and reads "" as no result.
      .replace(/(<c [^<>]*\bt="(?:str|e)"[^<>]*>)\s*<f\b[^<>]*(?:\/>|>[^<]*<\/f>)/g, '$1')
  );
}
