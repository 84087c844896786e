export type DecimalMark = '.' | ',';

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

export function parseNumber(cell: string, decimalMark: DecimalMark): number | undefined {
  const text = bare(cell);
  const [withPoint, withComma] = [WITH_POINT.test(text), WITH_COMMA.test(text)];
  if (withComma && (decimalMark === ',' || !withPoint)) return Number(text.replaceAll('.', '').replace(',', '.'));
  return withPoint ? Number(text.replaceAll(',', '')) : undefined;
}

/** A point of a scale with its label: "5 - Very satisfied", "Agree (4)", "3 stars" or "4 out of 5". */
const SCALE_POINT =
  /^(-?\d{1,2}) ?[-–—=:.)(] ?\p{L}[^\d]{0,60}$|^(\d{1,2}(?:\.\d)?)(?: stars?| ?(?:\/|out of) ?(?:5|10)(?: stars)?)$|^\p{L}[^\d]{0,60}(?: \((\d{1,2})\)| ?[-–=] ?(\d{1,2}))$/iu;

export function scalePoint(cell: string): number | undefined {
  const [match, ...digits] = SCALE_POINT.exec(cell.trim()) ?? [];
  return match ? Number(digits.find(Boolean)) : undefined;
}

/** A time of day or a duration, in hours. */
export function parseHours(cell: string): number | undefined {
  const [, hours, minutes, seconds = 0, half] =
    /^(\d+):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))? ?(?:([ap])m)?$/i.exec(cell.trim()) ?? [];
  if (!hours) return undefined;
  return (half ? (+hours % 12) + (/p/i.test(half) ? 12 : 0) : +hours) + +minutes / 60 + +seconds / 3600;
}

/** 1,234 and 1.234 each have two values. */
export const isAmbiguousNumber = (cell: string): boolean =>
  /\d[.,]\d{3}(?!\d)/.test(cell) && /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(bare(cell));

/** The mark that the cells which can be read only one way favour, if there are any. */
export function markShownBy(cells: readonly string[]): DecimalMark | undefined {
  const marked = cells.map(bare).filter((text) => /[.,]/.test(text));
  const pointOnly = marked.filter((text) => WITH_POINT.test(text) && !WITH_COMMA.test(text)).length;
  const commaOnly = marked.filter((text) => WITH_COMMA.test(text) && !WITH_POINT.test(text)).length;
  if (pointOnly + commaOnly === 0) return undefined;
  return commaOnly > pointOnly ? ',' : '.';
}

/** Beside 900, 1.200 groups thousands: a program that writes 1.200 for 1.2 would write 900.000. */
export function markSuggestedBy(cells: readonly string[]): DecimalMark | undefined {
  const texts = cells.map(bare);
  const padded = texts.find((text) => /[.,]\d\d0$/.test(text) && isAmbiguousNumber(text));
  if (!padded || !texts.some((text) => /^[+-]?[1-9]\d{0,2}$/.test(text))) return undefined;
  return padded.includes('.') ? ',' : '.';
}
