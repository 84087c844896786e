// Shortlists senses for descriptions, and encodes only those.
import type { Encoder } from '../../encoder/encoder.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { addScaled, createMatrix, dot, type Matrix, normalizeRows, rowOf } from '../../ml/matrix.ts';
import { nearestAmong } from '../../ml/neighbours.ts';
import { Tally } from '../../ml/tally.ts';
import { loadTagger } from '../../text/tagger.ts';
import { type Description, readDescription } from './description.ts';
import type { Evidence } from './features.ts';
import { spreadOf } from './gloss-index.ts';
import { type Lexicon, loadLexicon } from './lexicon.ts';
import { type Candidate, shortlister } from './shortlist.ts';
import { loadTerms, type TermsOf } from './terms.ts';

const NEAR_WORDS = 60;
/** The last bits of a native product depend on its batch, so a few more are fetched and put in order exactly. */
const SPARE_WORDS = 8;
const THINGS_PER_BLOCK = 256;

async function meanVectors(descriptions: readonly Description[], encoder: Encoder): Promise<Matrix> {
  const vectors = await encoder.embed(descriptions.flatMap(({ definitions }) => definitions));
  const means = createMatrix(descriptions.length, vectors.columns);
  let row = 0;
  for (const [thing, { definitions }] of descriptions.entries()) {
    for (const _ of definitions) addScaled(rowOf(means, thing), rowOf(vectors, row++), 1);
  }
  return normalizeRows(means);
}

function weigh(
  candidates: readonly Candidate[],
  description: Description,
  { cosineTo, lexicon, termsOf }: { cosineTo: (text: string) => number; lexicon: Lexicon; termsOf: TermsOf },
): Evidence[] {
  const glossCosines = candidates.map(({ synset }) => cosineTo(synset.definition));
  const [familyCosines, familyOverlaps] = [new Tally<string>(), new Tally<string>()];
  const familyTerms = new Map<string, Set<string>>();
  for (const [at, { synset, overlap }] of candidates.entries()) {
    const matched = termsOf(synset.definition).filter((term) => description.terms.has(term));
    for (const id of [synset.id, ...synset.hypernyms]) {
      familyTerms.set(id, new Set([...(familyTerms.get(id) ?? []), ...matched]));
      familyCosines.set(id, Math.max(familyCosines.of(id), glossCosines[at]));
      familyOverlaps.set(id, Math.max(familyOverlaps.of(id), overlap));
    }
  }
  return candidates.map((candidate, at) => {
    const terms = termsOf(candidate.word);
    return {
      ...candidate,
      description,
      terms,
      glossCosine: glossCosines[at],
      wordCosine: cosineTo(candidate.sense.lemma),
      familyCosine: familyCosines.of(candidate.synset.id),
      familyOverlap: familyOverlaps.of(candidate.synset.id),
      familyTerms: [...(familyTerms.get(candidate.synset.id) ?? [])],
      frequency: lexicon.commonWords.get(candidate.word),
      mentions: Math.min(...terms.map((term) => spreadOf(lexicon.glosses, term))),
    };
  });
}

/** For each thing in turn, given by its definitions, the evidence on each shortlisted sense. */
export async function* candidateEvidence(
  things: readonly (readonly string[])[],
  encoder: Encoder,
  progress: ReportProgress,
): AsyncGenerator<Evidence[]> {
  if (things.length === 0) return;
  const [tag, termsOf] = await Promise.all([loadTagger(), loadTerms()]);
  const lexicon = await loadLexicon(termsOf, progress);
  const shortlist = shortlister(lexicon, termsOf);
  const words = [...lexicon.commonWords.keys()];
  const wordVectors = await encoder.embed(words, ({ fraction }) =>
    progress({ stage: 'Encoding common words', fraction }),
  );
  const known = new Map(words.map((word, row) => [word, rowOf(wordVectors, row)]));

  for (let start = 0; start < things.length; start += THINGS_PER_BLOCK) {
    const descriptions = things
      .slice(start, start + THINGS_PER_BLOCK)
      .map((thing) => readDescription(thing, tag, termsOf));
    const queries = await meanVectors(descriptions, encoder);
    const { k, indexes } = await nearestAmong(queries, wordVectors, NEAR_WORDS + SPARE_WORDS);
    const shortlists = descriptions.map((description, thing) => {
      const near = Array.from(indexes.subarray(thing * k, (thing + 1) * k), (row) => ({
        row,
        cosine: dot(rowOf(queries, thing), rowOf(wordVectors, row)),
      })).sort((a, b) => b.cosine - a.cosine || a.row - b.row);
      return shortlist(
        description,
        near.slice(0, NEAR_WORDS).map(({ row }) => words[row]),
      );
    });

    const texts = new Set(shortlists.flat().flatMap(({ sense, synset }) => [sense.lemma, synset.definition]));
    const missing = [...texts].filter((text) => !known.has(text));
    const fresh = await encoder.embed(missing, ({ fraction }) =>
      progress({ stage: 'Reading glosses', fraction: (start + fraction * descriptions.length) / things.length }),
    );
    for (const [row, text] of missing.entries()) known.set(text, rowOf(fresh, row));

    for (const [thing, description] of descriptions.entries()) {
      const cosineTo = (text: string): number => dot(known.get(text) ?? new Float32Array(), rowOf(queries, thing));
      yield weigh(shortlists[thing], description, { cosineTo, lexicon, termsOf });
    }
  }
}
