// A vector for each label, from its name and whatever else is said of it (Chang et al., "Importance of semantic
// representation: dataless classification", 2008).
import type { Encoder } from '../../encoder/encoder.ts';
import { addScaled, createMatrix, type Matrix, normalize, normalizeRows, rowOf, sumByGroup } from '../../ml/matrix.ts';

/** A bare word sits apart from sentences, so each name is also put in one. */
const PHRASINGS = [(name: string): string => name, (name: string): string => `This is about ${name}.`];
/** Many examples together outweigh the name by this much. */
const EXAMPLES_WEIGHT = 3;

export interface Code {
  label: string;
  description?: string;
  examples?: readonly string[];
}

export const spelledOut = (label: string): string =>
  label.replace(/_+/g, ' ').replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/gu, ' ');

/** From 0 for a label with no examples, towards 1 for one with many. */
export const exampleShare = ({ examples = [] }: Code): number => examples.length / (examples.length + 2);

export async function embedCodes(codes: readonly Code[], encoder: Encoder): Promise<Matrix> {
  const directionsOf = async (textsOf: (code: Code) => readonly string[]): Promise<Matrix> => {
    const texts = codes.map(textsOf);
    let next = 0;
    const groups = texts.map((own) => own.map(() => next++));
    return normalizeRows(sumByGroup(await encoder.embed(texts.flat()), groups));
  };
  const names = await directionsOf(({ label }) => PHRASINGS.map((phrase) => phrase(spelledOut(label))));
  const descriptions = await directionsOf(({ description }) => (description ? [description] : []));
  const examples = await directionsOf((code) => code.examples ?? []);
  const vectors = createMatrix(codes.length, names.columns);
  for (const [index, code] of codes.entries()) {
    const vector = rowOf(vectors, index);
    addScaled(vector, rowOf(names, index), 1);
    if (code.description) addScaled(vector, rowOf(descriptions, index), 1);
    if (code.examples?.length) addScaled(vector, rowOf(examples, index), EXAMPLES_WEIGHT * exampleShare(code));
    normalize(vector);
  }
  return vectors;
}
