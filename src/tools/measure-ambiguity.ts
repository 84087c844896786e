import { z } from 'zod';
import { UsageError } from '../io/errors.ts';
import { output, render } from './measure-ambiguity/view.ts';
import { columnName, rowsInput } from './shared/schemas.ts';
import { defineTool } from './shared/tool.ts';

const POS_CODES = { noun: 'n', verb: 'v', adjective: 'a', adverb: 'r' } as const;

export const measureAmbiguity = defineTool({
  name: 'measure_ambiguity',
  description:
    "Measure how far a word's translations narrow its senses, in en, it, fr, es, pt and ro. Gives the ambiguity " +
    "reduction and the shared senses, for words or each row of a file. Lists a lone word's senses and translations.",
  examples: [
    'how much does it:banca disambiguate en:bank?',
    'measure the ambiguity reduction of en:bank, fr:banque and es:banco',
    'what senses does the word "spring" have?',
    'how ambiguous is the word "plant"?',
    'which meanings do bank and banca share?',
    'which language narrows down "bat" the most?',
    'list the meanings of "crane" with their translations',
    'score the word pairs in translations.csv for ambiguity',
    'look up the shared synsets of en:key and es:llave in BabelNet',
    'which translations tell the senses of "light" apart?',
    'is "match" polysemous?',
  ],
  hints: {
    trigger:
      /\b(?:ambigu\w+|disambiguat\w+|polysem\w+|senses?|meanings|synsets?|(?:italian|french|spanish|portuguese|romanian)\b.*\b(?:narrow|meaning)\w*|narrow\w*.*\b(?:italian|french|spanish|portuguese|romanian)|(?:en|it|fr|es|pt|ro):\p{L})/u,
    cues: { pos: [/\bas an? (noun|verb|adjective|adverb)\b/, /\b(noun|verb|adjective|adverb)s?\b/] },
    needs: [['words'], ['path']],
  },
  reachesOut: true,
  input: rowsInput.omit({ texts: true }).extend({
    path: z.string().min(1).optional().describe('A table with a column for each language, headed en, it…'),
    column: z.array(columnName).optional().describe("The languages' columns, if headed otherwise: it:parola."),
    words: z
      .array(z.string().max(500))
      .optional()
      .describe('A word and its translations, each with its code: en:bank, it:banca.'),
    source: z.enum(['wordnet', 'babelnet']).default('wordnet').describe('babelnet is online, and needs a key.'),
    pos: z.enum(['noun', 'verb', 'adjective', 'adverb']).optional().describe('Count only this part of speech.'),
  }),
  output,
  async run({ words: given = [], path, ...input }, context) {
    if (path && given.length > 0) throw new UsageError('Both path and words were given. Give one of them.');
    if (!path && given.length === 0)
      throw new UsageError('There is nothing to look up. Give words, like en:bank and it:banca, or a path.');
    const { wordnetInventory } = await import('../nlp/senses/inventory.ts');
    const { babelNetInventory } = await import('../nlp/senses/babelnet.ts');
    const { parseWords } = await import('./measure-ambiguity/input.ts');
    const { scoreFile } = await import('./measure-ambiguity/rows.ts');
    const { listSenses, scoreWords } = await import('./measure-ambiguity/words.ts');

    const pos = input.pos && POS_CODES[input.pos];
    const wordnets = wordnetInventory(pos, context.progress);
    const isOnline = input.source === 'babelnet';
    const inventory = isOnline ? babelNetInventory(pos) : wordnets;
    const { source } = input;
    if (path) return { ...(await scoreFile({ ...input, path }, inventory, context)), source };

    const call = { words: parseWords(given), source, pos: input.pos, out: input.out, notes: [], settings: context };
    if (call.words.length > 1) return scoreWords(call, inventory);
    const notes = isOnline
      ? ['The wordnets were used: BabelNet would charge a request for each sense of a lone word.']
      : [];
    return listSenses({ ...call, source: 'wordnet', notes }, wordnets);
  },
  render,
});
