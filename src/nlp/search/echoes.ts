// A sentence's vector follows its commonest word, so any remark on food is near "cold food". A text that means the query
// also has a word for each of its parts, such as "freezing" (as in Khattab and Zaharia, "ColBERT", 2020).
import type { Encoder } from '../../encoder/encoder.ts';
import { closenessScale } from '../../encoder/similarity-scale.ts';
import { dot, rowOf } from '../../ml/matrix.ts';
import type { LanguageProfile } from '../../text/language.ts';
import { loadStemmer } from '../../text/stems.ts';
import { loadFunctionWords } from '../../text/stop-words.ts';
import { lowerCaseWords, openingOf } from '../../text/words.ts';

/** The encoder reads no further into a text. */
const MOST_WORDS = 300;
/** Nobody repeats all of a long query, so one part in so many may go unsaid. */
const PARTS_TO_EACH_SPARED = 4;
/** "Staff manner & attitude" is a heading, and no row need speak of all of it. */
const IS_A_LIST = /[&,/]| and /i;
/** Whoever has "login problems" says what they are, and "timeliness" is what others call a wait. */
const GOES_UNSAID = /^(?:problem|issue|trouble|complaint|concern|option|request|question|thing|stuff)s?$|(?:ness|ity)$/;

/** The parts that a text must have. Each holds the words that would do: "lost or stolen cards" has two parts. */
export async function partsOfQuery(query: string, { all }: LanguageProfile): Promise<string[][]> {
  if (IS_A_LIST.test(query)) return [];
  const functionWords = await loadFunctionWords(all);
  const parts: string[][] = [];
  let isAlternative = false;
  for (const word of lowerCaseWords(query)) {
    if (word === 'or') isAlternative = parts.length > 0;
    if (functionWords.has(word) || GOES_UNSAID.test(word)) continue;
    if (isAlternative) parts[parts.length - 1].push(word);
    else parts.push([word]);
    isAlternative = false;
  }
  return parts;
}

/** For each text, how close its nearest word is to the part that it has least of, among those that it needs. */
export async function weakestEchoes(
  parts: readonly string[][],
  texts: readonly string[],
  languages: LanguageProfile,
  encoder: Encoder,
): Promise<number[]> {
  const [stem, functionWords] = [await loadStemmer(languages.main), await loadFunctionWords(languages.all)];
  const wordsOfTexts = texts.map((text) =>
    lowerCaseWords(openingOf(text, MOST_WORDS)).filter((word) => !functionWords.has(word)),
  );
  const words = [...new Set([...parts.flat(), ...wordsOfTexts.flat()])].sort();
  const [vectors, closeness] = [await encoder.embed(words), await closenessScale(encoder)];
  const closenessTo = (wanted: string): number[] => {
    const [vector, key] = [rowOf(vectors, words.indexOf(wanted)), stem(wanted)];
    return words.map((word, place) => (stem(word) === key ? 1 : closeness(dot(vector, rowOf(vectors, place)))));
  };
  const echoes = parts.map((part) => {
    const ofEach = part.map(closenessTo);
    return new Map(words.map((word, place) => [word, Math.max(...ofEach.map((own) => own[place]))]));
  });
  return wordsOfTexts.map((own) => {
    const ofParts = echoes.map((echo) => Math.max(0, ...own.map((word) => echo.get(word) ?? 0)));
    return ofParts.sort((a, b) => a - b)[Math.floor(parts.length / PARTS_TO_EACH_SPARED)];
  });
}
