import { z } from 'zod';
import { UsageError } from '../io/errors.ts';
import { countOf, figure, largestThatFits, paragraphs, percent, quote, renderFooter, round } from './shared/format.ts';
import { columnName, method, quotedRow, rowsInput, rowsOutput } from './shared/schemas.ts';
import { defineTool } from './shared/tool.ts';

const MOST_SHOWN = 10;

const output = rowsOutput.extend({
  sarcasm_probability: z.number().optional().describe('For a single text.'),
  analysed: z.int(),
  flagged: z.int().describe('Rows with a probability of 0.5 or more.'),
  share: z.number().describe('Of the rows analysed.'),
  strongest: z.array(quotedRow.extend({ sarcasm_probability: z.number() })).describe('The likeliest first.'),
  measured: z.string().describe('How accurate the model is, to pass on to the user.'),
});

type Result = z.output<typeof output>;

function headline({ sarcasm_probability: single, flagged, analysed, share, strongest }: Result): string {
  if (single !== undefined) return `This is ${flagged ? 'probably' : 'probably not'} sarcastic.`;
  const next = strongest.length > 0 ? ' The highest probabilities:' : '';
  return `${figure(flagged)} of ${countOf(analysed, 'text')} (${percent(share)}) ${flagged === 1 ? 'is' : 'are'} probably sarcastic.${next}`;
}

function render(result: Result): string {
  return paragraphs(
    headline(result),
    result.strongest.map((row) => `- ${row.sarcasm_probability.toFixed(2)}: ${quote(row)}`).join('\n'),
    result.measured,
    renderFooter(result),
  );
}

function describeAccuracy({ meanAuc, twitterF1 }: Record<string, number>, isClassic: boolean): string {
  return isClassic
    ? `This model measured F1 ${twitterF1.toFixed(2)} on tweets (flagging all gives 0.67), and flags much plain text. Use method best on real files.`
    : `This model measured a mean AUC of ${meanAuc.toFixed(2)} on four social media test sets (chance is 0.5), so read flagged texts before relying on them.`;
}

export const detectSarcasm = defineTool({
  name: 'detect_sarcasm',
  description:
    'Estimate how likely each text is to be sarcastic. English only. Uses the message it replies to, if given.',
  examples: [
    'is "great, another delay" sarcastic?',
    'which reviews in reviews.csv are ironic?',
    'find the sarcastic tweets',
    'how much sarcasm is there in the comments?',
    'does this customer really mean "thanks a lot"?',
    'flag snarky replies, using the parent column as context',
    'are any of these five-star reviews tongue in cheek?',
    'detect irony in posts.jsonl',
    'is this sincere or mocking?',
    'score each message for sarcasm',
  ],
  hints: {
    trigger: /\b(?:sarcas\w+|iron(?:y|ic|ically)|snark\w*|tongue[ -]in[ -]cheek|mocking|sincere|facetious)\b/,
    cues: {
      context_column: [
        /\b(COLUMN)(?: column)? (?:as|for) (?:the )?context/,
        /\bcontext (?:column |is in |from |in )(?:is |the )?(COLUMN)/,
      ],
      context: [
        /\b(?:(?:reply|replies|replying|response|responding|answer) to|context(?: is| of| being| was)?:?|after(?: \p{L}+){0,2}|given(?: that)?|(?:i|we|someone|somebody) (?:said|wrote|says)) (§q\d+§)/u,
      ],
    },
    quoted: ['texts'],
  },
  input: rowsInput.extend({
    context: z.string().optional().describe('What the texts reply to.'),
    context_column: columnName.optional().describe('The column of what each text replies to.'),
    method,
  }),
  output,
  async run(input, context) {
    const { readWeights } = await import('../io/weights.ts');
    const { findForeignTexts } = await import('./shared/english.ts');
    const { readUtterances } = await import('./detect-sarcasm/utterances.ts');
    const { Tally } = await import('../text/tally.ts');
    const sarcasm = await import('../nlp/sarcasm/detect.ts');

    if (input.context && input.context_column)
      throw new UsageError('Both context and context_column were given. Give one of them.');
    const isClassic = input.method === 'classic';
    const setup = sarcasm.SETUPS[input.method];
    const { selection, utterances } = await readUtterances(input, context, isClassic);
    if (isClassic && (input.context || input.context_column))
      selection.note('The classic method does not use context.');
    const isForeign = await findForeignTexts(
      'detect_sarcasm',
      utterances.map(({ text }) => text),
    );
    const raw = selection.texts();
    const skipped = new Tally<string>();
    const usable = utterances.flatMap((utterance, row) => {
      if (raw[row] === '') skipped.add('blank');
      else if (isForeign[row]) skipped.add('not_english');
      else if (setup.prepare(utterance.text) === '') skipped.add('without_words');
      else return { ...utterance, row };
      return [];
    });

    const { model, scores } = await readWeights<Parameters<typeof sarcasm.detectSarcasm>[1]>(setup.weights);
    const encoder = await context.loadEncoder(setup.encoder, setup.options);
    const probabilities = await sarcasm.detectSarcasm(usable, model, encoder, context.progress);
    const scored = usable.map(({ row, text }, index) => ({ row, text, chance: round(probabilities[index], 3) }));
    const byRow = new Map(scored.map(({ row, chance }) => [row, chance]));
    const summary = await selection.annotate(
      'detect_sarcasm',
      [{ role: 'sarcasm_probability', values: raw.map((_, row) => byRow.get(row)) }],
      Object.fromEntries([...skipped].sort()),
    );

    const flagged = scored.filter(({ chance }) => chance >= sarcasm.FLAG_AT).length;
    scored.sort((a, b) => b.chance - a.chance);
    return largestThatFits(
      Math.min(MOST_SHOWN, scored.length),
      (shown): Result => ({
        sarcasm_probability: selection.count === 1 ? byRow.get(0) : undefined,
        analysed: scored.length,
        flagged,
        share: round(flagged / (scored.length || 1)),
        strongest: scored
          .slice(0, shown)
          .map(({ row, text, chance }) => ({ ...selection.quote(row, 160, text), sarcasm_probability: chance })),
        measured: describeAccuracy(scores, isClassic),
        ...summary,
      }),
      render,
    );
  },
  render,
});
