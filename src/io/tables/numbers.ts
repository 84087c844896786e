const DECORATION = /^[$€£¥₹]\s?|(?<=^[+-])[$€£¥₹]|\s?[$€£¥₹%]$/g;
const WITH_POINT = /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3})(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const WITH_COMMA = /^[+-]?(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?(?:e[+-]?\d+)?$/i;

/** Drops currency and percent signs and the spaces or apostrophes between thousands; (5) is an accountant's -5. */
function bare(cell: string): string {
  if (cell.length > 40) return '';
  return cell
    .normalize('NFKC')
    .trim()
    .replace(/^\((.+)\)$/, '-$1')
    .replace('−', '-')
    .replace(DECORATION, '')
    .replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, '');
}

export const looksNumeric = (cell: string): boolean => WITH_POINT.test(bare(cell)) || WITH_COMMA.test(bare(cell));

export function parseNumber(cell: string, decimalMark: '.' | ','): number | undefined {
  const text = bare(cell);
  const [withPoint, withComma] = [WITH_POINT.test(text), WITH_COMMA.test(text)];
  if (withComma && (decimalMark === ',' || !withPoint)) return Number(text.replaceAll('.', '').replace(',', '.'));
  return withPoint ? Number(text.replaceAll(',', '')) : undefined;
}

export interface NumberColumn {
  values: (number | undefined)[];
  /** A cell such as 1,234 that nothing else in the table explains. Its comma was read as a thousands mark. */
  doubtful?: string;
}

/** The mark that cells which can be read only one way favour, if there are any. */
function evidentMark(cells: readonly string[]): '.' | ',' | undefined {
  const marked = cells.map(bare).filter((text) => /[.,]/.test(text));
  const pointOnly = marked.filter((text) => WITH_POINT.test(text) && !WITH_COMMA.test(text)).length;
  const commaOnly = marked.filter((text) => WITH_COMMA.test(text) && !WITH_POINT.test(text)).length;
  if (pointOnly + commaOnly === 0) return undefined;
  return commaOnly > pointOnly ? ',' : '.';
}

/** "1.234" depends on its company: the rest of its column decides, or else the table's other cells. */
export function parseNumbers(cells: readonly string[], otherCells: () => readonly string[] = () => []): NumberColumn {
  const own = evidentMark(cells);
  const ambiguous = own ? undefined : cells.map(bare).find((text) => /[.,]/.test(text) && WITH_POINT.test(text));
  const mark = ambiguous ? evidentMark(otherCells()) : own;
  return { values: cells.map((cell) => parseNumber(cell, mark ?? '.')), doubtful: mark ? undefined : ambiguous };
}
