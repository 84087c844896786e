import { Random } from '../../ml/random.ts';
import { Tally } from '../../ml/tally.ts';
import type { FindTerms, Term } from '../../text/terms.ts';
import { joinWords } from '../../text/words.ts';

/** Enough of a topic to find its words in, whatever its size. */
const MOST_TEXTS = 1000;
const MOST_CHARACTERS = 3000;
const LONGEST_PHRASE = 3;

export interface Phrase {
  stems: string[];
  /** How many of the topic's texts have it, scaled up if the topic was sampled. */
  texts: number;
  /** The same, counting only where no "not" comes before it. */
  affirmed: number;
  forms: Tally<string>;
}

/** A topic's words and phrases, by their stems. */
export type Phrases = Map<string, Phrase>;

function* runsOf(terms: readonly Term[]): Generator<Term[]> {
  for (let start = 0; start < terms.length; start++) {
    for (let end = start; end < Math.min(terms.length, start + LONGEST_PHRASE); end++) {
      const run = terms.slice(start, end + 1);
      if (end > start && (!terms[end].continues || run.slice(0, -1).some(({ stem }) => stem === terms[end].stem)))
        break;
      yield run;
    }
  }
}

/** A phrase counts once a text, so that one long text cannot speak for its topic. */
export function countPhrases(texts: readonly string[], findTerms: FindTerms): Phrases {
  const sample = new Random(0).sample(texts.length, MOST_TEXTS);
  const weight = texts.length / sample.length;
  const phrases: Phrases = new Map();
  for (const index of sample) {
    const seen = new Set<string>();
    const text = texts[index];
    const start = text.length > MOST_CHARACTERS ? text.slice(0, MOST_CHARACTERS).replace(/\s\S{0,30}$/, '') : text;
    for (const run of runsOf(findTerms(start))) {
      const stems = run.map(({ stem }) => stem);
      const key = stems.join(' ');
      if (seen.has(key)) continue;
      seen.add(key);
      const phrase = phrases.get(key) ?? { stems, texts: 0, affirmed: 0, forms: new Tally() };
      phrases.set(key, phrase);
      phrase.texts += weight;
      if (!run[0].isNegated) phrase.affirmed += weight;
      phrase.forms.add(joinWords(run.map(({ form }) => form)));
    }
  }
  // What one text alone says is most of the vocabulary, and no evidence about a topic of many.
  const recurring = new Map([...phrases].filter(([, phrase]) => phrase.texts > weight));
  return recurring.size >= 20 ? recurring : phrases;
}

/** The commonest spelling: in lower case, unless its writers mostly use capitals, as for names. */
export function displayForm({ forms }: Phrase): string {
  const lowered = new Tally<string>();
  for (const [form, count] of forms) lowered.add(form.toLowerCase(), count);
  const [plain] = lowered.ranked();
  const written = forms.ranked().find((form) => form.toLowerCase() === plain) ?? plain;
  const isName = forms.of(plain) === 0 && forms.of(written) > 2;
  return isName || /^.+\p{Lu}/u.test(written) ? written : plain;
}
