import { round } from '../../ml/round.ts';
import { TextGenerator } from '../../nlp/ngrams/generate.ts';
import { countAttributed, crossScore, perplexity } from '../../nlp/ngrams/perplexity.ts';
import { tellingPhrases } from '../../nlp/ngrams/telling-phrases.ts';
import { clip, largestThatFits } from '../shared/format.ts';
import { SMOOTHING_BY_METHOD } from '../shared/ngram-arguments.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input, Result, Style } from './definition.ts';
import { render } from './render.ts';
import type { Side } from './sources.ts';
import { readSides } from './sources.ts';

export { render };

const FEW_HELD_OUT = 20;
const MOST_PHRASES = 8;
const SAMPLES_PER_ORDER = 2;

/** Samples at each order, from bigrams up to the one that was asked for. */
function sampleTexts({ corpus }: Side, input: Input): Style['samples'][] {
  const smoothing = SMOOTHING_BY_METHOD[input.method];
  const generator = new TextGenerator(corpus.texts);
  return [...new Set([2, 3, input.order])].sort().map((length) =>
    generator
      .generate({ order: length, smoothing, count: SAMPLES_PER_ORDER, seed: input.seed })
      .map(({ text, copiedTokens, tokens }) => ({
        order: length,
        text: clip(text, 300),
        copied_share: round(copiedTokens / (tokens || 1), 3),
      })),
  );
}

const present = (phrases: ReturnType<typeof tellingPhrases>[0]['words'], shown: number): Style['telling_words'] =>
  phrases
    .slice(0, shown)
    .map(({ phrase, count, otherCount }) => ({ phrase: clip(phrase, 60), count, other_count: otherCount }));

export async function run(input: Input, context: ToolContext): Promise<Result> {
  const sides = await readSides(input, context);
  const smoothing = SMOOTHING_BY_METHOD[input.method];
  const texts = sides.map(({ distinct }) => distinct);
  const { vocabularySize, heldOut } = crossScore(texts, { order: input.order, smoothing });
  const marks = tellingPhrases(texts, MOST_PHRASES);
  const samples = sides.map((side) => sampleTexts(side, input));

  const remarks = sides.flatMap(({ name, selection }) => selection.notes.slice(0, 2).map((note) => `${name}: ${note}`));
  if (heldOut.some(({ length }) => length < FEW_HELD_OUT))
    remarks.push('Few texts could be held out, so these figures are rough.');
  const attributed = heldOut.map(countAttributed);
  const build = (shown: number): Result => ({
    sources: sides.map(({ name, selection, corpus, distinct }, own) => ({
      name,
      rows: selection.count,
      unit: corpus.unit,
      texts: distinct.length,
      tokens: corpus.tokens,
      held_out: heldOut[own].length,
      attributed: attributed[own],
      perplexity_on_own: round(perplexity(heldOut[own], own), 1),
      perplexity_on_other: round(perplexity(heldOut[1 - own], own), 1),
      unknown_share: round(
        heldOut[own].reduce((sum, text) => sum + text.unknown, 0) /
          heldOut[own].reduce((sum, text) => sum + text.length - 1, 0),
      ),
      telling_words: present(marks[own].words, shown),
      telling_phrases: present(marks[own].phrases, shown),
      samples: samples[own].flatMap((ofOrder) =>
        ofOrder.slice(0, Math.ceil((SAMPLES_PER_ORDER * shown) / MOST_PHRASES)),
      ),
    })),
    order: input.order,
    vocabulary: vocabularySize,
    attribution_accuracy: round((attributed[0] + attributed[1]) / (heldOut[0].length + heldOut[1].length)),
    notes: remarks,
  });
  return largestThatFits(MOST_PHRASES, build, render);
}
