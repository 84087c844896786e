// Duplicate-or-not pairs from outside Quora, derived from sets that were labelled for something else.
import { membersByLabel, toLabels } from '../../src/ml/labels.ts';
import { Random } from '../../src/ml/random.ts';
import { squeeze } from '../../src/nlp/pairs/pairs.ts';
import { fitTfidf, sparseDot, tfidfTransformer } from '../../src/text/tfidf.ts';
import { lowerCaseWords } from '../../src/text/words.ts';
import { banking77, type LabelledText, type Split } from './collections.ts';
import { ownLines } from './files.ts';
import type { GoldPair } from './pairs.ts';

/** On the STS scale, 4 is "mostly equivalent, but some unimportant details differ". */
export const EQUIVALENT = 4;
/** Each partner is the closest in wording of a few draws. Other intents get more, or they would be too easy. */
const DRAWS = { same: [1, 3, 10], other: [3, 30, 200] };

export function asDuplicates(pairs: readonly GoldPair[], source: string): GoldPair[] {
  return pairs.map(({ a, b, gold }) => ({ a, b, gold: Number(gold >= EQUIVALENT), source }));
}

/** A pair for each query: in turn with one of the same intent, and one of another. */
function pairUp(rows: readonly LabelledText[], source: string): GoldPair[] {
  const words = rows.map(({ text }) => lowerCaseWords(text));
  const bags = words.map(tfidfTransformer(fitTfidf(words)));
  const intents = toLabels(rows.map(({ label }) => label));
  const members = membersByLabel(intents);
  const random = new Random(0);
  return rows.map(({ text }, row) => {
    const isSame = row % 2 === 0;
    const pool = members[intents[row]];
    let best = { partner: row, overlap: -1 };
    for (let draws = DRAWS[isSame ? 'same' : 'other'][row % 3]; draws > 0; ) {
      const partner = isSame ? pool[random.below(pool.length)] : random.below(rows.length);
      if (partner === row || (intents[partner] === intents[row]) !== isSame) continue;
      const overlap = sparseDot(bags[row], bags[partner]);
      if (overlap > best.overlap) best = { partner, overlap };
      draws--;
    }
    return { a: squeeze(text), b: squeeze(rows[best.partner].text), gold: Number(isSame), source };
  });
}

export const intentPairs = async (split: Split): Promise<GoldPair[]> => pairUp(await banking77(split), 'banking77');

/** Model-written questions to eight help desks, four in each split, by field. */
export async function helpDeskQuestions(split: Split): Promise<Map<string, LabelledText[]>> {
  const lines = (await ownLines('help-desk-questions.tsv')).map((line) => line.split('\t'));
  const fields = [...new Set(lines.map(([field]) => field))].filter(
    (_, place) => place % 2 === Number(split === 'test'),
  );
  return new Map(
    fields.map((field) => [field, lines.filter(([own]) => own === field).map(([, label, text]) => ({ text, label }))]),
  );
}

/** Each question is paired within its own field. */
export const helpDeskPairs = async (split: Split): Promise<GoldPair[]> =>
  [...(await helpDeskQuestions(split))].flatMap(([field, questions]) => pairUp(questions, field));
