// The problems that the pronoun models learn from. None is from a test split, nor has the words of a WSC sentence.
import { gap, litBank, namesAntecedent, writtenPassages } from '../eval/data/natural-pronouns.ts';
import { dpr, markedText, type Schema, winoGrande, wsc285 } from '../eval/data/winograd.ts';
import { sha256 } from '../src/io/hash.ts';
import { Random } from '../src/ml/random.ts';
import { pose } from '../src/nlp/pronouns/pose.ts';
import type { Tagger } from '../src/text/tagger.ts';
import { lowerCaseWords } from '../src/text/words.ts';

const FROM_NOVELS = 900;

export interface Sample extends Schema {
  source: string;
}

/** Each with the candidates that the tool would find. The answer is −1 where the right one is not among them. */
export async function posedPassages(tag: Tagger): Promise<Schema[]> {
  return (await writtenPassages('train')).map((passage) => {
    const posed = pose({ text: markedText(passage), candidates: [] }, tag);
    const candidates = typeof posed === 'string' ? [] : posed.candidates;
    const right = candidates.find((candidate) => namesAntecedent(candidate, passage));
    const rivals = candidates.filter((candidate) => !namesAntecedent(candidate, passage));
    return {
      ...passage,
      candidates: right ? [right, ...rivals] : rivals,
      answer: right ? 0 : -1,
      twins: passage.before,
    };
  });
}

export async function loadSamples(tag: Tagger): Promise<Sample[]> {
  const wordsOf = (schema: Schema): string => lowerCaseWords(markedText(schema)).join(' ');
  const inWsc = new Set((await wsc285()).map(wordsOf));
  const sources = {
    WinoGrande: await winoGrande('train_l'),
    DPR: await dpr('train'),
    GAP: await gap('development'),
    LitBank: new Random(0).shuffle(await litBank()).slice(0, FROM_NOVELS),
    written: await posedPassages(tag),
  };
  return Object.entries(sources)
    .flatMap(([source, schemas]) => schemas.map((schema) => ({ ...schema, source })))
    .filter((sample) => sample.answer >= 0 && sample.candidates.length > 1 && !inWsc.has(wordsOf(sample)));
}

/** The encoder is not tuned on these, so the SVM learns from them how far to trust it. */
export const isUnseen = ({ source, twins }: Sample): boolean =>
  Number.parseInt(sha256(twins).slice(0, 4), 16) % (source === 'WinoGrande' ? 30 : 5) === 0;
