import { bytesOfTexts, Kept } from '../../io/kept.ts';
import type { Passage } from '../../nlp/classify/features.ts';
import { columnNamed } from '../../tables/columns.ts';
import { cellsOf } from '../../tables/table.ts';
import { cleanTexts } from '../../text/clean.ts';
import type { LanguageProfile } from '../../text/language.ts';
import { profileLanguages } from '../../text/language.ts';
import { isNonAnswer } from '../../text/non-answers.ts';
import { filledRows, type Rows, setAside } from './rows.ts';
import type { Selection } from './selection.ts';

const cleanColumns = new Kept<string[]>();
const nonAnswers = new Kept<boolean[]>();
const profiles = new Kept<LanguageProfile>();

export interface Prose {
  /** The cleaned text of each row that has some. */
  rows: Rows<string>;
  languages: LanguageProfile;
}

/** Cleans one of the selection's text columns. */
function cleanColumn({ table }: Selection, cells: string[], keepCode: boolean): string[] {
  const subject = columnNamed(table, 'subject');
  const subjects = subject < 0 ? [] : cellsOf(table, subject);
  const key = [keepCode, cells, subjects];
  return cleanColumns.get(key) ?? cleanColumns.set(key, cleanTexts(cells, { keepCode, subjects }), bytesOfTexts(cells));
}

export const areNonAnswers = (texts: readonly string[]): boolean[] =>
  nonAnswers.get(texts) ?? nonAnswers.set(texts, texts.map(isNonAnswer), bytesOfTexts(texts));

async function languagesOf(texts: readonly string[]): Promise<LanguageProfile> {
  return profiles.get(texts) ?? profiles.set(texts, await profileLanguages(texts), bytesOfTexts(texts));
}

/** The selected rows' text, ready for a model. A row that `mustKeep` is read as written if cleaning leaves nothing. */
export async function readProse(
  selection: Selection,
  { keepCode = false, keepNonAnswers = false, mustKeep = (_row: number): boolean => false } = {},
): Promise<Prose> {
  const cleaned = selection.texts((cells) => {
    const texts = cleanColumn(selection, cells, keepCode);
    return keepNonAnswers ? texts : areNonAnswers(texts).map((isFiller, row) => (isFiller ? '' : texts[row]));
  });
  const rows = filledRows(selection).keep(
    (raw, row) =>
      cleaned[row] ||
      (mustKeep(row) && raw) ||
      setAside(raw.split('\n').every(isNonAnswer) ? 'non_answer' : 'only_code_links_or_quotes'),
  );
  return { rows, languages: await languagesOf(rows.items) };
}

/**
 * Any text can have a label, even "n/a" or a bare stack trace, so only blank rows are set aside: where cleaning leaves
 * nothing, the text is read as written. The classic method cleans nothing.
 */
export async function readPassages(
  selection: Selection,
  isClassic: boolean,
): Promise<{ rows: Rows<Passage>; languages: LanguageProfile }> {
  const [wordings, proses] = [true, false].map((keepCode) =>
    isClassic ? [] : selection.texts((cells) => cleanColumn(selection, cells, keepCode)),
  );
  const rows = filledRows(selection).keep((raw, row) => ({
    wording: wordings[row] || raw,
    prose: proses[row] || wordings[row] || raw,
  }));
  return { rows, languages: await profileLanguages(rows.items.map(({ prose }) => prose)) };
}
