// Tunes the two constants that choose how finely topics are cut, on training sets alone. It prints the mean AMI of each
// pair of values. They are code, not weights: write a better pair into PRICES, in src/nlp/topics/granularity.ts.
import { banking77, type LabelledText, newsgroups } from '../eval/data/collections.ts';
import { asciiTweets } from '../eval/data/styles.ts';
import { DEFAULT_ENCODER } from '../src/encoder/catalog.ts';
import { loadEncoder } from '../src/encoder/encoder.ts';
import { closenessScale } from '../src/encoder/similarity-scale.ts';
import { markdownTable } from '../src/io/markdown.ts';
import { adjustedMutualInformation } from '../src/ml/metrics/mutual-information.ts';
import { mean } from '../src/ml/metrics/scores.ts';
import { Random } from '../src/ml/random.ts';
import { candidateCuts, layOut } from '../src/nlp/topics/cluster.ts';
import { consensusCut, PRICES, type Prices } from '../src/nlp/topics/granularity.ts';
import { cleanTexts } from '../src/text/clean.ts';

const TOPIC_PRICES = [0, 0.05, 0.1, PRICES.topics, 0.2, 0.3];
const SOFTNESSES = [0.05, 0.1, PRICES.softness, 0.3, 0.6];
/** Few broad subjects and many narrow ones, in small files and larger. */
const SHAPES = [
  { classes: 4, rows: 500 },
  { classes: 10, rows: 1200 },
  { classes: Infinity, rows: 800 },
  { classes: Infinity, rows: 3000 },
];
const DRAWS = 3;

function draw(
  all: readonly LabelledText[],
  { classes, rows }: (typeof SHAPES)[number],
  random: Random,
): LabelledText[] {
  const labels = new Set(random.shuffle([...new Set(all.map(({ label }) => label))]).slice(0, classes));
  return random.shuffle(all.filter(({ label }) => labels.has(label))).slice(0, rows);
}

async function collections(): Promise<LabelledText[][]> {
  const random = new Random(0);
  const sets = [await banking77('train'), await newsgroups('train')];
  const tweets = await Promise.all(
    (['obama', 'nasa'] as const).map(async (label) => (await asciiTweets(label)).map((text) => ({ text, label }))),
  );
  return Array.from({ length: DRAWS }).flatMap(() => [
    ...sets.flatMap((set) => SHAPES.map((shape) => draw(set, shape, random))),
    draw(tweets.flat(), SHAPES[1], random),
  ]);
}

/** Clusters once. What it gives back then scores any prices quickly. */
async function scorerFor(collection: readonly LabelledText[]): Promise<((prices: Prices) => number) | undefined> {
  const cleaned = cleanTexts(
    collection.map(({ text }) => text),
    { keepCode: false },
  );
  const labelOf = new Map(cleaned.map((text, row) => [text, collection[row].label]));
  const texts = [...labelOf.keys()].filter(Boolean).sort();
  const encoder = await loadEncoder(DEFAULT_ENCODER);
  const corpus = {
    texts,
    counts: texts.map(() => 1),
    vectors: await encoder.embed(texts),
    closeness: await closenessScale(encoder),
  };
  const layout = await layOut(corpus);
  const cuts = candidateCuts(layout, corpus).withoutCatchAll;
  const truth = texts.map((text) => labelOf.get(text));
  return cuts.length > 0
    ? (prices) => adjustedMutualInformation(truth, [...consensusCut(layout, cuts, prices)])
    : undefined;
}

export async function tuneTopicPrices(): Promise<void> {
  const scorers: ((prices: Prices) => number)[] = [];
  for (const collection of await collections()) {
    const scorer = await scorerFor(collection);
    if (scorer) scorers.push(scorer);
  }
  const rows = TOPIC_PRICES.map((topics) => [
    topics,
    ...SOFTNESSES.map((softness) => mean(scorers.map((score) => score({ topics, softness }))).toFixed(4)),
  ]);
  const table = markdownTable(['price of topics', ...SOFTNESSES.map((softness) => `softness ${softness}`)], rows);
  process.stdout.write(
    `${table}\n\nMean AMI over ${scorers.length} collections. In use: ${PRICES.topics} and ${PRICES.softness}.\n`,
  );
}
