// The three prompting strategies beside the method that needs no model. Replies are never taken from the cache.

import { DEFAULT_ENCODER } from '../../src/encoder/catalog.ts';
import { loadEncoder } from '../../src/encoder/encoder.ts';
import type { Case, Score, Suite, SuiteContext } from '../../src/eval/suite.ts';
import { UserError } from '../../src/io/errors.ts';
import { parseModel } from '../../src/llm/model-choice.ts';
import { STRATEGIES, type Strategy } from '../../src/llm/prompts.ts';
import { Prompter } from '../../src/llm/structured.ts';
import { dot, rowOf } from '../../src/ml/matrix.ts';
import { bootstrap } from '../../src/ml/metrics/bootstrap.ts';
import { mean } from '../../src/ml/metrics/scores.ts';
import { promptForWords } from '../../src/nlp/definitions/prompted.ts';
import { rankWords } from '../../src/nlp/definitions/rank.ts';
import { promptForLabels } from '../../src/nlp/topics/prompted-labels.ts';
import { allSenses } from '../../src/text/wordnet/wordnet.ts';
import { banking77, newsgroups } from '../data/collections.ts';
import { type DefinedWord, hillDescriptions, tlnDefinitions } from '../data/definitions.ts';
import { classesAsTopics, type KnownTopic, netlTopics } from '../data/known-topics.ts';

const NO_MODEL = 'no model';

/** Each item's value under each metric. An item that the model failed has no answer, and scores 0. */
type Measure = (answers: readonly (string | undefined)[]) => Promise<Record<string, number[]>>;
type Answer = (strategy: Strategy, prompter: Prompter) => Promise<(string | undefined)[]>;

async function compare(
  unprompted: Record<string, () => Promise<string[]>>,
  answer: Answer,
  measure: Measure,
  { settings }: SuiteContext,
): Promise<Score[]> {
  const model = parseModel(settings.model, settings.contextTokens);
  const scores: Score[] = [];
  const record = async (
    method: string,
    run: () => Promise<(string | undefined)[]>,
    prompter?: Prompter,
  ): Promise<void> => {
    const start = performance.now();
    const answers = await run();
    const seconds = (performance.now() - start) / 1000;
    const metrics = {
      ...(await measure(answers)),
      ...(prompter && { answered: answers.map((each) => Number(each !== undefined)) }),
    };
    scores.push(...Object.entries(metrics).map(([metric, values]) => ({ method, metric, ...bootstrap(values, mean) })));
    const costs = prompter ? { tokens: prompter.spending.input_tokens + prompter.spending.output_tokens, seconds } : {};
    for (const [unit, total] of Object.entries(costs)) {
      const value = total / answers.length;
      scores.push({ method, metric: `${unit} an item`, value, interval: [value, value], size: answers.length });
    }
  };
  for (const [method, run] of Object.entries(unprompted)) await record(method, run);
  if (!model) return scores;
  for (const strategy of STRATEGIES) {
    const prompter = new Prompter(model, { usesCache: false });
    await record(
      `${strategy}, ${prompter.model.id}`,
      () => answer(strategy, prompter).finally(() => prompter.close()),
      prompter,
    );
  }
  return scores;
}

const withFloor = (scores: Score[], floor: number): Score[] =>
  scores.map((score, index) => (index === 0 ? { ...score, floor } : score));

/** `floor` is for the closeness of the labels made with no model. */
function labelling(name: string, load: (context: SuiteContext) => Promise<KnownTopic[]>, floor: number): Case {
  return {
    name,
    async run(context) {
      const topics = await load(context);
      const encoder = await loadEncoder(DEFAULT_ENCODER, context.progress);
      const measure: Measure = async (labels) => {
        const vectors = await encoder.embed(labels.map((label) => label ?? ''));
        const wanted = await encoder.embed(topics.flatMap(({ names }) => names));
        let row = 0;
        const cosines = topics.map(({ names }, topic) =>
          Math.max(...names.map(() => dot(rowOf(vectors, topic), rowOf(wanted, row++)))),
        );
        const isAlike = (a: number, b: number): boolean =>
          a !== b && labels[b] !== undefined && dot(rowOf(vectors, a), rowOf(vectors, b)) > 0.9;
        return {
          closeness: labels.map((label, topic) => (label ? cosines[topic] : 0)),
          distinct: labels.map((label, a) => Number(label !== undefined && !labels.some((_, b) => isAlike(a, b)))),
        };
      };
      const answer: Answer = async (strategy, prompter) =>
        (await promptForLabels(topics, strategy, prompter)).map(({ label, failure }) => (failure ? undefined : label));
      const unprompted = {
        [NO_MODEL]: async () => topics.map(({ label }) => label),
        "baseline: another topic's label": async () =>
          topics.map((_, topic) => topics[(topic + (topics.length >> 1)) % topics.length].label),
      };
      return withFloor(await compare(unprompted, answer, measure, context), floor);
    },
  };
}

/** Whether two words are the same or share a WordNet synset. */
function synonymTest(): (a: string, b: string) => boolean {
  const synsets = new Map<string, string[]>();
  for (const { lemma, id: synset } of allSenses()) if (!synsets.get(lemma)?.push(synset)) synsets.set(lemma, [synset]);
  return (a, b) => a === b || (synsets.get(a) ?? []).some((synset) => synsets.get(b)?.includes(synset));
}

function guessing(name: string, load: () => Promise<DefinedWord[]>): Case {
  return {
    name,
    async run(context) {
      const items = context.sample(await load());
      const things = items.map(({ definitions }) => definitions);
      const areSynonyms = synonymTest();
      const measure: Measure = async (guesses) => ({
        exact: guesses.map((guess, item) => Number(guess === items[item].word)),
        'exact or synonym': guesses.map((guess = '', item) => Number(areSynonyms(guess, items[item].word))),
      });
      const answer: Answer = async (strategy, prompter) =>
        (await promptForWords(things, strategy, prompter)).map((words) =>
          words instanceof Error ? undefined : words[0],
        );
      const encoder = await loadEncoder(DEFAULT_ENCODER, context.progress);
      const ranked = async (): Promise<string[]> =>
        (await rankWords(things, { encoder, limit: 1, progress: context.progress })).map(
          ([best]) => best?.word.toLowerCase() ?? '',
        );
      return compare({ [NO_MODEL]: ranked }, answer, measure, context);
    },
  };
}

export const prompting: Suite = {
  name: 'prompting',
  description:
    "Topic labels and guessed words under each of the chosen model's prompting strategies, and with no model.",
  cases: [
    labelling('banking77 labels', async (context) => classesAsTopics(await banking77('test'), context), 0.55),
    labelling('20newsgroups labels', async (context) => classesAsTopics(await newsgroups('test'), context), 0.35),
    labelling('netl labels', async (context) => context.sample(await netlTopics()), 0.5),
    guessing('hill words', hillDescriptions),
    guessing('tln words', tlnDefinitions),
    {
      name: 'the three strategies',
      async run({ settings }) {
        if (!parseModel(settings.model))
          throw new UserError(
            'data_unavailable',
            'They need a language model. Pass --model local, or a model on a server.',
          );
        return [];
      },
    },
  ],
};
