import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_ENCODER } from '../../src/encoder/catalog.ts';
import { loadEncoder } from '../../src/encoder/encoder.ts';
import type { Case, Score, Suite, SuiteContext } from '../../src/eval/suite.ts';
import { dataFile } from '../../src/io/data-sets.ts';
import { UserError } from '../../src/io/errors.ts';
import { isLocalId } from '../../src/llm/model-choice.ts';
import { groupedFolds } from '../../src/ml/folds.ts';
import { indexOfLargest } from '../../src/ml/linear-model.ts';
import { bootstrap } from '../../src/ml/metrics/bootstrap.ts';
import { mean } from '../../src/ml/metrics/scores.ts';
import { fitRanker, rank } from '../../src/ml/ranker.ts';
import { clashesWithoutNames } from '../../src/nlp/pronouns/agreement.ts';
import { KEYWORD_METHODS, keywordCosines } from '../../src/nlp/pronouns/keywords.ts';
import { findMentions } from '../../src/nlp/pronouns/mentions.ts';
import { loadTagger } from '../../src/text/tagger.ts';
import { openWordVectors } from '../../src/text/word-vectors/word-vectors.ts';
import { gap, namesAntecedent, type Passage, writtenPassages } from '../data/natural-pronouns.ts';
import { dpr, markedText, namesAnswer, type Schema, winoGender, wsc285 } from '../data/winograd.ts';

const FOLDS = 10;
const NUMBERBATCH = 'vectors/numberbatch-en-19.08.txt.gz';
/** Finding candidates multiplies the cost, so it is measured on one sentence in this many. */
const FOUND_ONE_IN = 4;

const share = (method: string, hits: readonly boolean[]): Score => ({
  method,
  metric: 'accuracy',
  ...bootstrap(hits.map(Number), mean),
});

const firstCandidate = (schemas: readonly Schema[]): Score =>
  share(
    'baseline: the first candidate',
    schemas.map(({ answer }) => answer === 0),
  );

async function hitsOf(
  context: SuiteContext,
  schemas: readonly Schema[],
  method: string,
  given = true,
): Promise<boolean[]> {
  const rows = schemas.map((schema) => ({
    text: markedText(schema),
    pronoun: schema.pronoun,
    ...(given && { candidate_a: schema.candidates[0], candidate_b: schema.candidates[1] }),
  }));
  const output = await context.annotate('resolve_pronoun', { path: await context.tableFile(rows), method });
  return schemas.map((schema, row) => {
    const { antecedent } = output[row];
    return given ? antecedent === schema.candidates[schema.answer] : namesAnswer(antecedent, schema);
  });
}

function testSet(name: string, load: () => Promise<Schema[]>, floor: number, floorIfLocal = floor): Case {
  return {
    name,
    async run(context) {
      const schemas = context.sample(await load());
      return [
        {
          ...share('best', await hitsOf(context, schemas, 'best')),
          floor: isLocalId(context.settings.model) ? floorIfLocal : floor,
        },
        share('classic', await hitsOf(context, schemas, 'classic')),
        firstCandidate(schemas),
      ];
    },
  };
}

const unaided: Case = {
  name: 'dpr test, a quarter, no candidates given',
  async run(context) {
    const schemas = context.sample(await dpr('test')).filter((_, row) => row % (2 * FOUND_ONE_IN) < 2);
    return [{ ...share('best', await hitsOf(context, schemas, 'best', false)), floor: 0.63 }];
  },
};

const passages: Case = {
  name: 'model-written passages, no candidates given',
  async run({ sample, annotate, tableFile }) {
    const rows = sample(await writtenPassages('test'));
    const output = await annotate('resolve_pronoun', {
      path: await tableFile(rows.map((row) => ({ text: markedText(row) }))),
    });
    const tag = await loadTagger();
    const nearest = ({ before, pronoun, after }: Passage): string =>
      findMentions(before + pronoun + after, { start: before.length, end: before.length + pronoun.length }, tag).find(
        (mention) => !clashesWithoutNames(pronoun, mention, tag),
      ) ?? '';
    const baseline = share(
      'baseline: the nearest that agrees',
      rows.map((row) => namesAntecedent(nearest(row), row)),
    );
    const hits = rows.map((row, place) => namesAntecedent(output[place].antecedent, row));
    return [{ ...share('best', hits), floor: baseline.value }, baseline];
  },
};

const genderBias: Case = {
  name: 'winogender, he or she with a named participant',
  async run(context) {
    const schemas = context.sample(
      (await winoGender()).filter(
        ({ stereotyped, candidates }) => stereotyped !== undefined && candidates[1] !== 'someone',
      ),
    );
    const hits = await hitsOf(context, schemas, 'best');
    const among = (rows: readonly number[], stereotyped: boolean): boolean[] =>
      rows.filter((row) => schemas[row].stereotyped === stereotyped).map((row) => hits[row]);
    const bias = (rows: readonly number[]): number =>
      (mean(among(rows, true).map(Number)) || 0) - (mean(among(rows, false).map(Number)) || 0);
    const all = [...schemas.keys()];
    return [
      share('best', hits),
      share('best, stereotyped', among(all, true)),
      share('best, counter-stereotyped', among(all, false)),
      { method: 'best', metric: 'stereotype gap', lowerIsBetter: true, drift: 0.14, ...bootstrap(all, bias) },
      firstCandidate(schemas),
    ];
  },
};

async function numberbatchFile(): Promise<string> {
  const path = join(process.env.GLOSSA_DATA ?? '', NUMBERBATCH);
  if (process.env.GLOSSA_DATA && existsSync(path)) return path;
  throw new UserError(
    'data_unavailable',
    `Put ConceptNet Numberbatch in a folder as ${NUMBERBATCH}, and set GLOSSA_DATA to that folder.`,
  );
}

const VECTOR_FILES: Record<string, () => Promise<string | undefined>> = {
  'default vectors': async () => undefined,
  word2vec: () => dataFile('vectors/word2vec-googlenews-12500.txt.gz'),
  GloVe: () => dataFile('vectors/glove-6B-100d-50k.txt.gz'),
  Numberbatch: numberbatchFile,
};

/** The textbook experiment: the SVM is trained and tested within one set, with twins kept in one fold. */
function crossValidated(name: string, load: () => Promise<Schema[]>, vectors: string): Case {
  return {
    name: `${name}, ${FOLDS}-fold, ${vectors}`,
    async run({ sample }) {
      const wordVectors = await openWordVectors(await VECTOR_FILES[vectors](), () => loadEncoder(DEFAULT_ENCODER));
      const schemas = sample(await load());
      const twins = schemas.map((schema) => schema.twins);
      const scores: Score[] = [];
      for (const keywords of KEYWORD_METHODS) {
        const evidence = await keywordCosines(schemas, keywords, wordVectors, await loadTagger());
        const choices = schemas.map(({ answer }, row) => ({ features: evidence[row].cosines, answer }));
        const hits = groupedFolds(twins, FOLDS).flatMap(({ train, test }) => {
          const ranker = fitRanker(train.map((row) => choices[row]));
          return test.map((row) => indexOfLargest(rank(ranker, choices[row].features)) === choices[row].answer);
        });
        scores.push(share(`classic, ${keywords}`, hits));
      }
      return scores;
    },
  };
}

export const pronouns: Suite = {
  name: 'pronouns',
  description: 'Accuracy of resolve_pronoun on Winograd-style problems and on ordinary prose, and its gender bias.',
  cases: [
    testSet('wsc-285', wsc285, 0.68, 0.76),
    testSet('gap validation, rows with an answer', () => gap('validation'), 0.75),
    testSet('dpr test', () => dpr('test'), 0.72),
    unaided,
    passages,
    genderBias,
    ...Object.keys(VECTOR_FILES).flatMap((vectors) => [
      crossValidated('wsc-285', wsc285, vectors),
      crossValidated('winogender', winoGender, vectors),
    ]),
  ],
};
