// Words that would make topics of what the rows have in common, or of what another column already says.
import { mean } from '../../ml/metrics/scores.ts';
import { Tally } from '../../ml/tally.ts';
import { sampleOfTexts } from '../../text/sample.ts';
import { isWord, lowerCaseWords, tokenize } from '../../text/words.ts';

/** With fewer different texts, what they share may be the one thing to say of them. */
const FEWEST_TEXTS = 20;
const SAMPLE = 3000;
/** The share of the texts that must have a word before it is left out: any word, one of the question's, or a name. */
const SHARED = { anyWord: 0.8, question: 0.2, name: 0.4 };
/**
 * Names that each have `each` of the texts are left out if one or another is in `together` of them, as a shop's products
 * are. In news, texts have more than `mostInText` of many such names, and those are what it is about.
 */
const RIVAL_NAMES = { each: 0.04, together: 0.7, most: 30, mostInText: 3 };
/** A column's values are left out if this share of the rows repeat their own, or the second if it names things. */
const ECHOED = { anyColumn: 0.7, namingColumn: 0.1 };
const NAMES_THINGS = /product|\bapp|model|brand|item|device|store|shop|hotel|restaurant|branch|location|course/i;
const MOST_VALUES = 200;
const WORD = /[\p{L}\p{N}]+(?:['’_-][\p{L}\p{N}]+)* ?/gu;

export interface Surroundings {
  /** What the writers were asked. */
  question: string;
  /** The table's other columns, with a cell for each text. */
  columns: { name: string; cells: readonly string[] }[];
}

/** "Aurora's" and "kettles" go with "aurora" and "kettle". */
const baseOf = (word: string): string => word.toLowerCase().replace(/['’]s$|(?<=\p{L}{3})s$/u, '');

/** The words that are mostly written with a capital inside a sentence. */
function findNames(texts: readonly string[]): Set<string> {
  const balance = new Tally<string>();
  for (const tokens of texts.map(tokenize)) {
    for (const [place, token] of tokens.entries()) {
      const isInside = isWord(tokens[place - 1] ?? '');
      if (isInside && /\p{L}/u.test(token)) balance.add(baseOf(token), /\p{Lu}/u.test(token) ? 1 : -2);
    }
  }
  return new Set([...balance.keys()].filter((word) => balance.of(word) > 0));
}

function echoedValues(name: string, cells: readonly string[], wordsOf: readonly Set<string>[]): string[] {
  if (new Set(cells).size > Math.min(MOST_VALUES, cells.length / 3)) return [];
  const echoes = cells.map((cell, row) =>
    lowerCaseWords(cell.slice(0, 100))
      .map(baseOf)
      .filter((word) => wordsOf[row].has(word)),
  );
  const share = echoes.filter(({ length }) => length > 0).length / cells.length;
  return share >= (NAMES_THINGS.test(name) ? ECHOED.namingColumn : ECHOED.anyColumn) ? echoes.flat() : [];
}

/** In lower case, and in order. The rows' order does not matter. */
export function findSharedWords(
  rows: readonly string[],
  { question, columns }: Surroundings,
  stopWords: ReadonlySet<string>,
): string[] {
  const texts = sampleOfTexts(rows, SAMPLE);
  if (texts.length < FEWEST_TEXTS) return [];
  const termsOf = (text: string): string[] =>
    lowerCaseWords(text)
      .filter((word) => /\p{L}{2}/u.test(word) && !stopWords.has(word))
      .map(baseOf);
  const wordsByText = new Map(texts.map((text) => [text, new Set(termsOf(text))]));
  const wordSets = [...wordsByText.values()];
  const counts = Tally.from(wordSets.flatMap((words) => [...words]));
  const sharedBy = (share: number, words: Iterable<string>): string[] =>
    [...words].filter((word) => counts.of(word) >= share * texts.length);

  const names = sharedBy(RIVAL_NAMES.each, findNames(texts));
  const namesInTexts = wordSets.map((words) => names.filter((name) => words.has(name)).length).filter(Boolean);
  const areRivals =
    names.length <= RIVAL_NAMES.most &&
    namesInTexts.length >= RIVAL_NAMES.together * texts.length &&
    mean(namesInTexts) <= RIVAL_NAMES.mostInText;
  const sampled = [...rows.keys()].filter((row) => wordsByText.has(rows[row]));
  const wordsOfSampled = sampled.map((row) => wordsByText.get(rows[row]) ?? new Set<string>());
  const shared = [
    ...sharedBy(SHARED.anyWord, counts.keys()),
    ...sharedBy(SHARED.question, termsOf(question)),
    ...(areRivals ? names : sharedBy(SHARED.name, names)),
    ...columns.flatMap(({ name, cells }) =>
      echoedValues(
        name,
        sampled.map((row) => cells[row]),
        wordsOfSampled,
      ),
    ),
  ];
  const written = Tally.from(texts.flatMap(lowerCaseWords)).ranked();
  return [...new Set(shared)].map((base) => written.find((word) => baseOf(word) === base) ?? base).sort();
}

/** Takes the words out of a text, in any of their forms. A text that has nothing else stays as it is. */
export function wordRemover(words: readonly string[]): (text: string) => string {
  const bases = new Set(words.map(baseOf));
  return (text) => {
    if (bases.size === 0) return text;
    const rest = text.replace(WORD, (word) => (bases.has(baseOf(word.trim())) ? '' : word));
    return /\p{L}/u.test(rest) ? rest.trim() : text;
  };
}
