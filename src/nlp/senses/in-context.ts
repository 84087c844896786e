// Which of an English word's senses a sentence uses.
import type { Encoder } from '../../encoder/encoder.ts';
import { addScaled, dot, normalize, rowOf } from '../../ml/matrix.ts';
import type { Tagger, Token } from '../../text/tagger.ts';
import { baseForms } from '../../text/wordnet/base-forms.ts';
import { type PartOfSpeech, type Sense, type Synset, sensesOf, synsetOf } from '../../text/wordnet/wordnet.ts';
import { wordSet } from '../../text/words.ts';
import { overlapWith, signatureOf, WORDNET_POS } from './lesk.ts';

/** The words on each side that are read. */
const REACH = 25;
/** Against the definition's 1. */
const EXAMPLES_WEIGHT = 0.6;
const MOST_EXAMPLES = 5;

const BEFORE_A: Partial<Record<string, Set<string>>> = {
  NOUN: wordSet('a an the my your his our their its no any another every'),
  VERB: wordSet("i we they he she you not n't will would can could should please"),
};

export interface Usage {
  /** The stretch of the context that is read. */
  sentence: string;
  tokens: Token[];
  /** The word's place among them. */
  place: number;
  /** In WordNet's order, but those of the tagged part of speech first. */
  senses: (Sense & { synset: Synset })[];
}

const lemmasOf = (form: string): string[] => [form.toLowerCase(), ...baseForms(form)];

/** Undefined if the context has the word in no form. */
export function findUsage(word: string, context: string, tag: Tagger, pos?: PartOfSpeech): Usage | undefined {
  const all = tag(context);
  const [wanted, length] = [lemmasOf(word), tag(word).length];
  const formAt = (place: number): string => context.slice(all[place].start, all[place + length - 1]?.end ?? 0);
  const at = all.findIndex((_, place) => lemmasOf(formAt(place)).some((lemma) => wanted.includes(lemma)));
  if (at < 0) return undefined;
  const form = formAt(at).toLowerCase();
  // "Charged" is a form of the verb, and cannot be the noun "charge".
  const fitting = [...new Set(wanted)]
    .flatMap((lemma) => sensesOf(lemma, pos))
    .filter((sense) => sense.lemma === form || baseForms(form, sense.pos).includes(sense.lemma));
  const isTagged = (sense: Sense): number => Number(sense.pos === WORDNET_POS[all[at].pos]);
  const senses = [...new Map(fitting.map((sense) => [sense.id, sense])).values()]
    .sort((a, b) => isTagged(b) - isTagged(a))
    .map((sense) => ({ ...sense, synset: synsetOf(sense.id) }));
  const tokens = all.slice(Math.max(0, at - REACH), at + REACH + 1);
  const sentence = context.slice(tokens[0].start, tokens.at(-1)?.end);
  return { sentence, tokens, place: Math.min(at, REACH), senses };
}

export function leskOverlaps({ tokens, senses }: Usage): number[] {
  const overlap = overlapWith(tokens);
  return senses.map(({ synset, lemma }) => overlap(signatureOf(synset, lemma)));
}

/** An example that is the very sentence is left out, so that WordNet's own examples are a fair test. */
function textsOf(
  { lemmas, definition, examples, hypernyms }: Synset,
  { sentence }: Usage,
): [gloss: string, ...examples: string[]] {
  const kinds = hypernyms.slice(0, 1).flatMap((id) => synsetOf(id).lemmas.slice(0, 2));
  const others = examples.filter((example) => !example.includes(sentence)).slice(0, MOST_EXAMPLES);
  return [`${[...lemmas, ...kinds].join(', ')}: ${definition}`, ...others];
}

/** The tagger often errs on a word that can be a noun or a verb, but not after "a" or "they". */
function isTagSure(tokens: readonly Token[], place: number): number {
  const before = tokens[place - 1]?.text.toLowerCase();
  return Number(BEFORE_A[tokens[place].pos]?.has(before) ?? false);
}

/** For each usage, a row for each of its senses. */
export async function senseFeatures(usages: readonly Usage[], encoder: Encoder): Promise<number[][][]> {
  const described = usages.map((usage) => usage.senses.map(({ synset }) => textsOf(synset, usage)));
  const texts = [
    ...new Set([
      ...described.flat(2),
      ...usages.flatMap(({ sentence, tokens, place }) => [sentence, tokens[place].text]),
    ]),
  ];
  const [vectors, rows] = [await encoder.embed(texts), new Map(texts.map((text, row) => [text, row]))];
  const vectorOf = (text: string): Float32Array => rowOf(vectors, rows.get(text) ?? 0);
  return usages.map(({ sentence, tokens, place, senses }, index) => {
    const [context, word] = [sentence, tokens[place].text].map(vectorOf);
    // Every example has the word, which would make it look like the sentence whatever its sense.
    const withoutWord = (vector: Float32Array): Float32Array => {
      const rest = vector.slice();
      addScaled(rest, word, -dot(vector, word));
      return normalize(rest);
    };
    return senses.map(({ pos, number }, sense) => {
      const [gloss, ...examples] = described[index][sense].map(vectorOf);
      const blend = withoutWord(gloss);
      for (const example of examples)
        addScaled(blend, withoutWord(example), EXAMPLES_WEIGHT / Math.sqrt(examples.length));
      const isTagged = Number(pos === WORDNET_POS[tokens[place].pos]);
      return [
        dot(context, gloss),
        dot(withoutWord(context), normalize(blend)),
        isTagged,
        isTagged * isTagSure(tokens, place),
        Math.log(number),
      ];
    });
  });
}
