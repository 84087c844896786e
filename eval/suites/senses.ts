import type { Case, Score, Suite } from '../../src/eval/suite.ts';
import { bootstrap } from '../../src/ml/metrics/bootstrap.ts';
import { mean } from '../../src/ml/metrics/scores.ts';
import { findUsage } from '../../src/nlp/senses/in-context.ts';
import { wordnetInventory } from '../../src/nlp/senses/inventory.ts';
import { LANGUAGE_CODES } from '../../src/nlp/senses/languages.ts';
import { loadTagger } from '../../src/text/tagger.ts';
import { allSenses, sensesOf } from '../../src/text/wordnet/wordnet.ts';
import { inflectedForms } from '../data/inflected-forms.ts';
import { senseExamples } from '../data/sense-examples.ts';

const share = (method: string, metric: string, values: readonly (number | boolean)[]): Score => ({
  method,
  metric,
  ...bootstrap(values.map(Number), mean),
});

/** Each tagged sense of an ambiguous English word that all five other wordnets have, with their first lemma for it. */
async function translatedSenses(): Promise<Record<string, string>[]> {
  const others = LANGUAGE_CODES.filter((code) => code !== 'en');
  const wordnets = await Promise.all(others.map(wordnetInventory().wordnet));
  const rows: Record<string, string>[] = [];
  for (const { lemma, id, tagCount } of allSenses()) {
    const words = wordnets.map(({ lemmas }) => lemmas(id).at(0));
    if (tagCount === 0 || words.includes(undefined) || sensesOf(lemma).length < 2) continue;
    rows.push({ meant: id, en: lemma, ...Object.fromEntries(others.map((code, at) => [code, words[at]])) });
  }
  return rows;
}

const narrowing: Case = {
  name: 'tagged senses in six wordnets',
  async run({ sample, annotate, tableFile }) {
    const rows = sample(await translatedSenses());
    const path = await tableFile(rows);
    const measure = async (method: string, column: string[]): Promise<Score[]> => {
      const scored = await annotate('measure_ambiguity', { path, column });
      return [
        share(
          method,
          'only the meant sense left',
          scored.map((row) => row.shared_senses === row.meant),
        ),
        share(
          method,
          'ambiguity reduction',
          scored.map((row) => Number(row.ambiguity_reduction)),
        ),
      ];
    };
    const [singledOut, reduction] = await measure('best', LANGUAGE_CODES);
    const commonest = (word: string): string => sensesOf(word).sort((a, b) => b.tagCount - a.tagCount)[0].id;
    return [
      { ...singledOut, floor: 0.93 },
      reduction,
      ...(await measure('classic: English and Italian', ['en', 'it'])),
      share(
        'baseline: the commonest sense',
        singledOut.metric,
        rows.map(({ en, meant }) => commonest(en) === meant),
      ),
    ];
  },
};

const inflection: Case = {
  name: 'inflected forms',
  async run() {
    const inventory = wordnetInventory();
    const resolved: boolean[] = [];
    const listed: boolean[] = [];
    for (const { language, form, lemma } of inflectedForms) {
      resolved.push((await inventory.readings({ language, form }))[0]?.lemma === lemma);
      listed.push((await inventory.wordnet(language)).synsets(form).length > 0);
    }
    return [
      { ...share('best', 'right lemma', resolved), floor: 0.75 },
      share('baseline: look up as written', 'found', listed),
    ];
  },
};

/** Each is a call of its own, so a sample takes fewer than it does of the others. */
const IN_CONTEXT = { examples: 1000, oneIn: 20 };

const inContext: Case = {
  name: "WordNet's example sentences, held out",
  async run({ annotate, limit }) {
    const examples = senseExamples('test', limit ? Math.ceil(limit / IN_CONTEXT.oneIn) : IN_CONTEXT.examples);
    const tag = await loadTagger();
    const hitsOf = async (method: string): Promise<boolean[]> => {
      const hits: boolean[] = [];
      for (const { word, context, meant } of examples) {
        const isKnown = findUsage(word, context, tag)?.senses.length;
        hits.push(
          !!isKnown && (await annotate('measure_ambiguity', { words: [word], context, method }))[0].synset === meant,
        );
      }
      return hits;
    };
    const firsts = examples.map(({ word, context, meant }) => findUsage(word, context, tag)?.senses[0]?.id === meant);
    const first = share('baseline: the first sense', 'accuracy', firsts);
    return [
      { ...share('best', 'accuracy', await hitsOf('best')), floor: first.value },
      share('classic: Lesk', 'accuracy', await hitsOf('classic')),
      first,
    ];
  },
};

export const senses: Suite = {
  name: 'senses',
  description:
    "How often measure_ambiguity narrows a word to the sense that its translations were chosen for, picks the sense that a sentence uses, and finds a form's lemma.",
  cases: [narrowing, inContext, inflection],
};
