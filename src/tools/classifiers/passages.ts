import type { Passage } from '../../nlp/classify/features.ts';
import { cleanTexts } from '../../text/clean.ts';
import { type LanguageProfile, profileLanguages } from '../../text/language.ts';
import type { Selection } from '../shared/selection.ts';

export interface Passages {
  /** Undefined for a blank row. */
  passages: (Passage | undefined)[];
  languages: LanguageProfile;
}

/**
 * Any text can have a label, even "n/a" or a bare stack trace, so only blank rows are set aside: where cleaning leaves
 * nothing, the text is read as written. The classic method cleans nothing.
 */
export async function readPassages(selection: Selection, isClassic: boolean): Promise<Passages> {
  const raw = selection.texts();
  const cleaned = (keepCode: boolean): string[] =>
    isClassic ? raw : selection.texts((cells) => cleanTexts(cells, { keepCode }));
  const [wordings, proses] = [cleaned(true), cleaned(false)];
  const passages = raw.map((text, row) => {
    const wording = wordings[row] || text;
    return text === '' ? undefined : { wording, prose: proses[row] || wording };
  });
  return { passages, languages: await profileLanguages(passages.flatMap((passage) => passage?.prose ?? [])) };
}
