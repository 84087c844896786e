import { codeSpan, countOf, escapeMarkdown, figure, markdownTable } from '../../io/markdown.ts';
import { paragraphs, quote, renderFooter, renderNotes } from '../shared/format.ts';
import type { Result } from './definition.ts';

const list = (items: readonly string[]): string => escapeMarkdown(items.join(', '));
const senseLine = ({ id, gloss }: { id: string; gloss: string }): string =>
  `- ${escapeMarkdown(gloss ? `${id}: ${gloss}` : id)}`;
const more = (count: number): string[] => (count > 0 ? [`- and ${figure(count)} more, in the table`] : []);

function renderScore({
  words = [],
  total_senses: total,
  shared_count: count = 0,
  shared_senses: shared = [],
  ...result
}: Result): string {
  const narrowest = words.find(({ language }) => language === result.narrows_most);
  return paragraphs(
    count === 0
      ? '**These words share no sense.** The formula gives 1, but nothing was narrowed down.'
      : `Ambiguity reduction: **${result.ambiguity_reduction?.toFixed(3)}** = (${total} − ${words.length} × ${count}) / ${total}.`,
    markdownTable(
      ['Language', 'Word', 'Senses'],
      words.map(({ language, word, lemma, senses }) => [
        language,
        word.toLowerCase() === lemma ? word : `${word} → ${lemma}`,
        senses,
      ]),
    ),
    count > 0 &&
      [`They share ${countOf(count, 'sense')}:`, ...shared.map(senseLine), ...more(count - shared.length)].join('\n'),
    narrowest &&
      `${new Intl.DisplayNames('en', { type: 'language' }).of(narrowest.language)} (${escapeMarkdown(narrowest.lemma)}) narrows the senses most.`,
  );
}

function renderSenses({ words: [word] = [], senses = [] }: Result): string {
  const lines = senses.flatMap(({ translations, singled_out_by: distinctive, ...rest }) => {
    const others = translations.filter((translation) => !distinctive.includes(translation));
    return [
      senseLine(rest),
      ...(distinctive.length > 0 ? [`  - singled out by ${list(distinctive)}`] : []),
      ...(others.length > 0 ? [`  - ${distinctive.length > 0 ? 'also' : 'translated as'} ${list(others)}`] : []),
    ];
  });
  return paragraphs(
    `**${escapeMarkdown(word.lemma)}** has ${countOf(word.senses, 'sense')}. A translation singles one out if it shares no other with it.`,
    [...lines, ...more(word.senses - senses.length)].join('\n'),
  );
}

function renderRanking({ words: [word] = [], ranked_senses: ranked = [] }: Result): string {
  const lines = ranked.map(
    ({ id, gloss, probability, shared_words: shared = 0 }) =>
      `- ${probability?.toFixed(2) ?? countOf(shared, 'shared word')}: ${escapeMarkdown(`${gloss} (${id})`)}`,
  );
  return paragraphs(
    `Of the ${countOf(word.senses, 'sense')} that **${escapeMarkdown(word.word)}** can have here, the likeliest is “${escapeMarkdown(ranked[0].gloss)}”.`,
    [...lines, ...more(word.senses - ranked.length)].join('\n'),
  );
}

function renderRows({
  rows,
  scored = 0,
  no_shared_sense: disjoint = 0,
  mean_reduction: mean,
  highest = [],
}: Result): string {
  return paragraphs(
    `Scored ${figure(scored)} of ${countOf(rows, 'row')}.`,
    mean !== undefined &&
      `Mean ambiguity reduction where the words share a sense: **${mean.toFixed(3)}**. The highest:`,
    highest.map((row) => `- ${row.ambiguity_reduction.toFixed(3)} ${quote(row)}`).join('\n'),
    disjoint > 0 &&
      `In ${countOf(disjoint, 'row')} the words share no sense: the formula gives 1, but nothing was narrowed down.`,
  );
}

export function render(result: Result): string {
  const isFile = result.scored !== undefined;
  const renderWords = result.ranked_senses ? renderRanking : result.senses ? renderSenses : renderScore;
  return paragraphs(
    isFile ? renderRows(result) : renderWords(result),
    result.missing.length > 0 && `Not in ${result.source}, so left out of the score: ${list(result.missing)}.`,
    isFile ? renderFooter(result) : paragraphs(renderNotes(result.notes), `Table: ${codeSpan(result.output)}`),
  );
}
