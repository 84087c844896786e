import { Tally } from '../../ml/tally.ts';
import { displayForm, type Phrase, type Phrases } from './phrases.ts';

const KEYWORDS = 10;

const wordsOf = (phrases: Phrases): Phrase[] => [...phrases.values()].filter(({ stems }) => stems.length === 1);

/** Class-based TF-IDF (Grootendorst, 2022): a word's count in its topic × ln(1 + mean topic length / its count in all). */
export function topicKeywords(topics: readonly Phrases[]): string[][] {
  const overall = new Tally<string>();
  let total = 0;
  for (const { stems, texts } of topics.flatMap(wordsOf)) {
    overall.add(stems[0], texts);
    total += texts;
  }
  const weight = ({ stems, texts }: Phrase): number =>
    texts * Math.log(1 + total / topics.length / overall.of(stems[0]));
  return topics.map((phrases) =>
    wordsOf(phrases)
      .sort((a, b) => weight(b) - weight(a))
      .slice(0, KEYWORDS)
      .map(displayForm),
  );
}
