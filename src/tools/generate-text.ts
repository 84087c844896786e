import { z } from 'zod';
import { listNames } from '../io/errors.ts';
import { escapeMarkdown } from '../io/markdown.ts';
import { order, SMOOTHING_BY_METHOD, seed, unit } from './generate-text/arguments.ts';
import { countOf, largestThatFits, paragraphs, percent, renderNotes, round } from './shared/format.ts';
import { method, notes, sourceInput } from './shared/schemas.ts';
import { defineTool } from './shared/tool.ts';

const output = z.object({
  texts: z.array(z.string()),
  copied_share: z.number().describe('Of the tokens written, those in whole copies or verbatim runs of 6 or more.'),
  whole_copies: z.int().describe('Texts that the source has word for word.'),
  longest_copied_runs: z.array(z.int()).describe('For each text, in tokens.'),
  order: z.int(),
  seed: z.int(),
  rows: z.int(),
  text_columns: z.array(z.string()),
  unit: z.string().describe('What the model took as one text: row or sentence.'),
  source_texts: z.int(),
  source_tokens: z.int(),
  notes,
});

type Result = z.output<typeof output>;

function render(result: Result): string {
  if (result.source_texts === 0) return paragraphs('There is no text to learn from.', renderNotes(result.notes));
  return paragraphs(
    `From a ${result.order}-gram model of ${countOf(result.source_texts, result.unit)} (${countOf(result.source_tokens, 'token')}), seed ${result.seed}:`,
    result.texts.map((text, index) => `${index + 1}. “${escapeMarkdown(text)}”`).join('\n'),
    `Copied verbatim: ${percent(result.copied_share)} of the tokens (in runs of 6 or more, or whole texts), and ` +
      `${countOf(result.whole_copies, 'whole text')}. The longest copied run is ${countOf(Math.max(0, ...result.longest_copied_runs), 'token')}.`,
    renderNotes(result.notes),
  );
}

export const generateText = defineTool({
  name: 'generate_text',
  description:
    'Write new texts in the style of a table of posts or a book, with an n-gram model. Says how much was copied.',
  examples: [
    'generate 5 tweets in the style of tweets.csv',
    'write some sentences like moby-dick.txt',
    'make up fake reviews that sound like reviews.csv',
    'train a bigram model on posts.csv and sample from it',
    'generate text with a trigram model',
    'imitate the author of book.txt',
    'continue "the whale" in the style of the novel',
    'give me random messages that start with "we need"',
    'run a Markov chain over these texts',
    'invent ten more like these, with seed 7',
    'babble like this account',
  ],
  hints: {
    trigger:
      /\b(?:generate|imitate|mimic|babble|markov|invent|make up|(?:write|produce|sample|compose|fake|spit out|give me)\b.*\b(?:in the (?:style|voice|manner)|sounds? like|like (?:the ones|those|§p)|(?:bi|tri|n-?|\d-?)grams?))/,
    cues: {
      order: [/\b(uni|bi|tri)grams?\b/, /\b(\d)[- ]?grams?\b/, /\border (?:of )?(\d)\b/],
      seed: [/\bseed(?:ed)?(?: of| with| is| to)? (\d+)/],
      start: [
        /\b(?:start|begin|open)(?:s|ing|ning)? (?:each |them |it )?with (§q\d+§|[^,.§]+?(?=,| and | from | in |\.?$))/,
      ],
      count: [/(?<![\w§])(\d{1,2})(?![\w§])/],
    },
    quoted: ['start'],
  },
  readOnly: true,
  input: sourceInput.extend({
    order,
    count: z.int().min(1).max(50).default(5).describe('How many texts.'),
    start: z.string().max(200).optional().describe('Words to begin each text with.'),
    seed,
    unit,
    method,
  }),
  output,
  async run(input, context) {
    const { selectRows } = await import('./shared/selection.ts');
    const { readCorpus } = await import('./generate-text/corpus.ts');
    const { TextGenerator } = await import('../nlp/ngrams/generate.ts');

    const selection = await selectRows(input, context);
    const corpus = readCorpus(selection, input.unit);
    const generator = new TextGenerator(corpus.texts);
    const unknown = generator.unknownWords(input.start ?? '');
    if (unknown.length > 0)
      selection.note(`The source never uses ${listNames(unknown, 3)}, so the model does not know what follows.`);
    const all = generator.generate({ ...input, smoothing: SMOOTHING_BY_METHOD[input.method] });

    return largestThatFits(
      all.length,
      (shown): Result => {
        const samples = all.slice(0, shown);
        const total = (field: 'tokens' | 'copiedTokens'): number =>
          samples.reduce((sum, sample) => sum + sample[field], 0);
        return {
          texts: samples.map(({ text }) => text),
          copied_share: round(total('copiedTokens') / (total('tokens') || 1)),
          whole_copies: samples.filter(({ isWhole }) => isWhole).length,
          longest_copied_runs: samples.map(({ longestRun }) => longestRun),
          order: input.order,
          seed: input.seed,
          rows: selection.count,
          text_columns: selection.textColumnNames,
          unit: corpus.unit,
          source_texts: corpus.texts.length,
          source_tokens: corpus.tokens,
          notes: [
            ...selection.notes,
            ...(shown < all.length ? [`Only ${shown} texts fit in a result. For more, change the seed.`] : []),
          ],
        };
      },
      render,
    );
  },
  render,
});
