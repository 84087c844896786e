// The rows at the top of a table: titles, the header, and the second header that surveys and reports put under it.
import { foldName } from '../columns.ts';
import { type ColumnProfile, countWords, isMissing, profileColumn } from '../profile.ts';
import { type Column, isBlank } from '../table.ts';
import { commonest } from './delimiter.ts';

type Rows = readonly string[][];

export interface Heading {
  /** By position. Names may be blank or repeated. None, if the table has no header. */
  columns: Column[];
  /** How many rows come before the data. */
  height: number;
  notes: string[];
}

const MOST_TITLE_ROWS = 20;
const SAMPLE_ROWS = 2000;
const COMMON_NAME =
  /^(?:id|key|name|text|texts|body|title|subject|summary|description|content|message|comments?|review|feedback|answer|response|question|sentence|label|category|date|created|timestamp|status|rating|score)$/;
/** SurveyMonkey's second header says only this under a question that has one column. */
const PLAIN_ANSWER = /^(?:open-ended )?response$|^(?:réponse(?: ouverte)?|antwort|respuesta(?: abierta)?)$/i;
const OTHER_OPTION = /^(?:other|autre|sonstiges|otro)\b/i;
const QUALTRICS_CODE = /^(?:[QV]\d+(?:[._#]\w+)*|StartDate|EndDate|ResponseId)$/;

const filledCount = (cells: readonly string[]): number => cells.filter((cell) => !isBlank(cell)).length;

function profilesOf(rows: Rows): ColumnProfile[] {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const width = sample.reduce((most, cells) => Math.max(most, cells.length), 0);
  return Array.from({ length: width }, (_, column) => profileColumn(sample.map((cells) => cells[column] ?? '')));
}

/** Above zero if the cells read as the names of these columns, below if as one more row of them. */
function headerEvidence(cells: readonly string[], profiles: readonly ColumnProfile[], below: Rows): number {
  // pandas names the columns of a bare table 0, 1, 2.
  if (cells.length > 1 && cells.every((cell, index) => cell === String(index))) return 1;
  // A form's prompts read as sentences too, so however many there are, they cannot outvote one sure name.
  let hasSentence = false;
  const votes = cells.map((cell, column) => {
    const profile = profiles[column];
    if (isMissing(cell) || !profile || profile.kind === 'empty') return 0;
    if (profile.kind === 'category' && profile.fits(cell)) return -1;
    if (COMMON_NAME.test(foldName(cell))) return 3;
    if (profile.kind === 'category') return 0.5;
    // A year or a month above numbers may well be a name.
    if (profile.kind === 'number' && /^(?:19|20)\d\d$/.test(cell)) return 0;
    if (profile.kind !== 'text') return profile.fits(cell) ? -2 : 2;
    // A survey's column is named by its question.
    const asks = (text = ''): boolean => /[?:？]\s*$/.test(text);
    if (asks(cell) && below.filter((row) => asks(row[column])).length * 5 < below.length) return 1;
    // Alone in its row, a phrase as long as those below it is one of them, unless it has a column's kind of word.
    const words = foldName(cell).split(' ');
    const isPhrase =
      cell.includes(' ') && 2 * words.length >= profile.meanWords && !words.some((word) => COMMON_NAME.test(word));
    if (!((cells.length === 1 && isPhrase) || countWords(cell) > 3 || /[.!?。]$/.test(cell))) return 0.5;
    const isSureElsewhere = hasSentence && profiles.some(({ kind }) => kind === 'date' || kind === 'number');
    hasSentence = true;
    return isSureElsewhere ? 0 : -1;
  });
  return votes.reduce((sum: number, vote) => sum + vote, 0);
}

/** How many rows at the top are a title: emptier than the table, with a fuller row below that heads it. */
function countTitleRows(rows: Rows): number {
  const usual = commonest(rows.slice(-200).map(filledCount)) ?? 0;
  const start = Math.min(MOST_TITLE_ROWS, rows.length >> 1);
  const profiles = profilesOf(rows.slice(start, start + SAMPLE_ROWS));
  const namesTypedColumns = (cells: readonly string[] = []): boolean => {
    const typed = [...profiles.keys()].filter((column) => ['date', 'number', 'id'].includes(profiles[column].kind));
    return (
      typed.length > 0 &&
      typed.every((column) => /\p{L}/u.test(cells[column] ?? '') && !profiles[column].fits(cells[column]))
    );
  };
  let fullest = 0;
  for (const [index, cells] of rows.slice(0, MOST_TITLE_ROWS).entries()) {
    const filled = filledCount(cells);
    const isSparse = filled < usual && (filled <= 2 || filled * 2 < usual);
    const namesMost = cells.length > 1 && filled === cells.length - 1 && isBlank(cells[0]) && usual === cells.length;
    const namesGroups = filled < filledCount(rows[index + 1] ?? []) && namesTypedColumns(rows[index + 1]);
    if ((isSparse && !namesMost) || (namesGroups && !namesTypedColumns(cells))) fullest = Math.max(fullest, filled);
    else return filled > fullest && headerEvidence(cells, profiles, rows) > 0 ? index : 0;
  }
  return 0;
}

/** A name written once stands for the blank cells after it. */
function spreadRight(cells: readonly string[], width: number): string[] {
  let last = '';
  return Array.from({ length: width }, (_, column) => {
    last = cells[column]?.trim() || last;
    return last;
  });
}

/** Questions above, their parts below, and nothing below the respondent's id. */
function hasQuestionParts([upper, lower, ...body]: Rows): boolean {
  if (!lower || filledCount(upper) < 2 || isBlank(upper[0]) || !(isBlank(lower[0]) || lower[0] === upper[0]))
    return false;
  const spans = lower.some((cell, column) => !isBlank(cell) && isBlank(upper[column]));
  const isKeyed = body.every((cells) => !isBlank(cells[0]));
  return (
    lower.some((cell) => PLAIN_ANSWER.test(cell.trim())) || (isKeyed && (spans || /^respondent ?id$/i.test(upper[0])))
  );
}

function questionColumns([upper, lower, ...body]: Rows): Column[] {
  const questions = spreadRight(upper, Math.max(upper.length, lower.length));
  // A ticked box holds its option's name, or in a numeric export, its number.
  const isTickBox = (column: number, place: number): boolean =>
    body.every((cells) => ['', lower[column]?.trim(), String(place + 1)].includes(cells[column]?.trim() ?? ''));
  return questions.map((question, column) => {
    const part = lower[column]?.trim() ?? '';
    if (part === '' || part === question || PLAIN_ANSWER.test(part))
      return { name: part === '' && isBlank(upper[column]) ? '' : question };
    const siblings = [...questions.keys()].filter((other) => questions[other] === question);
    const isOption =
      siblings.length > 1 &&
      siblings.every((other, place) => isTickBox(other, place) || OTHER_OPTION.test(lower[other] ?? ''));
    return { name: `${question} - ${part}`, ...(isOption && { list: question, option: part }) };
  });
}

/** Qualtrics heads columns with codes. The questions' wording follows, and in newer exports a row of import ids. */
function countWordingRows([header, second, third, ...body]: Rows): number {
  const isImportIds = (cells: readonly string[] | undefined): boolean => /^\{["']ImportId["']/.test(cells?.[0] ?? '');
  if (isImportIds(second) || isImportIds(third)) return isImportIds(second) ? 1 : 2;
  if (!second || !header.some((name) => QUALTRICS_CODE.test(name))) return 0;
  if (second.some((cell) => /^(?:start ?date|response ?id)$/i.test(cell))) return 1;
  const below = third ? [third, ...body] : [];
  const profiles = profilesOf(below);
  const fitsTyped = profiles.some(({ kind, fits }, column) => kind !== 'text' && fits(second[column] ?? ''));
  const isWorded = second.every((cell, column) => countWords(cell) > 2 || !/^Q/.test(header[column] ?? ''));
  return Number(isWorded && !fitsTyped && headerEvidence(second, profiles, below) > 1);
}

/** Units under the header, as in "(kg)". */
function isUnitsRow([cells = [], ...body]: Rows): boolean {
  const isUnit = (cell: string): boolean => /^(?:[([].{0,12}[)\]]|[^\d\s]{1,6})$/.test(cell);
  const profiles = profilesOf(body);
  const filled = [...cells.keys()].filter((column) => !isMissing(cells[column]));
  return (
    filled.length > 0 &&
    profiles.length > 1 &&
    filled.every((column) => profiles[column]?.kind === 'number' && isUnit(cells[column]))
  );
}

/** Where names repeat under a row of group names, the group tells them apart. */
function namesUnder(groups: readonly string[] | undefined, header: readonly string[]): string[] {
  const above = groups && filledCount(groups) > 1 ? spreadRight(groups, header.length) : [];
  const repeats = (name: string): boolean => header.indexOf(name) !== header.lastIndexOf(name);
  return header.map((name, column) =>
    above[column] && !isBlank(name) && repeats(name) ? `${above[column]} - ${name}` : name,
  );
}

export function readHeading(all: Rows): Heading {
  const titles = hasQuestionParts(all.slice(0, SAMPLE_ROWS)) ? 0 : countTitleRows(all);
  const notes =
    titles > 0 ? [`Skipped ${titles === 1 ? 'a title row' : `${titles} title rows`} above the header.`] : [];
  const rows = all.slice(titles, titles + SAMPLE_ROWS);
  const [header, ...below] = rows;
  const heading = (columns: Column[], height: number, note?: string): Heading => ({
    columns,
    height: titles + height,
    notes: note ? [...notes, note] : notes,
  });

  if (hasQuestionParts(rows))
    return heading(questionColumns(all.slice(titles)), 2, 'The header has two rows, which were joined into names.');
  const names = namesUnder(all[titles - 1], header);
  const wordingRows = countWordingRows(rows);
  if (wordingRows > 0) {
    const wordings = below[0][0].startsWith('{') ? [] : below[0].map((cell) => cell.replace(/\s+/g, ' ').trim());
    const columns = names.map((name, column) => ({
      name,
      ...(wordings[column]?.replaceAll(' ', '').toLowerCase() !== name.toLowerCase() && { wording: wordings[column] }),
    }));
    return heading(
      columns,
      1 + wordingRows,
      "The rows below the header describe it. A question's wording names its column too.",
    );
  }
  // With no rows to compare it with, a line is a header unless it reads as a sentence.
  const isHeader =
    below.length > 0 ? headerEvidence(header, profilesOf(below), below) >= 0 : !/[.!]$/.test(header.join(''));
  if (!isHeader)
    return heading([], 0, 'The first row reads as data, not as a header, so the columns are named by position.');
  const columns = names.map((name) => ({ name }));
  return isUnitsRow(below) ? heading(columns, 2, 'Skipped a row of units below the header.') : heading(columns, 1);
}
