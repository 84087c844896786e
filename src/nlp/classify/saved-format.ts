// A saved classifier: JSON, with each matrix as little-endian 32-bit floats in base64.
import { z } from 'zod';
import { UserError } from '../../io/errors.ts';
import type { Matrix } from '../../ml/matrix.ts';
import { KINDS } from './features.ts';

/** Each kind of classifier has the format version that brought it in. */
const VERSIONS = { oneLabel: 1, lists: 2 };

const matrix = z
  .object({ rows: z.int(), columns: z.int(), data: z.string() })
  .transform((stored) => ({ ...stored, bytes: new Uint8Array(Buffer.from(stored.data, 'base64')) }))
  .refine(({ rows, columns, bytes }) => bytes.length === 4 * rows * columns)
  .transform(({ rows, columns, bytes }): Matrix => ({ rows, columns, data: new Float32Array(bytes.buffer) }));

const linear = {
  vocabulary: z.object({ terms: z.array(z.string()), idf: z.array(z.number()), sublinear: z.boolean() }),
  weights: matrix,
  means: matrix,
};

const saved = z
  .object({
    /** `probe` is its vector of a fixed sentence, by which a changed or different encoder is noticed. */
    encoder: z.object({ name: z.string(), probe: matrix }).optional(),
    textColumns: z.array(z.string()),
    labelColumn: z.string(),
    /** Some of its training rows were such as "n/a", so it has been taught what to call them. */
    knowsNonAnswers: z.boolean().optional(),
    heldOut: z.object({ accuracy: z.number(), baseline: z.number(), rows: z.int() }),
    labels: z.array(z.string()).min(1),
    languages: z.array(z.string()),
    calibration: z.object({
      sharpness: z.number(),
      platt: z.object({ weights: z.array(z.number()).length(1), bias: z.number() }),
    }),
    familiar: z.object({ strange: z.number(), usual: z.number() }),
    model: z.discriminatedUnion('kind', [
      z.object({ kind: z.enum(KINDS), ...linear }),
      z.object({ kind: z.literal('svm-per-label'), ...linear, thresholds: z.array(z.number()) }),
    ]),
  })
  .refine(({ encoder, labels, model }) => {
    const { kind, vocabulary, weights, means } = model;
    const [terms, width] = [vocabulary.terms.length, encoder?.probe.columns];
    const dense = { 'rocchio-tfidf': 0, 'svm-per-label': 2 * Number(width) + 1 }[kind as string] ?? Number(width);
    const thresholds = 'thresholds' in model ? model.thresholds.length : labels.length;
    return (
      vocabulary.idf.length === terms &&
      [weights.rows, means.rows, thresholds].every((rows) => rows === labels.length) &&
      weights.columns === dense + terms + 1 &&
      means.columns === (width ?? terms) + 1
    );
  });

export type SavedClassifier = z.output<typeof saved>;

const versionOf = ({ model }: SavedClassifier): number =>
  VERSIONS[model.kind === 'svm-per-label' ? 'lists' : 'oneLabel'];

export function serialize(classifier: SavedClassifier): string {
  const packed = (_: string, value: unknown): unknown =>
    value instanceof Float32Array
      ? Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('base64')
      : value;
  return `${JSON.stringify({ version: versionOf(classifier), ...classifier }, packed)}\n`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function deserialize(name: string, text: string): SavedClassifier {
  const json = parseJson(text);
  const version = z.object({ version: z.int() }).safeParse(json).data?.version ?? 0;
  const classifier = saved.safeParse(json).data;
  if (classifier && version === versionOf(classifier)) return classifier;
  throw new UserError(
    'unreadable',
    version > (classifier ? versionOf(classifier) : VERSIONS.lists)
      ? `The classifier "${name}" was saved by a newer glossa. Update glossa, or train it again.`
      : `The classifier "${name}" is damaged. Train it again.`,
  );
}
