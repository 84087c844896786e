import { randomUUID } from 'node:crypto';
import type { Case, OutputRow, Score, Suite, SuiteContext } from '../../src/eval/suite.ts';
import { bootstrap } from '../../src/ml/metrics/bootstrap.ts';
import { listScores, mean } from '../../src/ml/metrics/scores.ts';
import { median } from '../../src/ml/quantile.ts';
import { Random, range } from '../../src/ml/random.ts';
import { round } from '../../src/ml/round.ts';
import { Tally } from '../../src/ml/tally.ts';
import { spelledOut } from '../../src/nlp/classify/names.ts';
import { removeClassifier } from '../../src/nlp/classify/store.ts';
import { splitItems } from '../../src/tables/lists.ts';
import { loadStemmer } from '../../src/text/stems.ts';
import { FUNCTION_WORDS } from '../../src/text/stop-words.ts';
import { lowerCaseWords } from '../../src/text/words.ts';
import { type CodedText, commonCodes, isUnseen, mamsSentences, nhsAnswers } from '../data/coded.ts';
import { banking77 } from '../data/collections.ts';

const LARGEST_GROUPS = 50;
const CODED_ROWS = 300;
const RESAMPLES = 100;
/** A sample has fewer rows to learn from, and few of each rare code. */
const SAMPLED_SHARE_OF_FLOOR = 0.85;
/** Any change to the texts gives other neighbours, and so other topics. */
const RECOVERY_DRIFT = 0.05;

/** A text with people's codes, and what a tool gave it. */
type Answered = CodedText & { given: string[] };
type Metric = (rows: readonly Answered[], codes: readonly string[]) => number;

/** Matches each code to one of the largest groups, best pairs first, and averages their F1. */
const recovery: Metric = (rows, codes) => {
  const sizes = Tally.from(rows.flatMap(({ given }) => given));
  const groups = sizes.ranked().slice(0, LARGEST_GROUPS);
  let pairs = codes.flatMap((code) => {
    const own = rows.filter(({ labels }) => labels.includes(code));
    const shared = Tally.from(own.flatMap(({ given }) => given));
    return groups.map((group) => ({ code, group, f1: (2 * shared.of(group)) / (own.length + sizes.of(group)) }));
  });
  let total = 0;
  for (pairs.sort((a, b) => b.f1 - a.f1); pairs.length > 0; ) {
    const [best] = pairs;
    total += best.f1;
    pairs = pairs.filter(({ code, group }) => code !== best.code && group !== best.group);
  }
  return total / codes.length;
};

const macroF1: Metric = (rows, codes) => {
  const [truth, given] = [rows.map(({ labels }) => labels), rows.map((row) => row.given)];
  return mean(codes.map((code) => listScores(truth, given, code).f1));
};

/** The median, over the codes, of how far a count is from people's, as a share of theirs. */
const countError: Metric = (rows, codes) => {
  const [truth, given] = [
    Tally.from(rows.flatMap(({ labels }) => labels)),
    Tally.from(rows.flatMap((row) => row.given)),
  ];
  return median(codes.map((code) => Math.abs(given.of(code) - truth.of(code)) / (truth.of(code) || 1)));
};

const answer = (rows: readonly CodedText[], givenTo: (row: number) => string[]): Answered[] =>
  rows.map((row, index) => ({ ...row, given: givenTo(index) }));

const textsOf = (rows: readonly CodedText[]): string[] => rows.map(({ text }) => text);

async function byTopics(rows: readonly CodedText[], method: string, { annotate }: SuiteContext): Promise<Answered[]> {
  const table = await annotate('find_topics', { texts: textsOf(rows), method });
  const groupsOf = ({ all_topics, all_themes = '' }: OutputRow): string[] => [
    ...splitItems(all_topics),
    ...splitItems(all_themes).map((theme) => `theme ${theme}`),
  ];
  return answer(rows, (row) => groupsOf(table[row]));
}

async function byLabels(rows: readonly CodedText[], args: object, { annotate }: SuiteContext): Promise<Answered[]> {
  const table = await annotate('classify_texts', { texts: textsOf(rows), ...args });
  return answer(rows, (row) => splitItems(table[row].all_labels));
}

/** Trains under a throwaway name on some of the rows, and labels the rest. */
async function byTraining(
  rows: readonly CodedText[],
  codes: readonly string[],
  context: SuiteContext,
): Promise<Answered[]> {
  const coded = new Set(new Random(0).sample(rows.length, Math.min(CODED_ROWS, rows.length >> 1)));
  const examples = [...coded].map((row) => ({
    text: rows[row].text,
    labels: JSON.stringify(rows[row].labels.filter((label) => codes.includes(label))),
  }));
  const [name, rest] = [`eval-${randomUUID()}`, rows.filter((_, row) => !coded.has(row))];
  try {
    await context.call('train_classifier', {
      path: await context.tableFile(examples),
      column: 'text',
      label_column: 'labels',
      name,
    });
    return await byLabels(rest, { classifier: name }, context);
  } finally {
    await removeClassifier(name);
  }
}

async function bySearch(
  rows: readonly CodedText[],
  codes: readonly string[],
  { annotate }: SuiteContext,
): Promise<Answered[]> {
  const found = range(rows.length).map((): string[] => []);
  for (const query of codes) {
    for (const { source_row } of await annotate('search_texts', { texts: textsOf(rows), query, all: true }))
      found[Number(source_row) - 1].push(query);
  }
  return answer(rows, (row) => found[row]);
}

async function byKeywords(rows: readonly CodedText[], codes: readonly string[]): Promise<Answered[]> {
  const stem = await loadStemmer('en');
  const stemsOf = (text: string): string[] =>
    lowerCaseWords(text)
      .filter((word) => !FUNCTION_WORDS.has(word))
      .map(stem);
  const keywords = codes.map(stemsOf);
  return answer(rows, (row) => {
    const stems = stemsOf(rows[row].text);
    return codes.filter((_, code) => keywords[code].some((keyword) => stems.includes(keyword)));
  });
}

const scorerOf =
  (codes: readonly string[]) =>
  (method: string, metric: string, measure: Metric, answered: readonly Answered[]): Score => ({
    method,
    metric,
    ...bootstrap(answered, (sample) => measure(sample, codes), RESAMPLES),
  });

async function searchScores(
  rows: readonly CodedText[],
  codes: readonly string[],
  context: SuiteContext,
): Promise<Score[]> {
  const [searched, filtered] = [await bySearch(rows, codes, context), await byKeywords(rows, codes)];
  const [score, keywordFilter] = [scorerOf(codes), 'baseline: any word of the name'];
  return [
    score('search with all', 'macro-F1 from names', macroF1, searched),
    score(keywordFilter, 'macro-F1 from names', macroF1, filtered),
    { ...score('search with all', 'median error of a count', countError, searched), lowerIsBetter: true, drift: 0.1 },
    { ...score(keywordFilter, 'median error of a count', countError, filtered), lowerIsBetter: true },
  ];
}

function codedSet(
  name: string,
  load: () => Promise<CodedText[]>,
  floors: Record<'recovery' | 'names' | 'trained', number>,
): Case {
  return {
    name,
    async run(context) {
      const all = await load();
      const [rows, codes] = [context.sample(all), commonCodes(all)];
      const score = scorerOf(codes);
      const held = (metric: string, measure: Metric, answered: Answered[], floor: number, drift?: number): Score[] => [
        {
          ...score('best', metric, measure, answered),
          floor,
          sampledFloor: round(SAMPLED_SHARE_OF_FLOOR * floor, 2),
          drift,
        },
        { ...score('best, on the half not tuned on', metric, measure, answered.filter(isUnseen)), drift },
      ];
      return [
        ...held('recovery', recovery, await byTopics(rows, 'best', context), floors.recovery, RECOVERY_DRIFT),
        { ...score('classic', 'recovery', recovery, await byTopics(rows, 'classic', context)), drift: RECOVERY_DRIFT },
        ...held('macro-F1 from names', macroF1, await byLabels(rows, { labels: codes }, context), floors.names),
        ...held('macro-F1 from coded rows', macroF1, await byTraining(rows, codes, context), floors.trained),
        ...(await searchScores(rows, codes, context)),
      ];
    },
  };
}

/** Codes are broad, and most questions are narrow. Banking77's intents stand for those. */
const narrowSubjects: Case = {
  name: 'banking77',
  async run(context) {
    const all = (await banking77('test')).map(({ text, label }) => ({
      text,
      labels: [spelledOut(label).toLowerCase()],
    }));
    const rows = context.sample(all);
    const codes = [...new Set(rows.flatMap(({ labels }) => labels))].sort();
    return searchScores(rows, codes, context);
  },
};

export const coding: Suite = {
  name: 'coding',
  description: "How well topics, codebooks, classifiers and searches agree with people's codes, several to a text.",
  cases: [
    codedSet('nhs', nhsAnswers, { recovery: 0.37, names: 0.33, trained: 0.45 }),
    codedSet('mams', mamsSentences, { recovery: 0.55, names: 0.58, trained: 0.76 }),
    narrowSubjects,
  ],
};
