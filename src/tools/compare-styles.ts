import { z } from 'zod';
import { UsageError, UserError } from '../io/errors.ts';
import { escapeMarkdown, markdownTable } from '../io/markdown.ts';
import { order, SMOOTHING_BY_METHOD, seed, unit } from './generate-text/arguments.ts';
import { clip, countOf, figure, largestThatFits, paragraphs, percent, renderNotes, round } from './shared/format.ts';
import { columnName, method, notes, sourceInput } from './shared/schemas.ts';
import { defineTool } from './shared/tool.ts';

const FEWEST_TEXTS = 5;
const FEW_HELD_OUT = 20;
const MOST_PHRASES = 8;
const SAMPLES_PER_ORDER = 2;

const telling = z.array(z.object({ phrase: z.string(), count: z.int(), other_count: z.int() }));

const style = z.object({
  name: z.string(),
  rows: z.int(),
  unit: z.string(),
  texts: z.int().describe('Distinct rows or sentences.'),
  tokens: z.int(),
  held_out: z.int(),
  attributed: z.int().describe('Held-out texts that its own model finds the less perplexing.'),
  perplexity_on_own: z.number().describe("Its model's, on its held-out texts."),
  perplexity_on_other: z.number().describe("Its model's, on the other source's."),
  unknown_share: z.number().describe('Of its held-out tokens, those outside the vocabulary.'),
  telling_words: telling,
  telling_phrases: telling.describe('With the number of texts that have each, here and in the other source.'),
  samples: z.array(z.object({ order: z.int(), text: z.string(), copied_share: z.number() })),
});

const output = z.object({
  sources: z.array(style),
  order: z.int(),
  vocabulary: z.int().describe('The size of the vocabulary that both models use.'),
  attribution_accuracy: z.number(),
  notes,
});

type Result = z.output<typeof output>;

function renderStyle(source: z.output<typeof style>): string {
  const line = (title: string, phrases: z.output<typeof telling>): string[] =>
    phrases.length > 0
      ? [
          `- ${title}: ${escapeMarkdown(phrases.map(({ phrase, count, other_count: other }) => `${phrase} (${count}:${other})`).join(', '))}`,
        ]
      : [];
  return [
    `**${escapeMarkdown(source.name)}**: ${countOf(source.texts, `distinct ${source.unit}`)}`,
    ...line('Telling words (texts here:there)', source.telling_words),
    ...line('Telling phrases', source.telling_phrases),
    ...source.samples.map(
      (sample) => `- ${sample.order}-gram: “${escapeMarkdown(sample.text)}” (${percent(sample.copied_share)} copied)`,
    ),
  ].join('\n');
}

function render(result: Result): string {
  const [a, b] = result.sources;
  return paragraphs(
    `Perplexity of ${result.order}-gram models on held-out text, over a common vocabulary of ${figure(result.vocabulary)} (lower is more alike):`,
    markdownTable(
      ['Model of', `On ${a.name}`, `On ${b.name}`],
      [
        [a.name, a.perplexity_on_own, a.perplexity_on_other],
        [b.name, b.perplexity_on_other, b.perplexity_on_own],
      ],
    ),
    `The lower perplexity names the right source for ${percent(result.attribution_accuracy)} of ${countOf(a.held_out + b.held_out, 'held-out text')}; ` +
      `always naming the larger source would get ${percent(Math.max(a.held_out, b.held_out) / (a.held_out + b.held_out))}.`,
    ...result.sources.map(renderStyle),
    renderNotes(result.notes),
  );
}

export const compareStyles = defineTool({
  name: 'compare_styles',
  description:
    'Compare how two sources write, with n-gram models: samples, cross-perplexity and the phrases that set each apart.',
  examples: [
    'compare the style of obama.csv and nasa.csv',
    'how do these two accounts write differently?',
    'which phrases set emma.txt apart from moby-dick.txt?',
    'do these two authors sound alike?',
    'put the two books side by side with bigram and trigram samples',
    'what is the perplexity of a model of a.csv on b.csv?',
    'what words are typical of one file and not the other?',
    "contrast the wording of last year's reviews with this year's",
    'can you tell the two writers apart by their language?',
    'compare the tweets with the novel',
    'stylometry of speeches.txt versus letters.txt',
  ],
  hints: {
    trigger:
      /\b(?:perplexity|stylometr\w+|(?:compare|contrast|differ\w*|versus|vs)\b.*\b(?:styles?|writing|wording|voice|tone|phrases|written)|(?:styles?|writing|wording|written|phrases|sound)\b.*\b(?:differ\w*|compare\w*|apart|versus|vs|alike|distinguish))/,
    cues: { order: [/\b(uni|bi|tri)grams?\b(?! and)/, /\b(\d)[- ]?grams?\b/, /\border (?:of )?(\d)\b/] },
    secondFile: 'other_path',
    needs: [['path', 'other_path']],
  },
  readOnly: true,
  input: sourceInput.extend({
    other_path: z.string().min(1).optional().describe('The second source. Default: path, with other_where.'),
    other_column: z.array(columnName).optional().describe('Its text column, if different.'),
    other_where: z.array(z.string()).optional().describe('Its filters.'),
    order,
    seed,
    unit,
    method,
  }),
  output,
  async run(input, context) {
    const { selectBoth } = await import('./compare-styles/sources.ts');
    const { readCorpus } = await import('./generate-text/corpus.ts');
    const { TextGenerator } = await import('../nlp/ngrams/generate.ts');
    const { countAttributed, crossScore, distinctTexts, perplexity } = await import('../nlp/ngrams/perplexity.ts');
    const { tellingPhrases } = await import('../nlp/ngrams/telling-phrases.ts');

    if (!input.other_path && !input.other_where?.length) {
      throw new UsageError(
        'There is no second source. Give other_path, or other_where to compare two parts of one file.',
      );
    }
    const sides = (await selectBoth(input, context)).map(({ name, selection }) => {
      const corpus = readCorpus(selection, input.unit);
      const distinct = distinctTexts(corpus.texts);
      if (distinct.length < FEWEST_TEXTS) {
        throw new UserError(
          `${name} has only ${countOf(distinct.length, `distinct ${corpus.unit}`)}. Give ${FEWEST_TEXTS} or more, or set unit to sentence to split long ones.`,
        );
      }
      return { name, selection, corpus, distinct };
    });
    const smoothing = SMOOTHING_BY_METHOD[input.method];
    const texts = sides.map(({ distinct }) => distinct);
    const { vocabularySize, heldOut } = crossScore(texts, { order: input.order, smoothing });
    const marks = tellingPhrases(texts, MOST_PHRASES);
    const samples = sides.map(({ corpus }) => {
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
    });

    const remarks = sides.flatMap(({ name, selection }) =>
      selection.notes.slice(0, 2).map((note) => `${name}: ${note}`),
    );
    if (heldOut.some(({ length }) => length < FEW_HELD_OUT))
      remarks.push('Few texts could be held out, so these figures are rough.');
    const attributed = heldOut.map(countAttributed);
    const present = (phrases: (typeof marks)[0]['words'], shown: number): z.output<typeof telling> =>
      phrases
        .slice(0, shown)
        .map(({ phrase, count, otherCount }) => ({ phrase: clip(phrase, 60), count, other_count: otherCount }));
    return largestThatFits(
      MOST_PHRASES,
      (shown): Result => ({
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
      }),
      render,
    );
  },
  render,
});
