// The arguments that the two n-gram tools share.
import { z } from 'zod';

export const order = z.int().min(1).max(5).default(3).describe('Words in an n-gram: 2 is bigrams, 3 trigrams.');
export const seed = z
  .int()
  .min(0)
  .max(2 ** 31 - 1)
  .default(0)
  .describe('Another gives other texts.');
export const unit = z.enum(['row', 'sentence']).optional().describe('Default: sentence for a book or long texts.');

export const SMOOTHING_BY_METHOD = { best: 'kneser-ney', classic: 'add-one' } as const;
