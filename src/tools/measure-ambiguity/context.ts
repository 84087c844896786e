// A word given with a sentence that it stands in.

import { MPNET } from '../../encoder/catalog.ts';
import { listNames, UserError } from '../../io/errors.ts';
import { rank } from '../../ml/ranker.ts';
import { round } from '../../ml/round.ts';
import { findUsage, leskOverlaps, senseFeatures, type Usage } from '../../nlp/senses/in-context.ts';
import { readWeights } from '../../nlp/weights.ts';
import { loadTagger } from '../../text/tagger.ts';
import type { PartOfSpeech } from '../../text/wordnet/wordnet.ts';
import { clip } from '../shared/format.ts';
import { requireEnglish } from '../shared/languages.ts';
import type { Input, Result } from './definition.ts';
import { selectWords, type WordsCall } from './words.ts';

const MOST = { shown: 5, characters: 20_000 };

async function usageOf({ words, pos }: WordsCall, sentence: string, code?: PartOfSpeech): Promise<Usage> {
  const [{ language, form }] = words;
  if (words.length > 1 || language !== 'en')
    throw new UserError(
      'conflicting_arguments',
      'A context goes with one English word. Give that word alone, or no context.',
    );
  if (sentence.length > MOST.characters)
    throw new UserError(
      'invalid_argument',
      'The context is over 20,000 characters. Give the sentence that has the word.',
      { argument: 'context' },
    );
  await requireEnglish('Ranking senses in a context', [sentence]);
  const usage = findUsage(form, sentence, await loadTagger(), code);
  if (!usage)
    throw new UserError(
      'not_found',
      `The context does not have the word ${listNames([form])}. Give a sentence that uses it.`,
      { argument: 'context' },
    );
  if (usage.senses.length === 0)
    throw new UserError(
      'not_found',
      `WordNet has no ${pos ?? 'word'} ${listNames([form])} that fits its form in the context. Check the spelling, or try another word.`,
      { argument: 'words' },
    );
  return usage;
}

export async function rankSenses(
  call: WordsCall,
  { context: sentence = '', method }: Pick<Input, 'context' | 'method'>,
  pos?: PartOfSpeech,
): Promise<Result> {
  const [selection, usage] = [selectWords(call), await usageOf(call, sentence, pos)];
  const measure = method === 'classic' ? 'shared_words' : 'probability';
  const scores =
    method === 'classic'
      ? leskOverlaps(usage)
      : rank(
          (await readWeights('senses')).model,
          (await senseFeatures([usage], await call.context.loadEncoder(MPNET)))[0],
        );
  const ranked = usage.senses
    .map(({ id, lemma, synset }, place) => ({ id, lemma, gloss: synset.definition, score: scores[place] }))
    .sort((a, b) => b.score - a.score);
  const columns = ['synset', 'gloss', measure].map((name) => ({ name }));
  const rows = ranked.map(({ id, gloss, score }) => [id, gloss, String(round(score, 3))]);
  const output = await selection.save({ columns, rows, notes: [] }, 'senses');
  return {
    words: [{ language: 'en', word: clip(call.words[0].form, 80), lemma: ranked[0].lemma, senses: ranked.length }],
    ranked_senses: ranked
      .slice(0, MOST.shown)
      .map(({ id, gloss, score }) => ({ id, gloss, [measure]: round(score, 3) })),
    missing: [],
    source: 'wordnet',
    ...selection.summary(),
    output,
  };
}
