// Some part of a long text is near some label by luck. Such a text gives itself away by being nearer to an everyday
// subject that the labels do not cover.
import type { Encoder } from '../../encoder/encoder.ts';
import type { Closeness } from '../../encoder/similarity-scale.ts';
import type { Matrix, Vectors } from '../../ml/matrix.ts';
import { nearestAmong } from '../../ml/neighbours.ts';
import { median } from '../../ml/quantile.ts';
import { embedCodes } from './names.ts';

const EVERYDAY_SUBJECTS = `politics, war, crime, law and courts, elections, the economy, the stock market,
  companies and mergers, oil and energy, football, baseball, tennis, motor racing, the Olympics, films, music, television,
  books, art, celebrities, religion, history, philosophy, education, science, space, mathematics, medicine, fitness, food,
  drinks, cooking, travel, cars, aviation, weather, nature, animals, gardening, farming, fashion, shopping, banking, jobs,
  housing, family, software, computers, phones, the internet, video games, customer service, disasters`.split(/,\s+/);
/** A label covers a subject that is this close to it. */
const COVERS = 0.35;
const CLEARLY_NEARER = 0.01;
/** Labels that cover two thirds of a file, with a median fit under this, are as broad as "World", and any subject is nearer. */
const BROAD = 0.2;

/** For each text, whether it is about something that no label covers. */
export async function findStrangers(
  texts: Vectors,
  labels: Matrix,
  encoder: Encoder,
  closeness: Closeness,
): Promise<boolean[]> {
  const subjects = await embedCodes(
    EVERYDAY_SUBJECTS.map((label) => ({ label })),
    encoder,
  );
  const coverage = (await nearestAmong(subjects, labels, 1)).similarities;
  const nearest = await nearestAmong(texts, subjects, 1);
  const fits = Array.from((await nearestAmong(texts, labels, 1)).similarities, closeness);
  const strangers = fits.map(
    (fit, text) =>
      closeness(coverage[nearest.indexes[text]]) < COVERS &&
      closeness(nearest.similarities[text]) > fit + CLEARLY_NEARER,
  );
  const areBroad = median(fits) < BROAD && strangers.filter(Boolean).length * 3 < strangers.length;
  return strangers.map((isStranger) => isStranger && !areBroad);
}
