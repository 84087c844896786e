import { Tally } from '../../ml/tally.ts';
import { usualSpelling } from '../../text/spellings.ts';
import type { FindTerms } from '../../text/terms.ts';

const KEYWORDS = 10;

/** Enough of a topic's texts to find its words in, and how many texts each stands for. */
export interface TextSample {
  texts: string[];
  weight: number;
}

interface Word {
  texts: number;
  forms: Tally<string>;
}

/** A word counts once a text, so that one long text cannot speak for its topic. */
function countWords({ texts, weight }: TextSample, findTerms: FindTerms): Map<string, Word> {
  const words = new Map<string, Word>();
  for (const text of texts) {
    for (const [stem, form] of new Map(findTerms(text).map((term) => [term.stem, term.form]))) {
      const word = words.get(stem) ?? { texts: 0, forms: new Tally() };
      words.set(stem, word);
      word.texts += weight;
      word.forms.add(form);
    }
  }
  // What one text alone says is most of the vocabulary, and no evidence about a topic of many.
  const recurring = new Map([...words].filter(([, word]) => word.texts > weight));
  return recurring.size >= 2 * KEYWORDS ? recurring : words;
}

/** Class-based TF-IDF (Grootendorst, 2022): a word's count in its topic × ln(1 + mean topic length / its count in all). */
export function topicKeywords(samples: readonly TextSample[], findTerms: FindTerms): string[][] {
  const topics = samples.map((sample) => [...countWords(sample, findTerms)]);
  const overall = new Tally<string>();
  for (const [stem, { texts }] of topics.flat()) overall.add(stem, texts);
  const meanLength = [...overall.values()].reduce((a, b) => a + b, 0) / topics.length;
  const weight = ([stem, { texts }]: [string, Word]): number => texts * Math.log(1 + meanLength / overall.of(stem));
  return topics.map((words) =>
    words
      .sort((a, b) => weight(b) - weight(a))
      .slice(0, KEYWORDS)
      .map(([, { forms }]) => usualSpelling(forms)),
  );
}
