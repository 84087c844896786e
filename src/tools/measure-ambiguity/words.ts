// Words given in the call: a word with its translations, or one alone.

import { listNames, UserError } from '../../io/errors.ts';
import { round } from '../../ml/round.ts';
import { type Ambiguity, type KnownWord, measureAmbiguity } from '../../nlp/senses/ambiguity.ts';
import type { Inventory, WordnetInventory } from '../../nlp/senses/inventory.ts';
import { labelOf, type Word } from '../../nlp/senses/languages.ts';
import { translateSenses } from '../../nlp/senses/translations.ts';
import { baseForms } from '../../text/wordnet/base-forms.ts';
import { clip, fits, largestThatFits } from '../shared/format.ts';
import { Rows } from '../shared/rows.ts';
import { type Selection, selectRecord } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Result } from './definition.ts';
import { render } from './render.ts';
import { annotateScores } from './rows.ts';

export interface WordsCall {
  words: Word[];
  /** The inventory's name, for messages. */
  source: string;
  pos?: string;
  out?: string;
  notes: string[];
  context: ToolContext;
}

export function selectWords({ words, out, notes, context }: WordsCall): Selection {
  const selection = selectRecord(
    Object.fromEntries(words.map(({ language, form }) => [language, form])),
    'words',
    out,
    context,
  );
  for (const note of notes) selection.note(note);
  return selection;
}

function unknownWords({ missing }: Ambiguity, { source, pos, words }: WordsCall): UserError {
  const outcome = words.length > 1 ? ', which leaves nothing to compare' : '';
  return new UserError(
    'not_found',
    `There is no ${pos ?? 'word'} ${listNames(missing.map(labelOf))} in ${source}${outcome}. Check the spelling and the language code, or try another word.`,
    { argument: 'words', value: missing.map(labelOf).join(' ') },
  );
}

/** "banks" is a lemma, the botanist, and is seldom what was meant. */
function noteOtherLemmas(selection: Selection, known: readonly KnownWord[]): void {
  for (const { language, lemma, form } of known) {
    const others = language === 'en' ? baseForms(form).filter((base) => base !== lemma) : [];
    if (others.length > 0)
      selection.note(`"${form}" was read as the lemma "${lemma}". It is also a form of ${listNames(others)}.`);
  }
}

const describeWords = (known: readonly KnownWord[]): Result['words'] =>
  known.map(({ language, form, lemma, synsets }) => ({
    language,
    word: clip(form, 80),
    lemma: clip(lemma, 80),
    senses: synsets.length,
  }));

export async function scoreWords(call: WordsCall, inventory: Inventory): Promise<Result> {
  const selection = selectWords(call);
  const result = await measureAmbiguity(call.words, inventory);
  const { known, missing, shared, reduction, narrowsMost } = result;
  if (reduction === undefined) throw unknownWords(result, call);
  if (shared.length === 0)
    selection.note('With no shared sense, the words are not translations of each other, or a wordnet has a gap.');
  noteOtherLemmas(selection, known);
  const summary = await annotateScores(Rows.of(selection, [result]), inventory);
  return largestThatFits(
    shared.length,
    (shown): Result => ({
      ambiguity_reduction: round(reduction),
      words: describeWords(known),
      total_senses: known.reduce((sum, { synsets }) => sum + synsets.length, 0),
      shared_count: shared.length,
      shared_senses: shared.slice(0, shown).map((id) => ({ id, gloss: clip(inventory.gloss(id), 200) })),
      ...(narrowsMost && { narrows_most: narrowsMost }),
      missing: missing.map((word) => clip(labelOf(word), 80)),
      source: call.source,
      ...summary,
    }),
    render,
  );
}

export async function listSenses(call: WordsCall, inventory: WordnetInventory): Promise<Result> {
  const selection = selectWords(call);
  const result = await measureAmbiguity(call.words, inventory);
  if (result.known.length === 0) throw unknownWords(result, call);
  noteOtherLemmas(selection, result.known);
  const senses = (await translateSenses(result.known[0], inventory)).map(({ synset, translations, distinctive }) => ({
    id: synset,
    gloss: inventory.gloss(synset),
    translations: translations.map(labelOf),
    singled_out_by: distinctive.map(labelOf),
  }));
  const columns = ['synset', 'gloss', 'translations', 'singled_out_by'].map((name) => ({ name }));
  const rows = senses.map((sense) => [
    sense.id,
    sense.gloss,
    sense.translations.join('; '),
    sense.singled_out_by.join('; '),
  ]);
  const output = await selection.save({ columns, rows, notes: [] }, 'senses');

  const firstOfEachLanguage = (labels: string[]): string[] =>
    labels.filter((label, at) => label.slice(0, 2) !== labels[at - 1]?.slice(0, 2));
  const build = (shown: typeof senses, notes: string[]): Result => ({
    words: describeWords(result.known),
    senses: shown,
    missing: [],
    source: call.source,
    ...selection.summary(),
    output,
    notes: [...selection.notes, ...notes],
  });
  if (fits(build(senses, []), render)) return build(senses, []);
  const brief = senses.map((sense) => ({
    id: sense.id,
    gloss: clip(sense.gloss, 100),
    translations: firstOfEachLanguage(sense.translations),
    singled_out_by: firstOfEachLanguage(sense.singled_out_by),
  }));
  return largestThatFits(
    brief.length,
    (shown) => build(brief.slice(0, shown), ['These lists are shortened. The table has every translation.']),
    render,
  );
}
