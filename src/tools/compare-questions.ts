import { z } from 'zod';
import { escapeMarkdown } from '../io/markdown.ts';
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
const LIKELY = 0.5;

const differences = z.array(z.string()).describe('Each as "kind: what only a has / what only b has".');
const comparedPairs = z.array(quotedPair.extend({ duplicate_probability: z.number(), differences })).optional();

const output = pairsOutput.extend({
  duplicate_probability: z.number().optional().describe('For one pair.'),
  differences: differences.optional(),
  compared: z.int().optional(),
  duplicates: z.int().optional().describe('Pairs with a probability of 0.5 or more.'),
  likeliest: comparedPairs,
  borderline: comparedPairs,
  vectors: z.string().optional().describe('The file of word vectors.'),
});

type Result = z.output<typeof output>;

function render(result: Result): string {
  const { duplicate_probability: probability, differences: named = [], compared = 0 } = result;
  const line = (pair: NonNullable<Result['likeliest']>[number]): string =>
    [`- ${pair.duplicate_probability.toFixed(2)}: ${quotePair(pair)}`, ...pair.differences.map(escapeMarkdown)].join(
      '; ',
    );
  const list = (title: string, pairs: Result['likeliest'] = []): string | false =>
    pairs.length > 0 && [title, ...pairs.map(line)].join('\n');
  return paragraphs(
    probability === undefined
      ? `Compared ${countOf(compared, 'pair')}${compared > 0 ? ` of ${nameList(result.text_columns)}` : ''}. Likely duplicates: **${figure(result.duplicates ?? 0)}**.`
      : `These are probably **${probability >= LIKELY ? 'the same question' : 'different questions'}**: duplicate probability ${probability.toFixed(2)}.`,
    named.length > 0 &&
      ['What differs (first / second):', ...named.map((item) => `- ${escapeMarkdown(item)}`)].join('\n'),
    list('Likeliest:', result.likeliest),
    list('Borderline:', result.borderline),
    renderFeatures(result.features),
    renderPairsFooter(result),
  );
}

export const compareQuestions = defineTool({
  name: 'compare_questions',
  description:
    'Give the probability that two questions ask the same thing, and name what differs. Takes a and b, or two columns of a file.',
  examples: [
    'are "why do we cry?" and "how do we cry?" the same question?',
    'is "how do I reset my password" a duplicate of "I forgot my password, what now"?',
    'do these two questions ask the same thing?',
    'compare question1 and question2 in quora.tsv',
    'which question pairs in pairs.csv are duplicates?',
    'what is the difference between these two questions?',
    'would one answer do for both of these questions?',
    'how likely is it that these two questions are duplicates?',
    'compare the two questions using my GloVe vectors',
    'should I merge these two FAQ questions?',
  ],
  hints: {
    ...pairHints,
    trigger:
      /\b(?:same question|the same as(?= §q)|ask(?:s|ing)? (?:for )?the same|(?:question pairs|2 questions|these questions)|compare (?:the )?questions)\b|\bduplicate\w*.*§q\d+§.*§q\d+§|§q\d+§.*\bduplicate\w*.*§q\d+§|§q\d+§.*§q\d+§.*\bduplicate|\bduplicate questions? or not/,
  },
  keepsEncoder: () => true,
  input: pairsInput.extend({
    vectors: z.string().min(1).optional().describe("A GloVe, word2vec or Numberbatch file. Default: the encoder's."),
  }),
  output,
  async run(input, context) {
    const { permit } = await import('../io/access.ts');
    const { selectPairs } = await import('./shared/pair-selection.ts');
    const { openWordVectors } = await import('../text/word-vectors/word-vectors.ts');
    const model = await import('../nlp/questions/questions.ts');

    const vectorFile = input.vectors && permit(context.access, input.vectors);
    const selection = await selectPairs('compare_questions', input, context, vectorFile ? [vectorFile] : []);
    const encoder = input.method === 'best' ? await context.loadEncoder(selection.encoder) : undefined;
    const vectors = await openWordVectors(vectorFile, async () => encoder ?? context.loadEncoder(selection.encoder));
    const { isEnglish } = selection;
    const { comparisons, usedCosine } = await model.compareQuestions(selection.pairs, {
      encoder,
      vectors,
      isEnglish,
      progress: context.progress,
    });
    if (usedCosine)
      selection.note(`${cosineNote(selection.encoder)}${vectorFile ? ' The word vectors were not used.' : ''}`);

    const values = comparisons.map(({ probability }) => round(probability));
    const summary = {
      method: input.method,
      encoder: encoder || !vectorFile ? clip(selection.encoder, 200) : undefined,
      vectors: vectorFile && clip(vectors.name, 200),
      ...(await selection.finish(
        [
          { role: 'duplicate_probability', values },
          { role: 'differences', values: comparisons.map((pair) => pair.differences.join('; ')) },
        ],
        comparisons.map(({ features }) => features),
      )),
    };
    if (selection.isSingle)
      return { duplicate_probability: values[0], differences: comparisons[0].differences, ...summary };

    const doubt = (pair: number): number => Math.abs(values[pair] - LIKELY);
    const likely = [...values.keys()].filter((pair) => values[pair] >= LIKELY).sort((a, b) => values[b] - values[a]);
    const doubtful = [...values.keys()]
      .filter((pair) => doubt(pair) < 0.15 && !likely.slice(0, EXAMPLES).includes(pair))
      .sort((a, b) => doubt(a) - doubt(b));
    const quoted = (pairs: number[]): Result['likeliest'] =>
      pairs.map((pair) => ({
        ...selection.quote(pair),
        duplicate_probability: values[pair],
        differences: comparisons[pair].differences,
      }));
    return largestThatFits(
      EXAMPLES,
      (shown): Result => ({
        compared: values.length,
        duplicates: likely.length,
        likeliest: quoted(likely.slice(0, shown)),
        borderline: quoted(doubtful.slice(0, shown)),
        ...summary,
      }),
      render,
    );
  },
  render,
});
