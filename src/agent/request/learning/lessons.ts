// What is learnt from examples. glossa ships its own tools' lessons, and adds those of any other tool to them.
import type { MixedRow } from '../../../ml/linear-model.ts';
import type { Tagger } from '../../../ml/sequence-tagger.ts';
import { Tally } from '../../../ml/tally.ts';
import type { Stem } from '../../../text/stems.ts';
import { FUNCTION_WORDS } from '../../../text/stop-words.ts';
import { fitTfidf, type TfidfModel, tfidfTransformer } from '../../../text/tfidf.ts';
import type { Piece } from '../pieces.ts';
import type { Example } from './examples.ts';
import { centred, type Embed, fitJobs, type Spread, spreadOf, termsOf } from './intents.ts';
import { fitSlots } from './slots.ts';

/** How many examples must have a word, outside their free texts, for it to count as each of these. */
export const LEAST = { common: 2, everyday: 10 };
/** Their examples are about anything at all, so their words are no sign that a request was understood. */
const IDLE_JOBS = ['none', 'chat'];

export interface Lesson {
  job: string;
  weights: Float32Array;
  tagger: Tagger;
  /** The arguments that quoted texts fill, the likeliest first. */
  quoted: string[];
}

export interface Lessons {
  spreads: Spread[];
  vocabulary: TfidfModel;
  wordCounts: Map<string, number>;
  jobs: Lesson[];
}

function countWords(examples: readonly Example[]): Tally<string> {
  const wordsOf = ({ pieces, slots }: Example): string[] =>
    pieces
      .filter(
        (piece) =>
          piece.kind !== 'quote' && !slots.some((slot) => slot.value === undefined && slot.pieces.includes(piece)),
      )
      .filter((piece) => piece.kind !== 'filter' || piece.conditions[0].column.role)
      .filter((piece) => piece.kind !== 'column' || piece.column.role)
      .flatMap(({ text }) => text.split(' '));
  return Tally.from(examples.filter(({ job }) => !IDLE_JOBS.includes(job)).flatMap(wordsOf));
}

export const atLeast =
  ({ wordCounts }: Pick<Lessons, 'wordCounts'>, least: number) =>
  (word: string): boolean =>
    FUNCTION_WORDS.has(word) || (wordCounts.get(word) ?? 0) >= least;

export function rowMaker(
  lessons: Omit<Lessons, 'jobs'>,
  stem: Stem,
): (pieces: readonly Piece[], layers: Float32Array[]) => MixedRow {
  const [toSparse, isCommon] = [tfidfTransformer(lessons.vocabulary), atLeast(lessons, LEAST.common)];
  return (pieces, layers) => ({
    dense: centred(layers, lessons.spreads),
    ...toSparse(termsOf(pieces, stem, isCommon)),
  });
}

/** Learns `jobs`. The examples of any others are what those are told apart from. */
export async function study(
  examples: readonly Example[],
  jobs: readonly string[],
  embed: Embed,
  stem: Stem,
): Promise<Lessons> {
  const wordCounts = countWords(examples);
  const isCommon = atLeast({ wordCounts }, LEAST.common);
  const vectors = await embed(examples.map(({ pieces }) => pieces));
  const { terms, idf } = fitTfidf(
    examples.map(({ pieces }) => termsOf(pieces, stem, isCommon)),
    { minDocuments: 2 },
  );
  const shared = {
    wordCounts,
    spreads: vectors[0].map((_, layer) => spreadOf(vectors.map((layers) => layers[layer]))),
    // Plain words such as "by" and "how" say as much here as rare ones.
    vocabulary: { terms, idf: idf.map(Math.sqrt), sublinear: true },
  };
  const toRow = rowMaker(shared, stem);
  const rows = examples.map(({ pieces }, row) => toRow(pieces, vectors[row]));
  const weights = fitJobs(
    rows,
    rows[0].dense.length + terms.length,
    examples.map(({ job }) => job),
    jobs,
  );
  const lessonOf = (job: string, place: number): Lesson => {
    const own = examples.filter((example) => example.job === job);
    const quoted = own.flatMap(({ slots }) =>
      slots.flatMap(({ name, pieces }) => (pieces[0].kind === 'quote' ? name : [])),
    );
    return { job, weights: weights[place], tagger: fitSlots(own, isCommon), quoted: Tally.from(quoted).ranked() };
  };
  return { ...shared, jobs: jobs.map(lessonOf) };
}
