// How a sheet looks on screen and on paper.
import type { CellObject, Sheet as LibrarySheet } from 'write-excel-file/node';
import type { Row, Sheet } from './cells.ts';

export const FONT = { fontFamily: 'Arial', fontSize: 10 };
/** In points. */
const LINE_HEIGHT = 13;
const PADDING = 4;
const TALLEST_ROW = 400;
/** A line that wraps between words is not full. */
const WRAPPING_ALLOWANCE = 1.08;

function linesIn(cell: CellObject | null, widths: readonly number[], column: number): number {
  if (!cell?.wrap) return 1;
  const width = widths.slice(column, column + (cell.columnSpan ?? 1)).reduce((sum, each) => sum + each, 0);
  const lines = String(cell.value).split('\n');
  return lines.reduce((sum, { length }) => sum + Math.max(1, Math.ceil((WRAPPING_ALLOWANCE * length) / width)), 0);
}

/** Excel fits no row to a merged cell, and LibreOffice fits none here at all, so heights are estimated. */
function withHeight(row: Row, widths: readonly number[]): Row {
  if (row.length === 0 || row[0]?.height) return row;
  const lines = Math.max(...row.map((cell, column) => linesIn(cell, widths, column)));
  return [{ ...row[0], height: Math.min(TALLEST_ROW, LINE_HEIGHT * lines + PADDING) }, ...row.slice(1)];
}

export const laidOut = ({ name, widths, rows, frozen }: Sheet): LibrarySheet<Buffer> => ({
  sheet: name,
  data: rows.map((row) => withHeight(row, widths)),
  columns: widths.map((width) => ({ width })),
  stickyRowsCount: frozen?.rows,
  stickyColumnsCount: frozen?.columns,
  showGridLines: Boolean(frozen),
  orientation: 'landscape',
});

/** Prints each sheet one page wide, for which the library has no option. */
export const onePageWide = {
  files: {
    transform: {
      'xl/worksheets/sheet{id}.xml': {
        transform: (xml: string) =>
          xml
            .replace(/<worksheet[^>]*>/, '$&<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>')
            .replace('<pageSetup ', '$&fitToHeight="0" '),
      },
    },
  },
};
