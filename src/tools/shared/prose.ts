import { DEFAULT_ENCODER, MULTILINGUAL_ENCODER } from '../../encoder/catalog.ts';
import { cleanTexts } from '../../text/clean.ts';
import { ENGLISH, type LanguageProfile, languageName, profileLanguages } from '../../text/language.ts';
import { isNonAnswer } from '../../text/non-answers.ts';
import { Tally } from '../../text/tally.ts';
import type { Selection } from './selection.ts';

export interface Prose {
  /** Each row's cleaned text; empty for a row that was set aside. */
  texts: string[];
  skipped: Record<string, number>;
  languages: LanguageProfile;
}

export interface ProseOptions {
  keepCode?: boolean;
  keepNonAnswers?: boolean;
}

/** The selected rows' text, ready for a model, and a count of the rows that have none. */
export async function readProse(
  selection: Selection,
  { keepCode = false, keepNonAnswers = false }: ProseOptions = {},
): Promise<Prose> {
  const raw = selection.texts();
  const texts = selection.texts((cells) =>
    cleanTexts(cells, { keepCode }).map((text) => (!keepNonAnswers && isNonAnswer(text) ? '' : text)),
  );
  const skipped = new Tally<string>();
  for (const [row, text] of texts.entries()) {
    if (text !== '') continue;
    if (raw[row] === '') skipped.add('blank');
    else skipped.add(raw[row].split('\n').every(isNonAnswer) ? 'non_answer' : 'only_code_links_or_quotes');
  }
  return {
    texts,
    skipped: Object.fromEntries([...skipped].sort()),
    languages: await profileLanguages(texts.filter(Boolean)),
  };
}

/** The encoder that was asked for, or else the one for the text's language. */
export function chooseEncoder(selection: Selection, { main }: LanguageProfile, named: string | undefined): string {
  if (named || main === ENGLISH) return named ?? DEFAULT_ENCODER;
  selection.note(`The text is mostly not English (${languageName(main)} leads), so the multilingual encoder was used.`);
  return MULTILINGUAL_ENCODER;
}
