import ExcelJS from 'exceljs';

const [NARROWEST_COLUMN, WIDEST_COLUMN] = [8, 50];

export interface WorkbookCell {
  value: string | number | Date | null;
  /** As Excel spells it, such as "0.00". */
  format?: string;
  isBold?: boolean;
}

/** Each sheet's first row is its heading, and stays in view. */
export async function writeWorkbook(sheets: Record<string, WorkbookCell[][]>): Promise<Buffer> {
  const workbook = new ExcelJS.Workbook();
  for (const [name, rows] of Object.entries(sheets)) {
    const sheet = workbook.addWorksheet(name, { views: [{ state: 'frozen', ySplit: 1 }] });
    rows.forEach((cells, rowIndex) =>
      cells.forEach(({ value, format, isBold = rowIndex === 0 }, index) => {
        const cell = sheet.getCell(rowIndex + 1, index + 1);
        cell.value = value;
        if (format) cell.numFmt = format;
        if (isBold) cell.font = { name: 'Calibri', size: 11, bold: true };

        const column = sheet.getColumn(index + 1);
        const needed = value instanceof Date ? 14 : String(value ?? '').length + 3;
        column.width = Math.min(Math.max(column.width ?? NARROWEST_COLUMN, needed), WIDEST_COLUMN);
      }),
    );
  }
  return Buffer.from(await workbook.xlsx.writeBuffer());
}
