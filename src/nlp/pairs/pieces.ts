// The small parts of a text, whose overlap with another's shows shared wording.
import type { Pieces, Reading } from './reading.ts';

export function jaccard(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const item of a) if (b.has(item)) shared++;
  return shared / (a.size + b.size - shared || 1);
}

export function ngrams(items: readonly string[], size: number): Set<string> {
  return new Set(items.slice(size - 1).map((_, start) => items.slice(start, start + size).join(' ')));
}

function letterTrigrams({ words }: Reading): Set<string> {
  const trigrams = new Set<string>();
  for (const { form, role } of words) {
    if (role === 'function') continue;
    for (let start = 0; start === 0 || start + 3 <= form.length; start++) trigrams.add(form.slice(start, start + 3));
  }
  return trigrams;
}

/** Worked out once for a reading, however many pairs it is in. */
export function piecesOf(reading: Reading): Pieces {
  const { sequence } = reading;
  reading.pieces ??= {
    words: new Set(sequence),
    bigrams: ngrams(sequence, 2),
    letterTrigrams: letterTrigrams(reading),
  };
  return reading.pieces;
}
