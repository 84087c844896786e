// The candidate pairs that find_duplicates would meet in whole files and in look-ups, each with its evidence.

import { readFile } from 'node:fs/promises';
import { parse } from 'yaml';
import { banking77 } from '../eval/data/collections.ts';
import { helpDeskQuestions } from '../eval/data/duplicate-pairs.ts';
import { helpDeskLookUp } from '../eval/data/help-desk.ts';
import { stsTraining } from '../eval/data/pairs.ts';
import { bugReports, inTemplate, type PlantedRow, plantedReports, plantedSentences } from '../eval/data/planted.ts';
import {
  faultsOf,
  NATURAL_SHARE,
  naturalFile,
  paragraphLookUp,
  pastedLookUp,
  type Report,
  shortLookUp,
  type Tracker,
  titleAlone,
  titleLookUp,
  trackerReports,
} from '../eval/data/trackers.ts';
import { packageFile } from '../src/io/folders.ts';
import { DisjointSets } from '../src/ml/disjoint-sets.ts';
import { sigmoid } from '../src/ml/logistic.ts';
import { Random, range } from '../src/ml/random.ts';
import { Tally } from '../src/ml/tally.ts';
import { edgesOf, findInArchive } from '../src/nlp/duplicates/against.ts';
import { type Collection, collect, LONG } from '../src/nlp/duplicates/collection.ts';
import { findCandidates } from '../src/nlp/duplicates/duplicates.ts';
import { type Candidates, type EvidenceOptions, prepareEvidence } from '../src/nlp/duplicates/evidence.ts';
import { withNearMiss } from '../src/nlp/duplicates/judge.ts';
import { firstLook, prepareSecondLook } from '../src/nlp/duplicates/second-look.ts';
import { gistOf } from '../src/nlp/duplicates/titles.ts';
import type { Features } from '../src/nlp/pairs/features.ts';
import { cleanTexts } from '../src/text/clean.ts';
import { titleOf } from '../src/text/title.ts';
import { countWords } from '../src/text/words.ts';

const FORM_SUBJECTS = [
  'Problem report sent from the desktop app',
  'Something is not working as expected',
  'New message from the customer support contact form',
  'Technical problem or error message',
];
const INVENTED = { large: 4, tiny: 100, misleading: 40, archive: 30, repeatedShare: 0.35 };
/** In faults, and in the share of rows that have a duplicate. The largest are as large as the tracker allows. */
const TRACKER_FILES = {
  sizes: [Infinity, Infinity, Infinity, 400, 150, 30],
  shares: [0.02, 0.05, 0.05, 0.05, 0.15, 0.4],
};
/** A natural file has few likely pairs, so it takes many to learn how often they are right. */
const NATURAL_FILES = 48;
const DRAWS_OF_A_DESK = 12;
const MOST_OF_ONE_FAULT = 4;
const LOOK_UPS = [Infinity, Infinity, Infinity, 200, 30, 30];
/** About one in so many new reports is a duplicate. */
const KNOWN_ONE_IN = 5;
/** The second look is fitted where it matters. Most pairs are far less likely than this, and would outweigh the rest. */
const LEAST_LOG_ODDS = -4;

export type Look = 'first' | 'second';

/** The rows that are `asked` are looked up among the others. With none, the file is searched for duplicates. */
export interface Scene {
  rows: readonly PlantedRow[];
  asked?: readonly PlantedRow[];
  /** Unless this is set, it teaches both looks. */
  only?: Look;
}

export interface Example {
  features: Features;
  gold: boolean;
  /** The six pairs of four reports of one fault make only three merges. */
  weight: number;
}

/** A scene's candidate pairs, and an example for each. */
export interface Lesson {
  candidates: Candidates;
  examples: Example[];
  wordCounts: number[];
  only?: Look;
}

export const cleanedRows = (rows: readonly PlantedRow[]): { text: string }[] =>
  cleanTexts(
    rows.map(({ text }) => text),
    { keepCode: true },
  ).map((text) => ({ text }));

async function lookUpIn(collection: Collection, archiveSize: number): Promise<Candidates> {
  const textsOf = (rows: Int32Array): number[] => [...new Set(rows.toSorted())].filter((text) => text >= 0);
  const [known, asked] = [collection.textOfRow.subarray(0, archiveSize), collection.textOfRow.subarray(archiveSize)];
  const archive = textsOf(known);
  return { edges: edgesOf(await findInArchive(collection, textsOf(asked), archive)), archive };
}

export async function lessonsIn(scenes: readonly Scene[], options: EvidenceOptions): Promise<Lesson[]> {
  const lessons: Lesson[] = [];
  for (const { rows, asked, only } of scenes) {
    const all = [...rows, ...(asked ?? [])];
    const collection = await collect(cleanedRows(all), options.encoder);
    const groups = new Map(all.map(({ group }, row) => [collection.textOfRow[row], group]));
    const sizes = Tally.from([...groups.values()]);
    const candidates = asked ? await lookUpIn(collection, rows.length) : await findCandidates(collection);
    const evidence = await prepareEvidence(collection, candidates, options);
    const examples = candidates.edges.map(([a, b]) => {
      const features = evidence.features(a, b);
      const isMiss = evidence.cosine(a, b) > 0.5 && evidence.nearMiss(a, b);
      const gold = groups.get(a) === groups.get(b);
      const weight = gold ? 2 / sizes.of(groups.get(a) ?? -1) : 1;
      return { features: isMiss ? withNearMiss(features) : features, gold, weight };
    });
    lessons.push({ candidates, examples, wordCounts: collection.wordCounts, only });
  }
  return lessons;
}

/** The pairs that get a second look, with what the first look's `weights` made of them and their rivals. */
export function secondLookExamples({ candidates, examples, wordCounts }: Lesson, weights: Features): Example[] {
  const looks = examples.map(({ features }) => firstLook(weights, features));
  const byPair = new Map(candidates.edges.map((edge, place) => [edge.toSorted().join(), looks[place]]));
  const evidenceOf = prepareSecondLook(candidates, wordCounts, (...pair) =>
    sigmoid(byPair.get(pair.sort().join())?.logOdds ?? -Infinity),
  );
  return examples.flatMap(({ gold, weight }, place) => {
    const look = looks[place];
    if (look.narrow === 0 || look.logOdds < LEAST_LOG_ODDS) return [];
    return { features: evidenceOf(...candidates.edges[place], look), gold, weight: weight * look.narrow };
  });
}

/** A report of half of the faults is looked up. The archive holds another for some of those. */
function lookUpOf(faults: readonly PlantedRow[][]): Scene {
  const asked = faults.slice(0, Math.ceil(faults.length / 2));
  const rows = faults.flatMap((reports, place) =>
    place < asked.length ? reports.slice(1, place % KNOWN_ONE_IN === 0 ? 2 : 1) : reports[0],
  );
  return { rows, asked: asked.map(([report]) => report) };
}

/** Maintainers miss some links. Left as they are, two reports with one title would teach that a copy is no duplicate. */
function linkedByTitle(reports: readonly Report[], fewestWords = 0): Report[] {
  const [groups, firsts] = [new DisjointSets(reports.length), new Map<string, number>()];
  for (const { text, group } of reports) {
    const title = titleOf(text).toLowerCase();
    if (gistOf(title).length > 2 && countWords(text) >= fewestWords) groups.join(group, firsts.get(title) ?? group);
    firsts.set(title, group);
  }
  return reports.map((report) => ({ ...report, group: groups.find(report.group) }));
}

/** Each chore's tickets, of which no two are duplicates. Not every tracker has chores to learn from. */
async function inventedChores(): Promise<PlantedRow[][]> {
  const chores: string[][] = parse(await readFile(packageFile('training', 'chores.yaml'), 'utf8'));
  return chores.map((tickets) => tickets.map((text, occasion) => ({ text, group: -2 - occasion })));
}

export async function trackerScenes(tracker: Tracker): Promise<Scene[]> {
  const [all, chores] = [await trackerReports(tracker), await inventedChores()];
  // A chore that is filed again and again is linked only to its own occasion, and the second look is to learn that.
  const [reports, withChores] = [linkedByTitle(all), linkedByTitle(all, LONG.to)];
  return [
    ...TRACKER_FILES.sizes
      .flatMap((size) => TRACKER_FILES.shares.map((share) => ({ size, share })))
      .map(
        ({ size, share }, seed): Scene => ({
          rows: naturalFile(reports, seed, size, share, MOST_OF_ONE_FAULT),
          only: 'first',
        }),
      ),
    // Half of these get a chore.
    ...range(NATURAL_FILES).map(
      (file): Scene => ({
        rows: [
          ...naturalFile(
            withChores,
            1000 + file,
            TRACKER_FILES.sizes[file % TRACKER_FILES.sizes.length],
            NATURAL_SHARE,
            MOST_OF_ONE_FAULT,
          ),
          ...(chores[file % (2 * chores.length)] ?? []),
        ],
        only: 'second',
      }),
    ),
    ...LOOK_UPS.flatMap((size, seed) => [
      lookUpOf(faultsOf(reports, seed).slice(0, size)),
      shortLookUp(reports, seed, size),
      titleLookUp(reports, seed, size),
      paragraphLookUp(reports, seed, size),
    ]),
    pastedLookUp(reports, 0),
    pastedLookUp(reports, 1, 200),
  ];
}

/** With many related but different sentences, which is the harder case: a wrong merge loses a row. */
export async function sentenceScenes(): Promise<Scene[]> {
  return [{ rows: await plantedSentences((await stsTraining()).dev, 'train') }];
}

/** A bank's, and desks for one field or for several, whose questions are model-written. */
export async function helpDeskScenes(): Promise<Scene[]> {
  const fields = [...(await helpDeskQuestions('train')).values()];
  const desks = [await banking77('train'), ...fields, fields.flat()];
  return desks.flatMap((messages) => range(DRAWS_OF_A_DESK).map((seed) => helpDeskLookUp(messages, seed)));
}

/** Two faults end in the same list of extensions, and three more have the subject that a form gave them. */
function withFalseLikeness(rows: readonly PlantedRow[], random: Random): PlantedRow[] {
  const words = rows.flatMap(({ text }) => text.match(/\b[a-z]{6,}\b/g) ?? []);
  const word = (): string => words[random.below(words.length)];
  const extensions = range(20 + random.below(60)).map(
    () => `${word()}-${word()} ${random.below(9)}.${random.below(30)}`,
  );
  const subject = FORM_SUBJECTS[random.below(FORM_SUBJECTS.length)];
  const [listing, filled] = [random.shuffle([...rows]).slice(0, 2), random.shuffle([...rows]).slice(0, 3)];
  return rows.map((row) => {
    if (listing.includes(row)) return { ...row, text: `${row.text}\nInstalled: ${extensions.join(', ')}` };
    return filled.includes(row) ? { ...row, text: row.text.replace(/^.*(?=\n.)/, subject) } : row;
  });
}

/** Model-written reports, which stand for small files and for reports by people who are not programmers. */
export async function inventedScenes(): Promise<Scene[]> {
  const random = new Random(0);
  const whole = await plantedReports('train');
  const faults = (await bugReports('train')).map((reports, group) => reports.map((text) => ({ text, group })));
  const posts = whole.filter(({ group }) => group >= faults.length);
  const draw = (reports: PlantedRow[]): PlantedRow[] =>
    random.next() < INVENTED.repeatedShare ? reports : [reports[random.below(reports.length)]];
  const large = range(INVENTED.large).map((file) => [
    ...faults.flatMap(draw).map(({ text, group }) => ({ text: inTemplate(text), group })),
    ...(file % 2 ? posts : []),
  ]);
  const tiny = range(INVENTED.tiny).map(() => {
    const count = 3 + random.below(5);
    const start = random.below(faults.length - count);
    return faults.slice(start, start + count).flatMap(draw);
  });
  const lookUps = range(INVENTED.large).flatMap(() => {
    const { rows, asked = [] } = lookUpOf(random.shuffle([...faults]));
    return [
      { rows, asked },
      { rows, asked: asked.map(titleAlone) },
    ];
  });
  // A second report's title is a short query in other words. Half of them have their first report in the archive.
  const queries = faults
    .filter(({ length }) => length > 1)
    .flatMap((reports) => {
      const start = Math.max(0, faults.indexOf(reports) - random.below(INVENTED.archive / 2));
      const near = faults.slice(start, start + 4 + random.below(INVENTED.archive));
      const others = near.filter((other) => other !== reports).map(([report]) => report);
      return [others, [...others, reports[0]]].map((rows) => ({ rows, asked: [titleAlone(reports[1])] }));
    });
  const singles = faults.map((reports, fault) => {
    const start = Math.min(Math.max(0, fault - INVENTED.archive / 2), faults.length - INVENTED.archive);
    const others = faults.slice(start, start + INVENTED.archive).filter((other) => other !== reports);
    return {
      rows: [...others.map(([report]) => report), ...reports.slice(1, fault % KNOWN_ONE_IN === 0 ? 2 : 1)],
      asked: [reports[0]],
    };
  });
  const misleading = range(INVENTED.misleading).map((file) =>
    withFalseLikeness(
      random
        .shuffle([...faults])
        .slice(0, 4 + file)
        .flatMap(draw),
      random,
    ),
  );
  return [...[whole, ...large, ...tiny, ...misleading].map((rows) => ({ rows })), ...lookUps, ...queries, ...singles];
}
