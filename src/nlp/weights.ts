// The small trained models that ship in weights/. Each is checked as it loads: a missing or short list of weights
// would otherwise give scores that only look right.
import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { describeError, UserError } from '../io/errors.ts';
import { packageFile } from '../io/folders.ts';
import type { Tree } from '../ml/trees/tree.ts';
import type { Head, Scaling } from './head.ts';
import type { Models } from './sentiment/model.ts';

const isTree = (node: unknown): boolean =>
  Array.isArray(node)
    ? node.length === 4 && Number.isInteger(node[0]) && Number.isFinite(node[1]) && isTree(node[2]) && isTree(node[3])
    : Number.isFinite(node);

const numbers = (count: number): z.ZodArray<z.ZodNumber> => z.array(z.number()).length(count);
const logistic = (inputs: number): z.ZodType<{ weights: number[]; bias: number }> =>
  z.object({ weights: numbers(inputs), bias: z.number() });
const byName = z.record(z.string(), z.number()).refine((record) => Object.keys(record).length > 0);
const named = (count: number): typeof byName => byName.refine((record) => Object.keys(record).length === count);
const trees = z.array(z.custom<Tree>(isTree)).min(1);
const boosted = z.object({ base: z.number(), trees });
const vocabulary = z
  .object({ terms: z.array(z.string()).min(1), idf: z.array(z.number()), sublinear: z.boolean() })
  .refine(({ terms, idf }) => terms.length === idf.length);
const wording = z
  .object({ vocabulary, weights: z.array(z.number()) })
  .refine((model) => model.weights.length === model.vocabulary.terms.length + 1);
const packed = z
  .object({ rows: z.int().min(1), step: z.number(), values: z.string().min(1) })
  .refine(({ rows, values }) => Buffer.byteLength(values, 'base64') % (2 * rows) === 0);
const scalingOf = (width: number): z.ZodType<Scaling> =>
  z.object({ means: numbers(width), deviations: numbers(width) });
const head: z.ZodType<Head> = z.object({ scaling: scalingOf(768), hidden: packed, output: packed });
const stacker = z.object({
  dice: z.enum(['lemmas', 'character bigrams']),
  overlap: z.object({ trees, votes: z.array(z.number()) }).refine((model) => model.trees.length === model.votes.length),
  vocabulary,
  words: boosted,
  meta: boosted,
});
const kindWeights = z.object({ problem: z.array(z.number()), request: z.array(z.number()) });
/** A text's vector and its cues. */
const KINDS_WIDTH = 774;
const sentimentModels: z.ZodType<Models> = z.object({
  sentiment: head.refine(({ output }) => output.rows === 3),
  sharpness: z.number().positive(),
  kinds: z
    .object({
      scaling: scalingOf(KINDS_WIDTH),
      vocabulary: z.object({ terms: z.array(z.string()), idf: z.array(z.number()), sublinear: z.boolean() }),
      general: kindWeights,
      ofApps: kindWeights,
      isOfApp: z.array(z.number()),
    })
    .refine(({ vocabulary: { terms }, general, ofApps, isOfApp }) =>
      [...Object.values(general), ...Object.values(ofApps), isOfApp].every(
        ({ length }) => length === KINDS_WIDTH + terms.length + 1,
      ),
    ),
});

const MODELS = {
  definitions: byName,
  duplicates: z.object({
    sentences: z.object({ line: logistic(1), trees: boosted }),
    pairs: named(61),
    secondLook: named(8),
    cosineOnly: named(6),
  }),
  'label-names': logistic(2),
  'pair-lexicon': z.object({
    documents: z.int(),
    wordsByCount: z.record(z.string(), z.string()),
    names: z.string(),
    sometimesNames: z.string(),
  }),
  pronouns: z.object({
    best: z.object({ pos: numbers(12), textrank: numbers(12) }),
    classic: z.object({ pos: numbers(2), textrank: numbers(2) }),
    foundShare: z.number(),
  }),
  'questions-best': z.object({
    quora: z.object({ subject: logistic(385), trees: boosted }),
    line: logistic(1),
    general: boosted,
    gate: logistic(384),
    ceilings: byName,
  }),
  'questions-classic': z.object({ encoder: boosted, file: boosted }),
  sarcasm: z.object({ alone: logistic(2), inContext: logistic(3), head, wording, thread: wording }),
  'sarcasm-classic': head,
  'sarcasm-screen': logistic(768),
  senses: numbers(5),
  sentiment: z.object({ english: sentimentModels, others: sentimentModels }),
  'similarity-best': stacker.extend({ encoder: boosted }),
  'similarity-classic': stacker,
};

export type WeightsName = keyof typeof MODELS;

export interface ShippedWeights<Model> {
  /** The data sets that it was trained on. */
  data: string[];
  /** The encoder whose vectors it takes, if any. It means nothing on another's. */
  encoder?: string;
  /** Measured on data held out of its training. */
  scores: Record<string, number>;
  model: Model;
}

const provenance = z.object({
  data: z.array(z.string()),
  encoder: z.string().optional(),
  scores: z.record(z.string(), z.number()),
});

export const weightsPath = (name: WeightsName): string => packageFile('weights', `${name}.json`);

export async function readWeights<Name extends WeightsName>(
  name: Name,
): Promise<ShippedWeights<z.output<(typeof MODELS)[Name]>>> {
  try {
    const weights = JSON.parse(await readFile(weightsPath(name), 'utf8'));
    provenance.extend({ model: MODELS[name] }).parse(weights);
    return weights;
  } catch (error) {
    const cause = error instanceof z.ZodError ? `at ${error.issues[0].path.join('.')}` : describeError(error);
    throw new UserError('unreadable', `${weightsPath(name)} is damaged (${cause}). Install glossa again.`);
  }
}
