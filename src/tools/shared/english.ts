import { UserError } from '../../io/errors.ts';
import { ENGLISH, languageName, loadLanguageDetector, profileLanguages } from '../../text/language.ts';

/**
 * Guards a model that knows only English. Texts that are mostly in another language are refused. Otherwise this
 * marks the ones that are clearly not English, for the tool to skip and count as `not_english`.
 */
export async function findForeignTexts(tool: string, texts: readonly string[]): Promise<boolean[]> {
  const { main } = await profileLanguages(texts.filter(Boolean));
  if (main !== ENGLISH) {
    throw new UserError(
      `${tool} knows only English, and this text is ${texts.length > 1 ? 'mostly ' : ''}${languageName(main)}. ` +
        'Translate it, or select the English rows with where.',
    );
  }
  const detect = await loadLanguageDetector();
  return texts.map((text) => (detect(text) ?? ENGLISH) !== ENGLISH);
}
