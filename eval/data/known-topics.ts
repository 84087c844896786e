// Topics whose right names are known.
import { DEFAULT_ENCODER } from '../../src/encoder/catalog.ts';
import { loadEncoder } from '../../src/encoder/encoder.ts';
import { closenessScale } from '../../src/encoder/similarity-scale.ts';
import type { SuiteContext } from '../../src/eval/suite.ts';
import { membersByLabel } from '../../src/ml/labels.ts';
import { mean } from '../../src/ml/metrics/scores.ts';
import { Random } from '../../src/ml/random.ts';
import { labelsOf } from '../../src/nlp/topics/describe.ts';
import { topicEvidence } from '../../src/nlp/topics/evidence.ts';
import type { TopicToName } from '../../src/nlp/topics/prompted-labels.ts';
import { cleanTexts } from '../../src/text/clean.ts';
import { ENGLISH } from '../../src/text/language.ts';
import type { LabelledText } from './collections.ts';
import { readDataCsv, readDataText } from './files.ts';

const ROWS_PER_CLASS = 40;
/** On NETL's scale from 0 to 3, a "reasonable" label. */
const GOOD_RATING = 2;

/** Newsgroups are named in abbreviations, which an encoder reads poorly. */
const SPELLED_OUT: Record<string, string> = {
  alt: '',
  misc: '',
  talk: '',
  soc: '',
  rec: '',
  sci: '',
  sys: '',
  comp: 'computer',
  crypt: 'cryptography',
  med: 'medicine',
  forsale: 'for sale',
  mideast: 'middle east',
};

export interface KnownTopic extends TopicToName {
  /** Any of these is a right name. */
  names: string[];
}

/** Each class as a topic, with the evidence and the keyphrase label that glossa would give it. */
export async function classesAsTopics(
  all: readonly LabelledText[],
  { sample, progress }: SuiteContext,
): Promise<KnownTopic[]> {
  const classes = sample([...new Set(all.map(({ label }) => label))].sort());
  const cleaned = cleanTexts(
    all.map(({ text }) => text),
    { keepCode: false },
  );
  const rows = classes.flatMap((name, topic) => {
    const own = cleaned.filter((text, row) => text !== '' && all[row].label === name);
    return new Random(0).sample(own.length, ROWS_PER_CLASS).map((index) => ({ text: own[index], topic }));
  });
  const [texts, topics] = [rows.map(({ text }) => text), rows.map(({ topic }) => topic)];
  const languages = { main: ENGLISH, all: [ENGLISH], foreignShare: 0 };
  const encoder = await loadEncoder(DEFAULT_ENCODER, progress);
  const corpus = {
    texts,
    counts: texts.map(() => 1),
    vectors: await encoder.embed(texts, progress),
    closeness: await closenessScale(encoder),
  };
  const groups = membersByLabel(Int32Array.from(topics));
  const labels = await labelsOf(corpus, groups, new Map(), { encoder, languages });
  return (await topicEvidence(corpus, groups, languages)).map((evidence, topic) => ({
    ...evidence,
    label: labels[topic],
    names: [
      classes[topic]
        .split(/[._]/)
        .map((word) => SPELLED_OUT[word] ?? word)
        .filter(Boolean)
        .join(' '),
    ],
  }));
}

/** The topics of Bhatia, Lau and Baldwin (2016): ten terms each, no rows, and candidate labels that people rated. */
export async function netlTopics(): Promise<KnownTopic[]> {
  const ratings = (await readDataText('netl/annotated_dataset.csv'))
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => {
      const [name, topic, ...marks] = line.split('\t');
      return { name, topic: Number(topic), rating: mean(marks.filter((mark) => mark.trim()).map(Number)) };
    });
  return (await readDataCsv('netl/topics.csv')).slice(1).map(([id, , ...terms]) => {
    const rated = ratings.filter(({ topic }) => topic === Number(id));
    const bar = Math.min(GOOD_RATING, Math.max(...rated.map(({ rating }) => rating)));
    const keywords = terms.map((term) => term.trim());
    return {
      keywords,
      rows: [],
      outside: [],
      label: keywords.slice(0, 3).join(', '),
      names: rated.filter(({ rating }) => rating >= bar).map(({ name }) => name),
    };
  });
}
