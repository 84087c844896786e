import { z } from 'zod';
import { UsageError } from '../io/errors.ts';
import { codeSpan, escapeMarkdown } from '../io/markdown.ts';
import { clip, countOf, figure, paragraphs, quote, renderFooter, renderNotes, round } from './shared/format.ts';
import { codeBlock, renderSpending, spendingOutput, strategy } from './shared/prompting.ts';
import { method, quotedRow, rowsInput, rowsOutput } from './shared/schemas.ts';
import { defineTool } from './shared/tool.ts';

const ROWS_SHOWN = 10;

const output = rowsOutput.extend({
  word: z.string().optional().describe('The likeliest word, when one thing was described.'),
  score: z.number().optional(),
  gloss: z.string().optional(),
  runners_up: z
    .array(z.object({ word: z.string(), score: z.number().optional(), gloss: z.string().optional() }))
    .optional(),
  guessed: z.int().describe('The things for which a word was found.'),
  first_rows: z.array(quotedRow.extend({ word: z.string(), runners_up: z.array(z.string()) })).optional(),
  prompt: z.string().optional().describe("With no model connected: the strategy's prompt, for you to answer."),
  ...spendingOutput,
});

type Result = z.output<typeof output>;

function render(result: Result): string {
  const { word, runners_up: others = [], first_rows: rows = [] } = result;
  const meaning = ({ score, gloss = '' }: Pick<Result, 'score' | 'gloss'>): string =>
    score === undefined ? '' : ` (${score.toFixed(2)}): ${escapeMarkdown(gloss)}`;
  if (word) {
    return paragraphs(
      `**${escapeMarkdown(word)}**${meaning(result)}`,
      others.length > 0 && 'Runners-up:',
      others.map((other) => `- ${escapeMarkdown(other.word)}${meaning(other)}`).join('\n'),
      renderSpending(result),
      result.prompt && `The prompt that a model would be given:\n\n${codeBlock(result.prompt)}`,
      renderNotes(result.notes),
      `Table: ${codeSpan(result.output)}`,
    );
  }
  const lines = rows.map(
    (row) =>
      `- ${quote(row)}: **${escapeMarkdown(row.word)}**${escapeMarkdown(row.runners_up.map((other) => `, ${other}`).join(''))}`,
  );
  return paragraphs(
    `Guessed a word for ${figure(result.guessed)} of ${countOf(result.rows, 'row')}.`,
    lines.join('\n'),
    renderSpending(result),
    renderFooter(result),
  );
}

export const guessWord = defineTool({
  name: 'guess_word',
  description:
    'Find the word that a definition describes, with runners-up: a reverse dictionary. A file gets a word for each row. English only.',
  examples: [
    'what is the word for a small red flying insect with black spots?',
    'guess the word: "a tool for cutting paper"',
    'what do you call someone who fixes pipes?',
    'which word means "afraid of small spaces"?',
    'name the object from these definitions',
    "it's on the tip of my tongue: the thing that measures air pressure",
    'guess the word for each definition in clues.csv',
    'reverse dictionary lookup for "to walk slowly with no purpose"',
    'what concept do these descriptions define?',
    'is there a term for a baby horse?',
    'what am I describing: it has keys and you play it',
  ],
  hints: {
    trigger:
      /\b(?:(?:what|which)(?:'s| is)? (?:the |a )?(?:word|term)\b(?! (?:senses|pairs))|(?:guess|name|find|need|forg[eo]t|there) (?:the |a |what |which )?(?:word|term|object)\b|(?:word|term|name) for\b|what (?:do|would) you call|what(?:'s| is) it called|reverse dictionary|tip of my tongue|am i (?:describing|thinking))/,
    cues: {
      definitions: [
        /\b(?:(?:word|term|name) (?:for|meaning|that means|which means|means|describes)|you call|it called when) (?!each\b|every\b|these\b|§)([^:§]+)$/,
      ],
    },
    quoted: ['definitions'],
    needs: [['definitions'], ['path']],
  },
  reachesOut: true,
  input: rowsInput.extend({
    definitions: z.array(z.string()).optional().describe('One or more definitions of a single thing.'),
    strategy: strategy.describe("Prompt the user's language model this way. Default: rank WordNet's words."),
    method,
  }),
  output,
  async run({ definitions: given = [], ...input }, context) {
    const { selectRows } = await import('./shared/selection.ts');
    const { readThings } = await import('./guess-word/things.ts');

    const isOneThing = given.length > 0;
    if (isOneThing && (input.path || input.texts?.length))
      throw new UsageError('Both definitions and rows were given. Give one of them.');
    if (!isOneThing && !input.path && !input.texts)
      throw new UsageError('There is nothing to guess from. Give definitions, or a path.');
    const selection = await selectRows(isOneThing ? { texts: [given.join('\n')], out: input.out } : input, context);
    const { things, skipped } = await readThings(selection, given);

    const described = things.filter((thing) => thing !== undefined);
    const { guessWords } = await import('./guess-word/guess.ts');
    const { rankings: found, ...prompted } = await guessWords(described, input, selection, context);
    let next = 0;
    const rankings = things.map((thing) => (thing ? found[next++] : []));

    const guessed = [...rankings.keys()].filter((row) => rankings[row].length > 0);
    if (guessed.length < described.length) skipped.with_no_match = described.length - guessed.length;
    const runnersUp = (row: number): string[] => rankings[row].slice(1).map(({ word }) => word);
    const summary = await selection.annotate(
      'guess_word',
      [
        { role: 'word', values: rankings.map(([best]) => best?.word) },
        { role: 'word_score', values: rankings.map(([best]) => best?.score && round(best.score, 3)) },
        { role: 'word_gloss', values: rankings.map(([best]) => best?.gloss) },
        { role: 'runners_up', values: rankings.map((_, row) => runnersUp(row).join('; ')) },
      ],
      skipped,
    );
    if (selection.count === 1 && guessed.length === 1) {
      const [best, ...others] = rankings[0].map(({ word, score, gloss }) => ({
        word,
        score: score && round(score, 3),
        gloss: gloss && clip(gloss, 140),
      }));
      return { ...best, runners_up: others, guessed: 1, ...prompted, ...summary };
    }
    const firstRows = guessed.slice(0, ROWS_SHOWN).map((row) => ({
      ...selection.quote(row, 100),
      word: rankings[row][0].word,
      runners_up: runnersUp(row).slice(0, 3),
    }));
    return { guessed: guessed.length, first_rows: firstRows, ...prompted, ...summary };
  },
  render,
});
