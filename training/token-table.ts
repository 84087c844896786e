// The default encoder's token table. It is fitted on no set that topics, searches or speed are measured on.
import { newsgroups } from '../eval/data/collections.ts';
import { readDataJsonLines, readDataText } from '../eval/data/files.ts';
import { stsBenchmark } from '../eval/data/pairs.ts';
import { figLang } from '../eval/data/sarcasm.ts';
import { appReviews, senti4sd } from '../eval/data/sentiment.ts';
import { DEFAULT_ENCODER } from '../src/encoder/catalog.ts';
import { type Checkpoint, fetchCheckpoint } from '../src/encoder/checkpoint.ts';
import { loadEncoder } from '../src/encoder/encoder.ts';
import { freedomAmong } from '../src/encoder/estimates.ts';
import { pool } from '../src/encoder/pooling.ts';
import { packTable, TOKEN_TABLES, tokenBags } from '../src/encoder/token-table.ts';
import { loadTokenizer, type Tokenizer } from '../src/encoder/tokenizer.ts';
import { Transformer } from '../src/encoder/transformer.ts';
import { ignoreProgress } from '../src/io/progress.ts';
import { writeWhole } from '../src/io/whole-files.ts';
import { BagSums } from '../src/ml/bag-sums.ts';
import {
  addScaled,
  createMatrix,
  directionsFrom,
  type Matrix,
  meanRow,
  normalizeRows,
  rowOf,
} from '../src/ml/matrix.ts';
import { Random, range } from '../src/ml/random.ts';
import { bagAt } from '../src/text/bags.ts';
import { cleanTexts } from '../src/text/clean.ts';
import { allSynsets } from '../src/text/wordnet/wordnet.ts';
import { openingOf } from '../src/text/words.ts';
import { writtenAnswers, writtenReviews } from './feedback-examples.ts';

const { path: PATH, tokens: TOKENS } = TOKEN_TABLES[DEFAULT_ENCODER];
const STOP_WORD_SHARE = 0.01;
const FITTING = { noise: 2, commonFrom: 100, passes: 3, rounds: 2 };

const textsOf = (rows: readonly { text: string }[]): string[] => rows.map(({ text }) => text);
const sentencesOf = (texts: readonly string[]): string[] =>
  cleanTexts(texts, { keepCode: false })
    .flatMap((text) => text.replaceAll('\n', ' ').split(/(?<=[.!?])\s+/))
    .filter((sentence) => /\p{L}{3}.* \p{L}/u.test(sentence))
    .map((sentence) => openingOf(sentence, 40).slice(0, 400));
const some = (texts: readonly string[], count: number): string[] =>
  new Random(0).sample(texts.length, count).map((index) => texts[index]);

async function trainingTexts(): Promise<string[]> {
  const synsets = [...allSynsets()];
  const posts = textsOf(await newsgroups('train'));
  const threads = [...(await figLang('reddit', 'train')), ...(await figLang('twitter', 'train'))];
  const trainingRows = async (name: string): Promise<string[]> =>
    textsOf((await readDataJsonLines<{ text: string; split?: string }>(name)).filter(({ split }) => split !== 'test'));
  const issues = await readDataJsonLines<{ title: string; body: string }>('nlbse24/train.jsonl.gz');
  return [
    ...new Set([
      ...some(
        synsets.map(({ lemmas, definition }) => `${lemmas[0]}: ${definition}`),
        60_000,
      ),
      ...synsets.flatMap(({ examples }) => examples),
      ...some(sentencesOf(posts), 70_000),
      ...some(cleanTexts(posts, { keepCode: false }), 4000).map((post) => openingOf(post, 100).slice(0, 800)),
      ...sentencesOf(
        threads
          .flatMap(({ text, context = '' }) => [text, ...context.split('\n')])
          .map((text) => text.replace(/@USER|<URL>/g, '')),
      ),
      ...sentencesOf(issues.flatMap(({ title, body }) => [title, body ?? ''])),
      ...sentencesOf(textsOf(await senti4sd('train'))),
      ...sentencesOf(
        (await readDataText('gap/gap-development.tsv')).split('\n').map((line) => line.split('\t')[1] ?? ''),
      ),
      ...(await stsBenchmark('train')).flatMap(({ a, b }) => [a, b]),
      ...(await trainingRows('acos-laptop/sentences.jsonl.gz')),
      ...(await trainingRows('ijcnlp-feedback/en.jsonl.gz')),
      ...textsOf([...(await appReviews('train')), ...(await writtenAnswers()), ...(await writtenReviews())]),
    ]),
  ].filter(Boolean);
}

/** Each token's vector as a text by itself, seen from the middle of them all. */
async function tokensAlone(checkpoint: Checkpoint, tokenizer: Tokenizer): Promise<Matrix> {
  const { layers, width } = checkpoint.architecture;
  const vectors = createMatrix(TOKENS, width);
  const transformer = await Transformer.load(checkpoint, layers);
  for await (const [token, states] of transformer.statesOf(range(TOKENS).map((token) => tokenizer.wrap([token]))))
    rowOf(vectors, token).set(pool(states, checkpoint.pooling));
  return directionsFrom(meanRow(normalizeRows(vectors)), vectors);
}

export async function trainTokenTable(): Promise<void> {
  const checkpoint = await fetchCheckpoint(DEFAULT_ENCODER, ignoreProgress);
  const [texts, tokenizer] = [await trainingTexts(), await loadTokenizer(checkpoint)];
  const tokens = tokenBags(texts, tokenizer);
  const bags = texts.map((_, text) => bagAt(tokens, text));
  const alone = await tokensAlone(checkpoint, tokenizer);
  const sums = new BagSums(TOKENS, alone.columns);
  // A token that few texts have stays near its own vector. One that many have starts with little weight.
  for (const [token, weight] of freedomAmong(bags, TOKENS, STOP_WORD_SHARE * texts.length).entries())
    addScaled(rowOf(sums.table, token), rowOf(alone, token), weight);
  const vectors = await (await loadEncoder(DEFAULT_ENCODER)).embed(texts);
  const freedom = freedomAmong(bags, TOKENS, FITTING.commonFrom);
  for (const _ of range(FITTING.rounds)) sums.fit(bags, vectors, { ...FITTING, freedom });
  await writeWhole(PATH, packTable(sums.table));
}
