import type { Case, Score, Suite } from '../../src/eval/suite.ts';
import { bootstrap } from '../../src/ml/metrics/bootstrap.ts';
import { mean } from '../../src/ml/metrics/scores.ts';
import { Tally } from '../../src/ml/tally.ts';
import { FUNCTION_WORDS } from '../../src/text/stop-words.ts';
import { allSenses } from '../../src/text/wordnet/wordnet.ts';
import { type DefinedWord, hillDescriptions, tlnDefinitions } from '../data/definitions.ts';

function commonestWords(): string[] {
  const counts = new Tally<string>();
  for (const { lemma, tagCount } of allSenses())
    if (tagCount > 0 && !FUNCTION_WORDS.has(lemma)) counts.add(lemma, tagCount);
  return counts.ranked();
}

/** Only the very word counts: a synonym is a miss, and so is a row that the tool set aside. */
function definedWords(name: string, load: () => Promise<DefinedWord[]>, floors: [first: number, topTen: number]): Case {
  return {
    name,
    async run({ sample, annotate, tableFile }) {
      const items = sample(await load());
      const most = Math.max(...items.map(({ definitions }) => definitions.length));
      const column = Array.from({ length: most }, (_, at) => `definition_${at + 1}`);
      const path = await tableFile(
        items.map(({ definitions }) => Object.fromEntries(column.map((key, at) => [key, definitions[at] ?? '']))),
      );
      const guessesBy = async (method: string): Promise<string[][]> =>
        (await annotate('guess_word', { path, column, method })).map((row) =>
          `${row.word}; ${row.runners_up}`.toLowerCase().split('; '),
        );
      const measure = (method: string, guesses: string[][]): Score[] =>
        [1, 10].map((depth, at) => ({
          method,
          metric: depth === 1 ? 'first' : 'in top ten',
          ...bootstrap(
            items.map(({ word }, row) => Number(guesses[row].slice(0, depth).includes(word))),
            mean,
          ),
          ...(method === 'best' && { floor: floors[at] }),
        }));
      return [
        ...measure('best', await guessesBy('best')),
        ...measure('classic', await guessesBy('classic')),
        ...measure('baseline: the commonest words', new Array(items.length).fill(commonestWords())),
      ];
    },
  };
}

async function tlnSingly(): Promise<DefinedWord[]> {
  return (await tlnDefinitions()).flatMap(({ word, definitions }) =>
    definitions.map((text) => ({ word, definitions: [text] })),
  );
}

export const definitions: Suite = {
  name: 'definitions',
  description: 'How often guess_word puts the word that people defined first, and in its top ten.',
  cases: [
    definedWords('hill descriptions', hillDescriptions, [0.3, 0.63]),
    definedWords('tln, all definitions together', tlnDefinitions, [0.3, 0.65]),
    definedWords('tln, one definition at a time', tlnSingly, [0.16, 0.48]),
  ],
};
