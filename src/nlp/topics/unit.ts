// Whether a file's texts are read whole or clause by clause. Cutting up a text that has one subject only loses it.
import type { Encoder } from '../../encoder/encoder.ts';
import { dotProducts } from '../../ml/dot-products.ts';
import { type Matrix, rowOf } from '../../ml/matrix.ts';
import { mean } from '../../ml/metrics/scores.ts';
import { median } from '../../ml/quantile.ts';
import { Random, range } from '../../ml/random.ts';
import type { SplitClauses } from '../../text/clauses.ts';

const SAMPLE = { texts: 600, compound: 100, characters: 600 };
/** In news and bug reports, a text's first half is nearer its own second half than another's at least this often. */
const STAYS_ON_SUBJECT = 0.92;
/** Where fewer texts than this have several clauses, those that do may be one request put at more length. */
const MOSTLY_SIMPLE = 1 / 3;
/** They are, if their clauses lie farther from the simple texts than they do whole, by this much. */
const FIT_LOSS = 0.025;
const NEAREST = 3;

/**
 * A request or a document is one passage. Its clauses are asides, which can only add a topic that others formed.
 * Requests are mostly one clause long. Documents are longer, and stay on one subject.
 */
export type Unit = 'clauses' | 'requests' | 'documents';

export interface Settings {
  /** The resolution for a large file: higher gives more topics. */
  resolution: number;
  /** Groups whose centres lie in directions this alike are one subject. */
  twins: number;
  /** A passage fits its nearest group from this cosine, or in a file of loose groups, from this share of the median. */
  fits: { cosine: number; shareOfMedian: number };
  /** It also raises any other group that it is this near, as a share of the cosine of that group's median member. */
  alsoRaises: number;
}

/** Many clauses are chatter, so they are held to a higher bar. Short requests bear the finest distinctions. */
export const SETTINGS: Record<Unit, Settings> = {
  clauses: { resolution: 2.8, twins: 0.65, fits: { cosine: 0.35, shareOfMedian: 0.65 }, alsoRaises: 0.85 },
  requests: { resolution: 4, twins: 0.8, fits: { cosine: 0.27, shareOfMedian: 0.5 }, alsoRaises: 1.1 },
  documents: { resolution: 1.5, twins: 0.5, fits: { cosine: 0.2, shareOfMedian: 0.35 }, alsoRaises: 1.1 },
};

async function staysOnSubject(compound: readonly string[][], encoder: Encoder): Promise<boolean> {
  const embedHalves = (half: (clauses: string[]) => string[]): Promise<Matrix> =>
    encoder.embed(compound.map((clauses) => half(clauses).join(' ').slice(0, SAMPLE.characters)));
  const cosines = await dotProducts(
    await embedHalves((clauses) => clauses.slice(0, clauses.length >> 1)),
    await embedHalves((clauses) => clauses.slice(clauses.length >> 1)),
  );
  const ranks = compound.map((_, text) => {
    const own = rowOf(cosines, text);
    return own.filter((cosine) => cosine < own[text]).length / (compound.length - 1);
  });
  return mean(ranks) >= STAYS_ON_SUBJECT;
}

/** The median of how much nearer a text's clauses are to the simple texts than it is whole. */
async function gainFromSplitting(
  compound: readonly { text: string; clauses: string[] }[],
  simple: readonly string[],
  encoder: Encoder,
): Promise<number> {
  const others = await encoder.embed(simple);
  const fitsOf = async (texts: readonly string[]): Promise<number[]> => {
    const cosines = await dotProducts(await encoder.embed(texts), others);
    return range(texts.length).map((text) => mean([...rowOf(cosines, text).toSorted().slice(-NEAREST)]));
  };
  const wholes = await fitsOf(compound.map(({ text }) => text));
  const parts = await fitsOf(compound.flatMap(({ clauses }) => clauses));
  return median(compound.map(({ clauses }, text) => mean(parts.splice(0, clauses.length)) - wholes[text]));
}

export async function chooseUnit(texts: readonly string[], split: SplitClauses, encoder: Encoder): Promise<Unit> {
  const sample = new Random(0)
    .sample(texts.length, SAMPLE.texts)
    .map((index) => ({ text: texts[index], clauses: split(texts[index]) }));
  const simple = sample.filter(({ clauses }) => clauses.length === 1).map(({ text }) => text);
  const compound = new Random(0).shuffle(sample.filter(({ clauses }) => clauses.length > 1)).slice(0, SAMPLE.compound);
  if (compound.length === 0) return 'requests';
  if (simple.length > (1 - MOSTLY_SIMPLE) * sample.length)
    return (await gainFromSplitting(compound, simple, encoder)) < -FIT_LOSS ? 'requests' : 'clauses';
  const halved = compound.map(({ clauses }) => clauses);
  return (await staysOnSubject(halved, encoder)) ? 'documents' : 'clauses';
}
