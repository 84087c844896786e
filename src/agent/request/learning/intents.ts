// Which job a request is for: a linear SVM for each, on the request's meaning and its wording.
import { DEFAULT_ENCODER } from '../../../encoder/catalog.ts';
import { type Encoder, loadEncoder } from '../../../encoder/encoder.ts';
import type { ReportProgress } from '../../../io/progress.ts';
import type { MixedRow } from '../../../ml/linear-model.ts';
import { fitLinearSvm } from '../../../ml/linear-svm.ts';
import { rowOf } from '../../../ml/matrix.ts';
import { Tally } from '../../../ml/tally.ts';
import type { Stem } from '../../../text/stems.ts';
import type { Piece } from '../pieces.ts';
import { fineShapeOf, inPlainWords, RARE } from './shapes.ts';

const COST = 0.7;
/** How far a job with few examples is made to count as much as the others. */
const BALANCE = 0.3;
/** The last layer knows what a request is about, and this one more of how it is put. */
const MIDDLE_LAYER = 3;
/** These mentions say something by their wording as well as by their kind. */
const WORDED = new Set(['negation', 'order', 'period', 'setting']);

export type Embed = (requests: readonly (readonly Piece[])[]) => Promise<Float32Array[][]>;

type Layers = Record<'last' | 'middle', Encoder>;

export const loadLayers = async (progress: ReportProgress): Promise<Layers> => ({
  last: await loadEncoder(DEFAULT_ENCODER, progress, { skipsCache: true }),
  middle: await loadEncoder(DEFAULT_ENCODER, progress, { layer: MIDDLE_LAYER, skipsCache: true }),
});

/** Gives each request's vector from each of the two layers. */
export function embedderOf({ last, middle }: Layers): Embed {
  return async (requests) => {
    const texts = requests.map(inPlainWords);
    const layers = [await last.embed(texts), await middle.embed(texts)];
    return texts.map((_, row) => layers.map((layer) => rowOf(layer, row)));
  };
}

/** Where a layer's vectors lie, so that each layer can be centred and given the same weight. */
export interface Spread {
  mean: number[];
  radius: number;
}

export function spreadOf(vectors: readonly Float32Array[]): Spread {
  const mean = Array.from(vectors[0], (_, at) => vectors.reduce((sum, vector) => sum + vector[at], 0) / vectors.length);
  const squares = vectors.map((vector) => vector.reduce((sum, value, at) => sum + (value - mean[at]) ** 2, 0));
  return { mean, radius: Math.sqrt(squares.reduce((sum, square) => sum + square, 0) / vectors.length) };
}

export const centred = (layers: readonly Float32Array[], spreads: readonly Spread[]): Float32Array =>
  Float32Array.from(
    spreads.flatMap(({ mean, radius }, layer) =>
      mean.map((middle, at) => (layers[layer][at] - middle) / (radius * Math.sqrt(spreads.length))),
    ),
  );

/** Its words and mentions, their pairs, and what stands around the words that examples do not have. */
export function termsOf(pieces: readonly Piece[], stem: Stem, isCommon: (word: string) => boolean): string[] {
  const spoken = pieces.filter(({ kind, text }) => kind !== 'word' || /[\p{L}\p{N}=]/u.test(text));
  const shapes = spoken.map((piece) => stem(fineShapeOf(piece)));
  const pairsOf = (all: readonly string[]): string[] =>
    ['^', ...all].map((shape, place) => `${shape} ${all[place] ?? '$'}`);
  const masked = spoken.map((piece, place) => (piece.kind === 'word' && !isCommon(piece.text) ? RARE : shapes[place]));
  const wordings = spoken.filter(({ kind }) => WORDED.has(kind)).map(({ text }) => text);
  const quotes = spoken.filter(({ kind }) => kind === 'quote').length;
  return [
    ...shapes,
    ...pairsOf(shapes),
    ...pairsOf(masked).filter((pair) => pair.includes(RARE)),
    ...wordings,
    ...(quotes > 1 ? ['<quotes>'] : []),
  ];
}

/** A machine for each of `jobs`, against all the other rows. `owners` has each row's job. */
export function fitJobs(
  rows: readonly MixedRow[],
  width: number,
  owners: readonly string[],
  jobs: readonly string[],
): Float32Array[] {
  const sizes = Tally.from(owners);
  const usual = owners.length / sizes.size;
  return jobs.map((job) => {
    // A job with a handful of examples, as a plugin's has, would else be outweighed.
    const costs = owners.map(
      (owner) => COST * (usual / sizes.of(owner)) ** (owner === job && sizes.of(job) < 20 ? 1 : BALANCE),
    );
    return fitLinearSvm({ rows, width }, (row) => owners[row] === job, costs);
  });
}
