// What was read and how, for the documents and the workbook alike.
import { countOf, figure, roundPercent } from '../../../io/markdown.ts';
import type { ReportFacts } from '../../facts.ts';
import { type Block, heading, list, section } from '../blocks.ts';
import { listed, quoted } from '../wording.ts';

export const COMMAND_TITLE = 'To make this report again';

function describeColumns({ comparisons, method }: ReportFacts): string {
  const columns = [...new Set(comparisons.map(({ by }) => by))];
  if (columns.length === 0) return 'No column.';
  return `${quoted(columns)}, ${method.hasChosenColumns ? 'which glossa chose' : 'as asked'}.`;
}

/** Pairs of a subject and a sentence or two. */
export function methodEntries(facts: ReportFacts): [string, string][] {
  const { source, textColumns, rows, filters, setAside, covered, languageModel } = facts.method;
  const text = textColumns.length > 0 ? `, with the text in ${quoted(textColumns)}` : '';
  const reasons = setAside.map(({ reason, rows: count }) => `${figure(count)} ${reason}`);
  const entries: [string, string | false | undefined][] = [
    ['Read', `${countOf(rows.read, 'row')} of ${source}${text}.`],
    ['Filtered', filters.length > 0 && `${countOf(rows.selected, 'row')} kept, where ${filters.join(' and ')}.`],
    ['Set aside', reasons.length > 0 && `${listed(reasons)}.`],
    ['Analysed', `${countOf(rows.analysed, 'row')}.`],
    [
      'Coverage',
      rows.analysed > 0 &&
        `A topic was found in ${figure(covered)} of them (${roundPercent(covered / rows.analysed)}).`,
    ],
    ['Compared by', describeColumns(facts)],
    [
      'Beyond chance',
      facts.comparisons.length > 0 &&
        'It means that a finding passed a statistical test that allows for the number of comparisons made.',
    ],
    ['Language model', languageModel && `${languageModel}. Check its wording against the quotes.`],
    [
      'Privacy',
      'E-mail addresses, phone numbers and card numbers in quotes are masked. Names are not, so read the quotes before you send this on.',
    ],
  ];
  return entries.flatMap(([subject, sentence]) => (sentence ? [[subject, sentence]] : []));
}

export function method(facts: ReportFacts): Block[] {
  const { models, notes, command } = facts.method;
  const table = (names: string[], rows: string[][]): Block[] =>
    rows.length > 0 ? [{ type: 'table', table: { columns: names.map((name) => ({ name })), rows } }] : [];
  const modelRows = models.map(({ job, name, accuracy }) => [job, name, accuracy]);
  return [
    heading(1, 'Method', 'method'),
    ...table(['Step', 'Detail'], methodEntries(facts)),
    ...section(heading(2, 'Models'), table(['Job', 'Model', 'Measured accuracy'], modelRows)),
    ...section(heading(2, 'Notes'), list(notes)),
    heading(2, COMMAND_TITLE),
    { type: 'code', text: command },
  ];
}
