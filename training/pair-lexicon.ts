import { quora } from '../eval/data/pairs.ts';
import { fitLexicon } from '../src/nlp/pairs/lexicon.ts';
import { loadTagger } from '../src/text/tagger.ts';
import { writeWeights } from './write-weights.ts';

/** The similarity, question and duplicate models all read this, so it is trained before them. */
export async function trainPairLexicon(): Promise<void> {
  const questions = new Set((await quora('train')).flatMap(({ a, b }) => [a, b]));
  const model = fitLexicon([...questions].map(await loadTagger()));
  await writeWeights('pair-lexicon', { data: ['quora/train.tsv'], scores: {}, model });
}
