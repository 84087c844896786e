import { DEFAULT_ENCODER } from '../../src/encoder/catalog.ts';
import { loadEncoder } from '../../src/encoder/encoder.ts';
import type { Case, OutputRow, Score, Suite, SuiteContext } from '../../src/eval/suite.ts';
import { membersByLabel, toLabels } from '../../src/ml/labels.ts';
import { bootstrap } from '../../src/ml/metrics/bootstrap.ts';
import { mean } from '../../src/ml/metrics/scores.ts';
import { nearestWithin } from '../../src/ml/neighbours.ts';
import { range } from '../../src/ml/random.ts';
import { BORDERLINE, THRESHOLD } from '../../src/nlp/duplicates/duplicates.ts';
import { banking77, type LabelledText } from '../data/collections.ts';
import { helpDeskQuestions } from '../data/duplicate-pairs.ts';
import { helpDeskLookUp } from '../data/help-desk.ts';
import { stsBenchmark } from '../data/pairs.ts';
import { bugReports, type PlantedRow, plantedReports, plantedSentences } from '../data/planted.ts';
import {
  faultsOf,
  type LookUp,
  naturalFile,
  paragraphLookUp,
  pastedLookUp,
  shortLookUp,
  TEST_FILES,
  titleLookUp,
  trackerReports,
} from '../data/trackers.ts';

const COSINE_BAR = 0.85;

/** Each row's earlier duplicate, or -1. */
type Links = number[];

async function cosineLinks(rows: PlantedRow[]): Promise<Links> {
  const vectors = await (await loadEncoder(DEFAULT_ENCODER)).embed(rows.map(({ text }) => text));
  const { indexes, similarities } = await nearestWithin(vectors, 1);
  return rows.map((_, row) => (indexes[row] < row && similarities[row] >= COSINE_BAR ? indexes[row] : -1));
}

const share = (method: string, metric: string, outcomes: boolean[], floor?: number): Score[] =>
  outcomes.length > 0 ? [{ method, metric, ...bootstrap(outcomes.map(Number), mean), floor }] : [];

function plantedFile(
  name: string,
  load: (context: SuiteContext) => Promise<PlantedRow[]>,
  bounds: [precision: number, recall: number],
): Case {
  return {
    name,
    async run(context) {
      const rows = await load(context);
      const output = await context.annotate('find_duplicates', { texts: rows.map(({ text }) => text) });
      const firsts = new Map(rows.map(({ group }, row) => [group, row] as const).reverse());
      const repeats = [...rows.keys()].filter((row) => firsts.get(rows[row].group) !== row);
      const measure = (method: string, links: Links, floors: (number | undefined)[] = []): Score[] => {
        const isRight = (row: number): boolean => rows[links[row]]?.group === rows[row].group;
        return [
          ...share(method, 'precision', [...rows.keys()].filter((row) => links[row] >= 0).map(isRight), floors[0]),
          ...share(method, 'recall', repeats.map(isRight), floors[1]),
        ];
      };
      const named = new Set(
        output.flatMap(({ near_miss_of }, row) => (near_miss_of ? [row, Number(near_miss_of) - 1] : [])),
      );
      const nearMisses = [...rows.keys()].filter((row) => rows[row].isNearMiss);
      return [
        ...measure(
          'best',
          output.map(({ duplicate_of }) => Number(duplicate_of) - 1),
          bounds,
        ),
        ...share(
          'best',
          'near misses reported',
          nearMisses.map((row) => named.has(row)),
          0.9,
        ),
        ...measure(`baseline: cosine over ${COSINE_BAR}`, await cosineLinks(rows)),
      ];
    },
  };
}

const sentences =
  (withRelated: boolean) =>
  async ({ sample, limit }: SuiteContext): Promise<PlantedRow[]> =>
    plantedSentences(sample(await stsBenchmark('test')), 'test', { background: limit, withRelated });

/** Each fault's second report is looked up in a file that holds its first. */
const lookUp: Case = {
  name: 'planted bug reports, with against',
  async run({ annotate, tableFile, limit }) {
    const rows = await plantedReports('test', limit);
    const isRepeat = ({ group }: PlantedRow, row: number): boolean =>
      rows.findIndex((other) => other.group === group) < row;
    const asked = rows.filter(isRepeat);
    const against = await tableFile(
      rows.filter((row, place) => !isRepeat(row, place)).map(({ text, group }) => ({ text, group })),
    );
    const output = await annotate('find_duplicates', {
      texts: asked.map(({ text }) => text),
      against,
      id_column: 'group',
    });
    const isFound = (column: string): boolean[] =>
      asked.map(({ group }, row) => Number.parseInt(output[row][column], 10) === group);
    return [
      ...share('best', 'closest row is right', isFound('closest_rows'), 0.9),
      ...share('best', 'recall', isFound('duplicate_of'), 0.72),
    ];
  },
};

const FAULTS_PER_TINY_FILE = 4;

/** Neighbouring faults, which are in the same part of one product, with no template and nothing else in the file. */
const tinyFiles: Case = {
  name: 'bug reports, four faults to a file',
  async run({ annotate }) {
    const faults = await bugReports('test');
    const merges: boolean[] = [];
    const repeats: boolean[] = [];
    for (let start = 0; start < faults.length; start += FAULTS_PER_TINY_FILE) {
      const rows = faults
        .slice(start, start + FAULTS_PER_TINY_FILE)
        .flatMap((reports, group) => reports.map((text, place) => ({ text, group, isRepeat: place > 0 })));
      const output = await annotate('find_duplicates', { texts: rows.map(({ text }) => text) });
      for (const [row, { duplicate_of }] of output.entries()) {
        const isRight = rows[Number(duplicate_of) - 1]?.group === rows[row].group;
        if (duplicate_of) merges.push(isRight);
        if (rows[row].isRepeat) repeats.push(isRight);
      }
    }
    return [...share('best', 'precision', merges, 0.95), ...share('best', 'recall', repeats, 0.68)];
  },
};

/** Each fault's first report is looked up, alone, in a file that holds all the other faults and not this one. */
const lookUpNew: Case = {
  name: 'new bug reports, one at a time with against',
  async run({ annotate, tableFile }) {
    const faults = await bugReports('test');
    const isNew: boolean[] = [];
    for (const fault of faults) {
      const against = await tableFile(faults.filter((other) => other !== fault).map(([text]) => ({ text })));
      const [{ duplicate_of }] = await annotate('find_duplicates', { texts: [fault[0]], against });
      isNew.push(!duplicate_of);
    }
    return share('best', 'no likely duplicate', isNew, 0.85);
  },
};

const closestOf = ({ closest_rows }: OutputRow): number[] =>
  closest_rows.split(', ').map((listed) => Number.parseInt(listed, 10));

/** The model learnt from Eclipse's tracker, so Firefox's measures it. */
const trackerLookUp: Case = {
  name: "Firefox's tracker, with against",
  async run({ annotate, tableFile, limit }) {
    const all = await trackerReports('firefox');
    const reports = limit
      ? faultsOf(all, 0)
          .slice(0, limit / 2)
          .flat()
      : all;
    const path = await tableFile(reports.map((report) => ({ id: all.indexOf(report), text: report.text })));
    const output = await annotate('find_duplicates', { path, against: path, column: 'text', id_column: 'id' });
    const found = reports.flatMap(({ original }, row) =>
      original === undefined ? [] : closestOf(output[row]).includes(original),
    );
    return share('best', 'original in the top three', found, 0.57);
  },
};

interface Listed {
  /** Names the two faults. */
  pair?: string;
  probability: number;
  isRight: boolean;
}

type Band = [name: string, from: number, to: number];

const BANDS: Band[] = [
  ['borderline under 0.5', 0, 0.5],
  ['borderline from 0.5', 0.5, Infinity],
];

/** Where a probability means what it says, these two scores agree. A pair that is in several files is resampled as one. */
function saidAndFound(name: string, listed: readonly Listed[]): Score[] {
  const pairs = membersByLabel(toLabels(listed.map(({ pair }, place) => pair ?? String(place))));
  const score = (metric: string, valueIn: (each: Listed) => number): Score => ({
    method: 'best',
    metric: `${name}: ${metric}`,
    ...bootstrap(pairs, (sample) => mean(sample.flat().map((place) => valueIn(listed[place])))),
  });
  if (listed.length === 0) return [];
  return [
    score('mean probability', ({ probability }) => probability),
    score('linked', ({ isRight }) => Number(isRight)),
  ];
}

/** How often pairs were linked, in each band of probability. */
const byBand = (pairs: readonly Listed[], bands: readonly Band[]): Score[] =>
  bands.flatMap(([name, from, to]) =>
    saidAndFound(
      name,
      pairs.filter(({ probability }) => probability >= from && probability < to),
    ),
  );

const POSSIBLE = BORDERLINE * THRESHOLD.lookUp;
const VERDICTS: Band[] = [
  ['possibly reported before', POSSIBLE, THRESHOLD.lookUp],
  ['likely reported before', THRESHOLD.lookUp, Infinity],
];

interface Outcome extends Listed {
  isKnown: boolean;
  isInTopThree: boolean;
  isCalledDuplicate: boolean;
}

async function outcomesOf({ rows, asked }: LookUp, { annotate, tableFile }: SuiteContext): Promise<Outcome[]> {
  const against = await tableFile(rows.map(({ text, group }) => ({ text, group })));
  const output = await annotate('find_duplicates', {
    texts: asked.map(({ text }) => text),
    against,
    id_column: 'group',
  });
  return output.map((cells, row) => ({
    isKnown: rows.some(({ group }) => group === asked[row].group),
    isInTopThree: closestOf(cells).includes(asked[row].group),
    isRight: closestOf(cells)[0] === asked[row].group,
    isCalledDuplicate: Boolean(cells.duplicate_of),
    probability: Number(/\((.+?)\)/.exec(cells.closest_rows)?.[1]),
  }));
}

function lookUps(name: string, draw: (limit?: number) => Promise<LookUp[]>, leastCalledNew?: number): Case {
  return {
    name,
    async run(context) {
      const outcomes: Outcome[] = [];
      for (const each of await draw(context.limit)) outcomes.push(...(await outcomesOf(each, context)));
      const [known, others] = [true, false].map((side) => outcomes.filter(({ isKnown }) => isKnown === side));
      return [
        ...share(
          'best',
          'original in the top three',
          known.map(({ isInTopThree }) => isInTopThree),
        ),
        ...share(
          'best',
          'recall',
          known.map(({ isRight, isCalledDuplicate }) => isRight && isCalledDuplicate),
        ),
        ...share(
          'best',
          'no likely duplicate',
          others.map(({ isCalledDuplicate }) => !isCalledDuplicate),
          leastCalledNew,
        ),
        ...(context.limit ? [] : byBand(outcomes, VERDICTS)),
      ];
    },
  };
}

const shortQueries = (kind: string, draw: typeof shortLookUp, leastCalledNew?: number): Case =>
  lookUps(
    `Firefox's tracker, ${kind}`,
    async (limit) => [draw(await trackerReports('firefox'), 0, limit)],
    leastCalledNew,
  );

const DRAWS_OF_A_DESK = 5;

const helpDesks = (name: string, load: () => Promise<LabelledText[][]>): Case =>
  lookUps(`${name}, with against`, async (limit) =>
    (await load()).flatMap((messages) =>
      range(limit ? 1 : DRAWS_OF_A_DESK).map((seed) => helpDeskLookUp(messages, seed)),
    ),
  );

const trackerFiles: Case = {
  name: "Firefox's tracker, 5% of rows with a duplicate",
  async run({ annotate, limit }) {
    const all = await trackerReports('firefox');
    const [merges, borderline, repeats]: [Listed[], Listed[], boolean[]] = [[], [], []];
    for (const seed of limit ? TEST_FILES.slice(0, 1) : TEST_FILES) {
      const rows = naturalFile(all, seed, limit);
      const output = await annotate('find_duplicates', { texts: rows.map(({ text }) => text) });
      for (const [row, cells] of output.entries()) {
        const isSame = (other: string): boolean => rows[Number(other) - 1]?.group === rows[row].group;
        const listed = (other: string, probability: string): Listed => ({
          pair: [rows[row].group, rows[Number(other) - 1].group].sort().join(),
          probability: Number(probability),
          isRight: isSame(other),
        });
        if (cells.duplicate_of) merges.push(listed(cells.duplicate_of, cells.duplicate_probability));
        if (cells.borderline_with) borderline.push(listed(cells.borderline_with, cells.borderline_probability));
        if (rows[row - 1]?.group === rows[row].group) repeats.push(isSame(cells.duplicate_of));
      }
    }
    const scores = [
      ...share(
        'best',
        'precision',
        merges.map(({ isRight }) => isRight),
        0.8,
      ),
      ...share('best', 'recall', repeats),
    ];
    // A sample has too few pairs to check a probability on.
    if (limit) return scores;
    return [...scores, ...saidAndFound('merges', merges), ...byBand(borderline, BANDS)];
  },
};

export const duplicates: Suite = {
  name: 'duplicates',
  description:
    'find_duplicates at its default threshold, on a real tracker, and on files with duplicates and near misses planted in them.',
  cases: [
    plantedFile('planted sentences', sentences(false), [0.95, 0.4]),
    plantedFile('planted sentences, with related pairs too', sentences(true), [0.95, 0.4]),
    plantedFile('planted bug reports', ({ limit }) => plantedReports('test', limit), [0.95, 0.55]),
    tinyFiles,
    lookUp,
    lookUpNew,
    trackerLookUp,
    shortQueries('model-written short queries', shortLookUp, 0.85),
    shortQueries('model-written paragraphs', paragraphLookUp),
    shortQueries('titles as queries', titleLookUp),
    shortQueries('pasted queries', pastedLookUp),
    helpDesks("a help desk of Banking77's messages", async () => [await banking77('test')]),
    helpDesks('model-written help desks', async () => [...(await helpDeskQuestions('test')).values()]),
    trackerFiles,
  ],
};
