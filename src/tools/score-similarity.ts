import { z } from 'zod';
import { clip, countOf, figure, largestThatFits, nameList, paragraphs, round } from './shared/format.ts';
import {
  cosineNote,
  pairHints,
  pairsInput,
  pairsOutput,
  quotedPair,
  quotePair,
  renderFeatures,
  renderPairsFooter,
} from './shared/pairs.ts';
import { defineTool } from './shared/tool.ts';

const EXAMPLES = 3;
const MEANINGS = [
  'on different subjects',
  'on the same subject only',
  'different, with some details in common',
  'roughly equivalent, but something important differs',
  'mostly equivalent',
  'the same in meaning',
];
const BASE_MODELS = { overlap: 'word overlap', words: 'bag of words', encoder: 'encoder' } as const;
const BASE_NAMES = Object.keys(BASE_MODELS) as (keyof typeof BASE_MODELS)[];

const scoredPairs = z.array(quotedPair.extend({ similarity: z.number() })).optional();

const output = pairsOutput.extend({
  similarity: z.number().optional().describe('For one pair: 0 (unrelated) to 5 (the same meaning).'),
  base_models: z
    .object({ overlap: z.number(), words: z.number(), encoder: z.number() })
    .partial()
    .optional()
    .describe('What each base model said: for a file, on average.'),
  mean_similarity: z.number().optional(),
  counts: z.array(z.int()).optional().describe('The pairs nearest to each score, from 0 to 5.'),
  most_similar: scoredPairs,
  least_similar: scoredPairs,
});

type Result = z.output<typeof output>;

function render(result: Result): string {
  const { similarity, base_models: base = {}, counts = [] } = result;
  const said = BASE_NAMES.flatMap((name) =>
    base[name] === undefined ? [] : `${BASE_MODELS[name]} ${base[name].toFixed(2)}`,
  );
  const list = (title: string, pairs: Result['most_similar'] = []): string | false =>
    pairs.length > 0 &&
    [title, ...pairs.map((pair) => `- ${pair.similarity.toFixed(2)}: ${quotePair(pair)}`)].join('\n');
  const scored = counts.reduce((sum, count) => sum + count, 0);
  return paragraphs(
    similarity === undefined
      ? `Scored ${countOf(scored, 'pair')}${scored > 0 ? ` of ${nameList(result.text_columns)}: mean similarity **${result.mean_similarity?.toFixed(2)}** of 5` : ''}.`
      : `Similarity **${similarity.toFixed(2)}** of 5: ${MEANINGS[Math.round(similarity)]}.`,
    said.length > 0 && `Base models${similarity === undefined ? ', on average' : ''}: ${said.join(', ')}.`,
    scored > 0 && counts.map((count, score) => `- ${score}, ${MEANINGS[score]}: ${figure(count)}`).join('\n'),
    list('Most similar:', result.most_similar),
    list('Least similar:', result.least_similar),
    renderFeatures(result.features),
    renderPairsFooter(result),
  );
}

export const scoreSimilarity = defineTool({
  name: 'score_similarity',
  description: 'Score how alike two texts are in meaning, from 0 to 5. Takes a and b, or two columns of a file.',
  examples: [
    'how similar are "a man is playing guitar" and "someone plays an instrument"?',
    'score the similarity of these two sentences',
    'do "the meeting was postponed" and "they put off the meeting" mean the same?',
    'rate from 0 to 5 how close these sentences are in meaning',
    'score every sentence pair in pairs.csv',
    'how close is each translation to its reference in output.xlsx?',
    'is this sentence a paraphrase of that one?',
    'semantic textual similarity between the columns original and rewrite',
    'how alike are the expected and the actual answers?',
    'give me an STS score for this pair',
  ],
  hints: {
    ...pairHints,
    trigger:
      /\b(?:similarity|closeness|compare(?= §q)|sts|paraphrases?|how (?:similar|alike|close)|(?:close|similar|alike|same) in meaning|means? (?:about |roughly |much )?the same|(?:0|zero) ?(?:to|-) ?5)\b|§q\d+§.*§q\d+§ (?:similar|alike)\b/,
  },
  keepsEncoder: () => true,
  input: pairsInput,
  output,
  async run(input, context) {
    const { selectPairs } = await import('./shared/pair-selection.ts');
    const { mean } = await import('../ml/metrics/scores.ts');
    const model = await import('../nlp/similarity/similarity.ts');

    const selection = await selectPairs('score_similarity', input, context);
    const encoder = input.method === 'best' ? await context.loadEncoder(selection.encoder) : undefined;
    const { scores, usedCosine } = await model.scoreSimilarity(selection.pairs, encoder, context.progress);
    if (usedCosine) selection.note(cosineNote(selection.encoder));
    if (!encoder && input.encoder) selection.note('The classic method uses no encoder.');

    const values = scores.map(({ similarity }) => round(similarity, 2));
    const bases = BASE_NAMES.filter((name) => scores[0]?.base[name] !== undefined).map((name) => ({
      name,
      values: scores.map(({ base }) => round(base[name] ?? 0, 2)),
    }));
    const summary = {
      base_models: Object.fromEntries(bases.map((base) => [base.name, round(mean(base.values), 2)])),
      method: input.method,
      encoder: encoder && clip(encoder.name, 200),
      ...(await selection.finish(
        [{ role: 'similarity', values }, ...bases.map((base) => ({ role: `${base.name}_model`, values: base.values }))],
        scores.map(({ features }) => features),
      )),
    };
    if (selection.isSingle) return { similarity: values[0], ...summary };

    const ranked = [...values.keys()].sort((a, b) => values[b] - values[a]);
    const quoted = (pairs: number[]): Result['most_similar'] =>
      pairs.map((pair) => ({ ...selection.quote(pair), similarity: values[pair] }));
    const counts = MEANINGS.map((_, score) => values.filter((value) => Math.round(value) === score).length);
    return largestThatFits(
      EXAMPLES,
      (shown): Result => ({
        mean_similarity: values.length > 0 ? round(mean(values), 2) : undefined,
        counts,
        most_similar: quoted(ranked.slice(0, shown)),
        least_similar: quoted(ranked.slice(shown).reverse().slice(0, shown)),
        ...summary,
      }),
      render,
    );
  },
  render,
});
