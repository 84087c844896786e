// The rows that the sentiment models can read, and the models.
import { UserError } from '../../io/errors.ts';
import { countOf } from '../../io/markdown.ts';
import type { Readers, Utterance } from '../../nlp/sentiment/detect.ts';
import { KNOWN_LANGUAGES } from '../../nlp/sentiment/model.ts';
import { readWeights } from '../../nlp/weights.ts';
import { ENGLISH, languageName, loadLanguageDetector } from '../../text/language.ts';
import type { Prose } from './prose.ts';
import { type Rows, setAside } from './rows.ts';
import type { ToolContext } from './tool.ts';

/** A row that is too short to tell is taken to be in the file's main language. */
export async function keepKnownLanguages({ rows, languages }: Prose): Promise<Rows<Utterance>> {
  const detect = await loadLanguageDetector();
  const known = rows.keep((text) => {
    const language = detect(text) ?? languages.main;
    return KNOWN_LANGUAGES.includes(language)
      ? { text, isEnglish: language === ENGLISH }
      : setAside('in_another_language');
  });
  if (known.items.length === 0 && rows.items.length > 0) {
    throw new UserError(
      'unsuitable',
      `This text is ${languageName(languages.main)}, and sentiment is known only in ${KNOWN_LANGUAGES.map(languageName).join(', ')}. Translate it first.`,
    );
  }
  const others = known.items.filter(({ isEnglish }) => !isEnglish).length;
  if (others > 0)
    rows.selection.note(
      `The multilingual model read ${countOf(others, 'row')} in other languages. It is less accurate, and misses sarcasm.`,
    );
  return known;
}

export async function loadReaders(context: ToolContext): Promise<{ readers: Readers; scores: Record<string, number> }> {
  const [{ model, scores }, sarcasm, screen] = await Promise.all([
    readWeights('sentiment'),
    readWeights('sarcasm'),
    readWeights('sarcasm-screen'),
  ]);
  return { readers: { model, sarcasm: sarcasm.model, screen: screen.model, load: context.loadEncoder }, scores };
}

export const accuracyInWords = ({ dynaSent, senti4sd }: Record<string, number>): string =>
  `This model measured a macro-F1 of ${dynaSent.toFixed(2)} on hard review sentences and ${senti4sd.toFixed(2)} ` +
  "on programmers' posts (chance is 0.33), so read rows before you quote a small difference.";
