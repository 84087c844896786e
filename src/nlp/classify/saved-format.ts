// A saved classifier: JSON, with each matrix as little-endian 32-bit floats in base64.
import { z } from 'zod';
import { UserError } from '../../io/errors.ts';
import type { Matrix } from '../../ml/matrix.ts';
import { KINDS } from './features.ts';

const FORMAT_VERSION = 1;

const matrix = z
  .object({ rows: z.int(), columns: z.int(), data: z.string() })
  .transform((stored) => ({ ...stored, bytes: new Uint8Array(Buffer.from(stored.data, 'base64')) }))
  .refine(({ rows, columns, bytes }) => bytes.length === 4 * rows * columns)
  .transform(({ rows, columns, bytes }): Matrix => ({ rows, columns, data: new Float32Array(bytes.buffer) }));

const saved = z
  .object({
    /** `probe` is its vector of a fixed sentence, by which a changed or different encoder is noticed. */
    encoder: z.object({ name: z.string(), probe: matrix }).optional(),
    textColumns: z.array(z.string()),
    labelColumn: z.string(),
    heldOut: z.object({ accuracy: z.number(), baseline: z.number(), rows: z.int() }),
    labels: z.array(z.string()).min(2),
    languages: z.array(z.string()),
    calibration: z.object({
      sharpness: z.number(),
      platt: z.object({ weights: z.array(z.number()).length(1), bias: z.number() }),
    }),
    familiar: z.object({ strange: z.number(), usual: z.number() }),
    model: z.object({
      kind: z.enum(KINDS),
      vocabulary: z.object({ terms: z.array(z.string()), idf: z.array(z.number()), sublinear: z.boolean() }),
      weights: matrix,
      means: matrix,
    }),
  })
  .refine(({ encoder, labels, model: { kind, vocabulary, weights, means } }) => {
    const [terms, width] = [vocabulary.terms.length, encoder?.probe.columns];
    return (
      vocabulary.idf.length === terms &&
      [weights.rows, means.rows].every((rows) => rows === labels.length) &&
      weights.columns === (kind === 'rocchio-tfidf' ? 0 : Number(width)) + terms + 1 &&
      means.columns === (width ?? terms) + 1
    );
  });

export type SavedClassifier = z.output<typeof saved>;

export function serialize(classifier: SavedClassifier): string {
  const packed = (_: string, value: unknown): unknown =>
    value instanceof Float32Array
      ? Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('base64')
      : value;
  return `${JSON.stringify({ version: FORMAT_VERSION, ...classifier }, packed)}\n`;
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
  const version = z.object({ version: z.int() }).safeParse(json).data?.version;
  if (version !== undefined && version > FORMAT_VERSION) {
    throw new UserError(
      'unreadable',
      `The classifier "${name}" was saved by a newer glossa. Update glossa, or train it again.`,
    );
  }
  const classifier = version === FORMAT_VERSION ? saved.safeParse(json).data : undefined;
  if (!classifier) throw new UserError('unreadable', `The classifier "${name}" is damaged. Train it again.`);
  return classifier;
}
