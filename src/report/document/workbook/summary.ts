// The workbook's first and last sheets, which are for reading.
import { SENTIMENTS } from '../../../nlp/sentiment/labels.ts';
import type { ReportFacts, ThemeFacts, TopicFacts } from '../../facts.ts';
import { noChangeSince } from '../content/changes.ts';
import { ASSOCIATION, describeTooSmall, nothingFound, titleOf } from '../content/comparisons.ts';
import { COMMAND_TITLE, methodEntries } from '../content/method.ts';
import { modelNotice, subtitleOf } from '../content/outline.ts';
import { KIND_NAMES, SHARES_OVERLAP } from '../content/overview.ts';
import { capitalised, nameOf, sharesOf } from '../wording.ts';
import { count, type Row, type Sheet, sentence, share, text, title, titledTable } from './cells.ts';

const MOST_SMALL_GROUPS = 50;
const WIDTHS = [50, 17, 17, 17, 17, 17];

function ranking(noun: string, subjects: readonly (ThemeFacts | TopicFacts)[]): Row[] {
  const sentiments = subjects.some(({ feelings }) => feelings) ? SENTIMENTS : [];
  const rows = subjects.map((subject) => [
    text(nameOf(subject)),
    count(subject.mentions),
    share(subject.share),
    ...sentiments.map((each) => share(sharesOf(subject.feelings)?.[each])),
  ]);
  return titledTable(`${noun}s`, [noun, 'Mentions', 'Share of rows', ...sentiments.map(capitalised)], rows);
}

function feelings({ sentiment }: ReportFacts): Row[] {
  const shares = sharesOf(sentiment?.feelings);
  if (!sentiment || !shares) return [];
  const split = SENTIMENTS.map((each) => [
    text(capitalised(each)),
    count(sentiment.feelings[each]),
    share(shares[each]),
  ]);
  const kinds = Object.entries(sentiment.kinds).map(([kind, rows]) => [
    text(KIND_NAMES[kind] ?? capitalised(kind)),
    count(rows),
    share(rows / sentiment.analysed),
  ]);
  return [
    ...titledTable('How people feel', ['Sentiment', 'Rows', 'Share of rows'], split),
    ...titledTable('Kinds of feedback', ['Kind', 'Rows', 'Share of rows'], kinds),
  ];
}

function changes({ since }: ReportFacts): Row[] {
  if (!since) return [];
  if (since.changes.length === 0) return [[], sentence(noChangeSince(since.earlier), WIDTHS.length)];
  const rows = since.changes.map((each) => [
    text(each.label),
    text(capitalised(each.change)),
    count(each.earlierMentions),
    share(each.earlierShare),
    count(each.mentions),
    share(each.share),
  ]);
  const columns = ['Topic', 'Change', 'Mentions then', 'Share then', 'Mentions now', 'Share now'];
  return titledTable(`What changed since ${since.earlier}`, columns, rows);
}

export function summarySheet(facts: ReportFacts): Sheet {
  const notes = [facts.topics.length > 0 && SHARES_OVERLAP, modelNotice(facts)];
  const rows = [
    title(facts.title, 18),
    sentence(subtitleOf(facts), WIDTHS.length),
    [],
    ...facts.headlines.map((headline, place) => sentence(`${place + 1}. ${headline.text}`, WIDTHS.length)),
    ...feelings(facts),
    ...changes(facts),
    ...ranking('Theme', facts.themes),
    ...ranking('Topic', facts.topics),
    [],
    ...notes.flatMap((note) => (note ? [sentence(note, WIDTHS.length)] : [])),
  ];
  return { name: 'Summary', widths: WIDTHS, rows };
}

export function methodSheet(facts: ReportFacts, hasCodedRows: boolean): Sheet {
  const { models, notes, command } = facts.method;
  const remarks = facts.comparisons.flatMap((comparison) => {
    const { findings, kind } = comparison;
    const sentences = [
      ...(findings.length === 0 ? [nothingFound(comparison)] : []),
      ...(kind === 'number' ? [ASSOCIATION] : []),
      ...describeTooSmall(comparison, MOST_SMALL_GROUPS),
      ...comparison.notes,
    ];
    return sentences.map((each) => [titleOf(comparison), each]);
  });
  const entries = [
    ...methodEntries(facts),
    ...(hasCodedRows ? [['Coded rows', 'That sheet holds every row, and not only the quoted ones.']] : []),
    ...models.map(({ job, name, accuracy }) => [`Model: ${job}`, `${name}. ${accuracy}`]),
    ...remarks,
    ...notes.map((note) => ['Note', note]),
    [COMMAND_TITLE, command],
  ];
  const rows = entries.map(([subject, detail]) => [text(subject, { fontWeight: 'bold' }), text(detail)]);
  return { name: 'Method', widths: [28, 90], rows: [title('Method', 18), ...rows] };
}
