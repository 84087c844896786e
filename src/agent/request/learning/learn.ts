// The planner's knowledge of requests: the shipped lessons, and those of plugins, which are learnt as they are loaded.
import type { ReportProgress } from '../../../io/progress.ts';
import type { ChoiceModel } from '../../../ml/choice-model.ts';
import { linearScore, type MixedRow } from '../../../ml/linear-model.ts';
import { ENGLISH } from '../../../text/language.ts';
import { loadStemmer, type Stem } from '../../../text/stems.ts';
import { FUNCTION_WORDS } from '../../../text/stop-words.ts';
import type { ToolFacts } from '../../toolbox.ts';
import { MONTHS } from '../mentions/dates.ts';
import type { Piece, Slot } from '../pieces.ts';
import { loadSpeller } from '../spelling.ts';
import { asideScorer } from './asides.ts';
import { gatherExamples, readExamples } from './examples.ts';
import { type Embed, embedderOf, loadLayers } from './intents.ts';
import { atLeast, LEAST, type Lessons, rowMaker, study } from './lessons.ts';
import { type Meanings, meaningsFrom } from './meanings.ts';
import { type Choices, readChoices, readShipped } from './shipped.ts';
import { findSlots } from './slots.ts';

/** A new tool is told apart from this many examples of each job that is known. */
const RIVALS = 20;
/** A machine with a handful of examples scores even its own requests low, by about this much. */
const FEW_EXAMPLES = 0.4;
/** The ranker has weights that speak for each job that it knows. This stands in for them, where a plugin claims a request. */
const UNRANKED = 3;

export interface Ranked {
  job: string;
  /** Above 0 where the request is like the job's examples, and near −1 where it is not. */
  score: number;
}

export interface Learnt {
  stem: Stem;
  meaningsOf: Meanings;
  /** They weigh the features that the shipped lessons give, so all are trained together. */
  choices: Record<Choices, ChoiceModel>;
  /** A request's features, and every job for it, the likeliest first. */
  weigh(pieces: readonly Piece[]): Promise<{ row: MixedRow; ranked: Ranked[] }>;
  /** Above 0 for each clause of a message that only talks around its request. */
  scoreAsides(clauses: readonly Piece[][]): Promise<number[]>;
  findSlots(job: string, pieces: readonly Piece[]): Slot[];
  quotedBy(job: string): string[];
  /** Whether examples have the word, in any inflection. */
  isKnown(word: string): boolean;
  isEveryday(word: string): boolean;
  /** `names` are more words that it may have been meant for. */
  mend(word: string, names: readonly string[]): string;
}

async function studyNewTools(
  tools: readonly ToolFacts[],
  shipped: Lessons,
  embed: Embed,
  stem: Stem,
): Promise<Lessons[]> {
  const jobs = tools.map(({ name }) => name).filter((name) => !shipped.jobs.some(({ job }) => job === name));
  if (jobs.length === 0) return [];
  const spaced = (lines: string[]): string[] =>
    lines.filter((_, place) => place % Math.ceil(lines.length / RIVALS) === 0);
  const lines = [...gatherExamples(tools)].map(([job, own]) => [job, jobs.includes(job) ? own : spaced(own)] as const);
  return [await study(readExamples(new Map(lines), stem), jobs, embed, stem)];
}

async function load(tools: readonly ToolFacts[], progress: ReportProgress): Promise<Learnt> {
  const layers = await loadLayers(progress);
  const [embed, stem, mendSpelling] = [embedderOf(layers), await loadStemmer(ENGLISH), await loadSpeller(progress)];
  const shipped = readShipped();
  const sets = [shipped, ...(await studyNewTools(tools, shipped, embed, stem))].map((lessons) => ({
    ...lessons,
    toRow: rowMaker(lessons, stem),
  }));
  const lessons = new Map(
    sets.flatMap((set) => set.jobs.map((lesson) => [lesson.job, { ...lesson, isCommon: atLeast(set, LEAST.common) }])),
  );
  const words = sets.flatMap(({ wordCounts }) => [...wordCounts].sort((a, b) => b[1] - a[1]).map(([word]) => word));
  const common = words.filter((word) => sets.some((set) => atLeast(set, LEAST.common)(word)));
  const stems = new Set(common.map(stem));
  return {
    stem,
    meaningsOf: meaningsFrom(layers.last),
    choices: { guesses: readChoices('guesses'), readings: readChoices('readings') },
    async weigh(pieces) {
      const [vectors] = await embed([pieces]);
      const rows = sets.map(({ toRow }) => toRow(pieces, vectors));
      const [own, added = []] = sets.map(({ jobs }, place) =>
        jobs.map(({ job, weights }) => ({
          job,
          score: linearScore(weights, rows[place]) + (place > 0 ? FEW_EXAMPLES : 0),
        })),
      );
      // What no tool of glossa's can do, a plugin may.
      const isForPlugin = added.some(({ score }) => score > 0);
      const claimed = added.map(({ job, score }) => ({ job, score: score > 0 ? score + UNRANKED : score }));
      const possible = [...own.filter(({ job }) => job !== 'none' || !isForPlugin), ...claimed];
      return { row: rows[0], ranked: possible.sort((a, b) => b.score - a.score) };
    },
    scoreAsides: asideScorer(shipped, embed, stem),
    findSlots(job, pieces) {
      const lesson = lessons.get(job);
      return lesson ? findSlots(lesson.tagger, pieces, lesson.isCommon) : [];
    },
    quotedBy: (job) => lessons.get(job)?.quoted ?? [],
    isKnown: (word) => FUNCTION_WORDS.has(word) || stems.has(stem(word)),
    isEveryday: atLeast(shipped, LEAST.everyday),
    // A word that only one example has may be a slip itself.
    mend: (word, names) => mendSpelling(word, [...names, ...common, ...MONTHS]),
  };
}

let latest: { names: string; learnt: Promise<Learnt> } | undefined;

export function learnFrom(tools: readonly ToolFacts[], progress: ReportProgress): Promise<Learnt> {
  const names = JSON.stringify(tools.map(({ name, examples }) => [name, examples]));
  if (latest?.names !== names) {
    latest = { names, learnt: load(tools, progress) };
    // A failed download is tried again by the next request.
    latest.learnt.catch(() => {
      latest = undefined;
    });
  }
  return latest.learnt;
}
