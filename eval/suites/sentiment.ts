import type { Case, OutputRow, Score, Suite, SuiteContext } from '../../src/eval/suite.ts';
import { bootstrapPaired } from '../../src/ml/metrics/bootstrap.ts';
import { calibrationError } from '../../src/ml/metrics/calibration-error.ts';
import { accuracy, classScores, macroF1 } from '../../src/ml/metrics/scores.ts';
import { Random } from '../../src/ml/random.ts';
import { SENTIMENTS } from '../../src/nlp/sentiment/labels.ts';
import { joinItems, splitItems } from '../../src/tables/lists.ts';
import { isUnseen } from '../data/coded.ts';
import {
  appReviews,
  dynaSent,
  type Felt,
  isProblem,
  isRequest,
  mamsTest,
  nhsVerdicts,
  senti4sd,
  tweetsIn,
} from '../data/sentiment.ts';

type Bounds = Pick<Score, 'floor' | 'heldTo'>;

const feelingsOf = (rows: readonly { text: string }[], { annotate }: SuiteContext): Promise<OutputRow[]> =>
  annotate('detect_sentiment', { texts: rows.map(({ text }) => text) });

/** A row that was set aside says nothing either way. */
const sentimentsIn = (output: readonly OutputRow[]): string[] => output.map(({ sentiment }) => sentiment || 'neutral');

/** The score is the chance of positive less that of negative, so (1 + score) / 2 should be right on average. */
function calibrationScore(truth: readonly string[], output: readonly OutputRow[]): Score {
  const random = new Random(0);
  const isUp = truth.map((label) => (label === 'neutral' ? random.next() < 0.5 : label === 'positive'));
  const chances = output.map(({ sentiment_score }) => (1 + Number(sentiment_score)) / 2);
  return {
    method: 'best',
    metric: 'calibration error',
    lowerIsBetter: true,
    ...bootstrapPaired(isUp, chances, calibrationError),
  };
}

function threeWay(name: string, load: () => Promise<Felt[]>, bounds: Bounds = {}): Case {
  return {
    name,
    async run(context) {
      const rows = context.sample(await load());
      const [truth, output] = [rows.map(({ label }): string => label), await feelingsOf(rows, context)];
      const random = new Random(0);
      const score = (method: string, given: string[]): Score => ({
        method,
        metric: 'macro-F1',
        ...bootstrapPaired(truth, given, macroF1),
      });
      return [
        { ...score('best', sentimentsIn(output)), ...bounds },
        calibrationScore(truth, output),
        score(
          'baseline: a random guess',
          rows.map(() => SENTIMENTS[random.below(3)]),
        ),
      ];
    },
  };
}

const f1 = (truth: readonly boolean[], given: readonly boolean[]): number => classScores(truth, given, true).f1;

const nhs: Case = {
  name: 'nhs, marked positive or negative',
  async run(context) {
    const rows = context.sample(await nhsVerdicts());
    const given = sentimentsIn(await feelingsOf(rows, context));
    const score = (method: string, answers: string[], keeps = (_: Felt): boolean => true): Score => ({
      method,
      metric: 'on the right side',
      ...bootstrapPaired<string, string>(
        rows.filter(keeps).map(({ label }) => label),
        answers.filter((_, row) => keeps(rows[row])),
        accuracy,
      ),
    });
    return [
      { ...score('best', given), floor: 0.9 },
      score('best, on the half not tuned on', given, isUnseen),
      score(
        'baseline: always positive',
        rows.map(() => 'positive'),
      ),
    ];
  },
};

/** People's aspects stand in for topics, so that only the sentiment is on trial. */
const aspects: Case = {
  name: 'mams test',
  async run({ sample, annotate, tableFile }) {
    const rows = sample(await mamsTest());
    const names = [...new Set(rows.flatMap(({ labels }) => labels))].sort();
    const path = await tableFile(
      rows.map(({ text, labels }) => ({
        text,
        topic: names.indexOf(labels[0]),
        topic_label: labels[0],
        topic_score: 1,
        all_topics: joinItems(labels.map((label) => names.indexOf(label))),
      })),
    );
    const output = await annotate('detect_sentiment', { path, column: 'text' });
    const truth = rows.flatMap(({ polarities }): string[] => polarities);
    const score = (method: string, givenTo: (row: OutputRow, place: number) => string): Score => ({
      method,
      metric: "accuracy of an aspect's polarity",
      ...bootstrapPaired(
        truth,
        rows.flatMap(({ labels }, row) => labels.map((_, place) => givenTo(output[row], place))),
        accuracy,
      ),
    });
    return [
      score('best', (row, place) => splitItems(row.topic_sentiments)[place]),
      score("baseline: the whole text's", (row) => row.sentiment),
    ];
  },
};

/** These aspects' names are words that someone might search for. */
const SEARCHED = ['food', 'service', 'staff', 'price', 'menu', 'ambience'];
const SOUGHT = [
  { kind: 'problem', side: 'negative', floor: 0.55 },
  { kind: 'praise', side: 'positive', floor: 0.68 },
];

/** Only the rows that the search finds, and that people gave the aspect, are scored, so that the search is not on trial. */
const complaints: Case = {
  name: 'mams test, searched with kind',
  async run(context) {
    const rows = context.sample(await mamsTest());
    const [texts, wholes] = [rows.map(({ text }) => text), sentimentsIn(await feelingsOf(rows, context))];
    const find = async (query: string, kind?: string): Promise<number[]> =>
      (await context.annotate('search_texts', { texts, query, kind, all: true })).map(
        ({ source_row }) => Number(source_row) - 1,
      );
    const scores: Score[] = [];
    for (const { kind, side, floor } of SOUGHT) {
      const mentions: Record<'truth' | 'byClause' | 'byRow' | 'always', boolean>[] = [];
      for (const aspect of SEARCHED) {
        const ofKind = new Set(await find(aspect, kind));
        for (const row of (await find(aspect)).filter((each) => rows[each].labels.includes(aspect))) {
          const truth = rows[row].polarities[rows[row].labels.indexOf(aspect)] === side;
          mentions.push({ truth, byClause: ofKind.has(row), byRow: wholes[row] === side, always: true });
        }
      }
      const score = (method: string, way: keyof (typeof mentions)[number]): Score => ({
        method,
        metric: `F1 of ${kind}`,
        ...bootstrapPaired(
          mentions.map(({ truth }) => truth),
          mentions.map((each) => each[way]),
          f1,
        ),
      });
      scores.push(
        { ...score('best', 'byClause'), floor },
        score("baseline: the whole text's", 'byRow'),
        score('baseline: every row', 'always'),
      );
    }
    return scores;
  },
};

const kinds: Case = {
  name: 'clap, apps held out',
  async run(context) {
    const rows = context.sample(await appReviews('test'));
    const output = await feelingsOf(rows, context);
    const scores = (kind: string, truth: boolean[], bounds: Bounds): Score[] => [
      {
        method: 'best',
        metric: `F1 of ${kind}`,
        ...bootstrapPaired(
          truth,
          output.map((row) => splitItems(row.feedback_kinds).includes(kind)),
          f1,
        ),
        ...bounds,
      },
      {
        method: 'baseline: every row',
        metric: `F1 of ${kind}`,
        ...bootstrapPaired(
          truth,
          rows.map(() => true),
          f1,
        ),
      },
    ];
    return [
      ...scores('problem', rows.map(isProblem), { floor: 0.91, heldTo: 0.89 }),
      ...scores('request', rows.map(isRequest), { floor: 0.76, heldTo: 0.72 }),
    ];
  },
};

export const sentiment: Suite = {
  name: 'sentiment',
  description: "detect_sentiment against people's marks: of whole texts, of aspects, and of kinds of feedback.",
  cases: [
    threeWay('dynasent round 1 test', () => dynaSent('round01-yelp-test'), { floor: 0.7 }),
    threeWay('senti4sd test', () => senti4sd('test'), { floor: 0.82 }),
    nhs,
    aspects,
    complaints,
    kinds,
    ...['german', 'spanish', 'french'].map((language) => threeWay(`${language} tweets`, () => tweetsIn(language))),
  ],
};
