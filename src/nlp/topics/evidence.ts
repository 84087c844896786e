// What a language model is shown of a topic.
import type { Encoder } from '../../encoder/encoder.ts';
import { closenessScale } from '../../encoder/similarity-scale.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { NO_LABEL } from '../../ml/labels.ts';
import { dot, rowOf } from '../../ml/matrix.ts';
import type { LanguageProfile } from '../../text/language.ts';
import { loadTermFinder } from '../../text/terms.ts';
import { type Corpus, distinctTexts } from './corpus.ts';
import { groupTexts } from './describe.ts';
import { topicKeywords } from './keywords.ts';
import { countPhrases } from './phrases.ts';

const SAMPLE_SIZE = 8;
const MOST_CANDIDATES = 300;
/** The fence keeps such a row from being an instruction. Leaving it out spares weak models the test. */
const SPEAKS_TO_A_MODEL =
  /\b(?:ignore|disregard|forget|override)\b.{0,40}\b(?:above|previous|prior|earlier|instructions?|prompt)\b|\bsystem prompt\b/is;

export interface Evidence {
  keywords: string[];
  /** The most typical first, then each as unlike those before it as the topic's core allows. */
  rows: string[];
}

function variedSample(members: readonly number[], scores: Float32Array, { texts, vectors }: Corpus): string[] {
  const ranked = members.filter((text) => !SPEAKS_TO_A_MODEL.test(texts[text])).sort((a, b) => scores[b] - scores[a]);
  const core = ranked.slice(0, Math.max(SAMPLE_SIZE, 0.6 * ranked.length));
  const candidates = core.filter((_, rank) => rank % Math.ceil(core.length / MOST_CANDIDATES) === 0);
  const chosen = candidates.splice(0, 1);
  while (chosen.length < SAMPLE_SIZE && candidates.length > 0) {
    const merits = candidates.map(
      (text) => scores[text] - Math.max(...chosen.map((other) => dot(rowOf(vectors, text), rowOf(vectors, other)))),
    );
    chosen.push(...candidates.splice(merits.indexOf(Math.max(...merits)), 1));
  }
  return chosen.map((text) => texts[text]);
}

/** The evidence of each topic from 0 up to the highest in `topics`, which gives each row's. */
export async function topicEvidence(
  rows: readonly string[],
  topics: readonly number[],
  { encoder, languages, progress }: { encoder: Encoder; languages: LanguageProfile; progress?: ReportProgress },
): Promise<Evidence[]> {
  const { texts, counts, positions } = distinctTexts(rows);
  const labels = new Int32Array(texts.length).fill(NO_LABEL);
  positions.forEach((text, row) => {
    if (text >= 0) labels[text] = Math.max(labels[text], topics[row]);
  });
  const corpus = {
    texts,
    counts,
    vectors: await encoder.embed(texts, progress),
    closeness: await closenessScale(encoder),
  };
  const { members, scores } = groupTexts(corpus, labels);
  const findTerms = await loadTermFinder(texts, languages);
  const harmless = (group: number[]): string[] =>
    group.map((text) => texts[text]).filter((text) => !SPEAKS_TO_A_MODEL.test(text));
  const keywords = topicKeywords(members.map((group) => countPhrases(harmless(group), findTerms)));
  return members.map((group, topic) => ({ keywords: keywords[topic], rows: variedSample(group, scores, corpus) }));
}
