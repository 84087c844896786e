import { Tally } from '../ml/tally.ts';
import { sampleOfTexts } from './sample.ts';
import { loadForeignStopWords } from './stop-words.ts';
import { lowerCaseWords } from './words.ts';

export const ENGLISH = 'en';

const SAMPLE_SIZE = 400;
/** How far another language must outscore English. Short English texts come within 0.1 of many languages. */
const CLEAR_MARGIN = 0.15;
const MINOR_SHARE = 0.05;
/** Under this many words, letters alone mislead: "direct deposit" scores as Romanian. */
const SHORT = 6;

/** Gives a text's ISO 639-1 code, or undefined when it is too short to tell. */
export type DetectLanguage = (text: string) => string | undefined;

export async function loadLanguageDetector(): Promise<DetectLanguage> {
  const [{ eld }, isStopWord] = await Promise.all([import('eld/extrasmall'), loadForeignStopWords()]);
  return (text) => {
    const start = text.slice(0, 400);
    const letters = start.match(/\p{L}/gu)?.length ?? 0;
    const isLatin = (start.match(/\p{sc=Latin}/gu)?.length ?? 0) * 2 >= letters;
    const result = eld.detect(start);
    if (!isLatin) return result.language || (/\p{sc=Han}/u.test(start) ? 'zh' : undefined);
    if (result.language === ENGLISH) return ENGLISH;
    const scores = result.getScores();
    const isClear = letters >= 12 && /\s/.test(start) && scores[result.language] - (scores.en ?? 0) >= CLEAR_MARGIN;
    if (!isClear) return undefined;
    const words = lowerCaseWords(start);
    const hasSecondSign = /[^\p{ASCII}\P{L}]/u.test(start) || words.some((word) => isStopWord(word, result.language));
    return words.length >= SHORT || hasSecondSign ? result.language : undefined;
  };
}

export interface LanguageProfile {
  /** English, unless most texts are not: then the commonest of the others. */
  main: string;
  /** Every language with more than a trace, the main one first. */
  all: string[];
  /** The share of the texts that are not in English. */
  foreignShare: number;
}

/** The languages of a collection, from a sample that does not depend on its order. */
export async function profileLanguages(texts: readonly string[]): Promise<LanguageProfile> {
  const detect = await loadLanguageDetector();
  const sample = sampleOfTexts(texts, SAMPLE_SIZE);
  let detected = sample.map(detect).filter((language) => language !== undefined);
  // Answers of a word or two tell little alone, and enough together.
  if (detected.length * 4 < sample.length) detected = [detect(sample.join(' ')) ?? ENGLISH];

  const counts = Tally.from(detected);
  const ranked = counts.ranked();
  const isMostlyEnglish = counts.of(ENGLISH) * 2 >= detected.length;
  const main = isMostlyEnglish ? ENGLISH : (ranked.find((language) => language !== ENGLISH) ?? ENGLISH);
  const others = ranked.filter((language) => counts.of(language) >= MINOR_SHARE * detected.length);
  return { main, all: [...new Set([main, ...others])], foreignShare: 1 - counts.of(ENGLISH) / detected.length || 0 };
}

export function languageName(code: string): string {
  return new Intl.DisplayNames(ENGLISH, { type: 'language' }).of(code) ?? code;
}
