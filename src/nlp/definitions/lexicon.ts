// What the search needs of all WordNet. It takes a few seconds to build, so it is cached.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { DEFAULT_ENCODER } from '../../encoder/catalog.ts';
import { fetchCheckpoint } from '../../encoder/checkpoint.ts';
import { glossaFolders } from '../../io/folders.ts';
import { sha256 } from '../../io/hash.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { writePrivateFile } from '../../io/whole-files.ts';
import { Tally } from '../../ml/tally.ts';
import { allSenses, synsetOf } from '../../text/wordnet/wordnet.ts';
import { buildGlossIndex, type GlossIndex } from './gloss-index.ts';
import type { TermsOf } from './terms.ts';

/** The file holds the SHA-256 of its content in hex, then the content. Raise the version when either changes. */
const CACHE_FILE = 'wordnet-lexicon.v1';
const CHECKSUM_LENGTH = 64;
const COMMON_TAG_COUNT = 3;

export interface Lexicon {
  glosses: GlossIndex;
  /** How likely each synset is to be what someone has in mind, on a log scale, in the order of the index. */
  familiarity: Float32Array;
  /**
   * The everyday words, each with a frequency from 0 to 1. WordNet's own counts come from a small corpus of 1961, so
   * this is taken from the word's place in the encoder's vocabulary, which is ordered by frequency.
   */
  commonWords: Map<string, number>;
}

async function buildLexicon(termsOf: TermsOf, progress: ReportProgress): Promise<Lexicon> {
  const { tokenizerPath } = await fetchCheckpoint(DEFAULT_ENCODER, progress);
  const ranks = new Map<string, number>(Object.entries(JSON.parse(await readFile(tokenizerPath, 'utf8')).model.vocab));
  const frequency = (word: string): number => Math.log(ranks.size / (ranks.get(word) ?? ranks.size)) / 3;

  progress({ stage: 'Indexing WordNet', fraction: 0 });
  const [wordTags, synsetTags] = [new Tally<string>(), new Tally<string>()];
  const commonWords = new Map<string, number>();
  const everyday = new Set<string>();
  for (const { lemma, id, number, tagCount } of allSenses()) {
    wordTags.add(lemma, tagCount);
    synsetTags.add(id, tagCount);
    const isCommon = ranks.has(lemma) || wordTags.of(lemma) >= COMMON_TAG_COUNT;
    // Names are capitalised in their synsets.
    if (!isCommon || !/^[a-z][a-z -]{2,}$/.test(lemma) || !synsetOf(id).lemmas.includes(lemma)) continue;
    commonWords.set(lemma, frequency(lemma));
    if (number === 1) everyday.add(id);
  }
  const glosses = buildGlossIndex(termsOf);
  progress({ stage: 'Indexing WordNet', fraction: 1 });
  const familiarity = Float32Array.from(
    glosses.ids,
    (id) => Math.log1p(synsetTags.of(id)) + (everyday.has(id) ? 2 : 0),
  );
  return { glosses, familiarity, commonWords };
}

async function readOrBuild(termsOf: TermsOf, progress: ReportProgress): Promise<Lexicon> {
  const path = join(glossaFolders().cache, CACHE_FILE);
  try {
    const bytes = await readFile(path);
    const content = bytes.subarray(CHECKSUM_LENGTH);
    if (bytes.toString('latin1', 0, CHECKSUM_LENGTH) === sha256(content)) return deserialize(content);
  } catch {
    // Missing, or written by a newer Node.
  }
  const lexicon = await buildLexicon(termsOf, progress);
  const content = serialize(lexicon);
  // A full or read-only disk costs the next run time, not this run its result.
  await writePrivateFile(path, Buffer.concat([Buffer.from(sha256(content)), content])).catch(() => {});
  return lexicon;
}

let loaded: Lexicon | undefined;

export async function loadLexicon(termsOf: TermsOf, progress: ReportProgress): Promise<Lexicon> {
  loaded ??= await readOrBuild(termsOf, progress);
  return loaded;
}
