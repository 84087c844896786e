import { UserError } from '../../io/errors.ts';
import { babelNetInventory } from '../../nlp/senses/babelnet.ts';
import { wordnetInventory } from '../../nlp/senses/inventory.ts';
import type { ToolContext } from '../shared/tool.ts';
import { rankSenses } from './context.ts';
import type { Input, Result } from './definition.ts';
import { parseWords } from './input.ts';
import { render } from './render.ts';
import { scoreFile } from './rows.ts';
import { listSenses, scoreWords } from './words.ts';

export { render };

const POS_CODES = { noun: 'n', verb: 'v', adjective: 'a', adverb: 'r' } as const;

export async function run({ words: given = [], path, ...input }: Input, context: ToolContext): Promise<Result> {
  if (path && given.length > 0)
    throw new UserError('conflicting_arguments', 'Both path and words were given. Give one of them.');
  if (path && input.context)
    throw new UserError('conflicting_arguments', 'A context goes with one word, and not with a path. Give words.');
  if (!path && given.length === 0)
    throw new UserError(
      'missing_argument',
      'There is nothing to look up. Give words, like en:bank and it:banca, or a path.',
      { argument: 'path' },
    );

  const pos = input.pos && POS_CODES[input.pos];
  const wordnets = wordnetInventory(pos, context.progress);
  const isOnline = input.source === 'babelnet';
  const inventory = isOnline ? babelNetInventory(pos) : wordnets;
  const { source } = input;
  if (path) return { ...(await scoreFile({ ...input, path }, inventory, context)), source };

  const call = { words: parseWords(given), source, pos: input.pos, out: input.out, notes: [], context };
  if (input.context) {
    const notes = isOnline ? ['WordNet was used: senses are ranked by its definitions and examples.'] : [];
    return rankSenses({ ...call, notes }, input, pos);
  }
  if (call.words.length > 1) return scoreWords(call, inventory);
  const notes = isOnline
    ? ['The wordnets were used: BabelNet would charge a request for each sense of a lone word.']
    : [];
  return listSenses({ ...call, source: 'wordnet', notes }, wordnets);
}
