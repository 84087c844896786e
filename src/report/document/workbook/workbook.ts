import { UserError } from '../../../io/errors.ts';
import { figure } from '../../../io/markdown.ts';
import { SENTIMENTS } from '../../../nlp/sentiment/labels.ts';
import { EXCEL } from '../../../tables/write/formats.ts';
import type { CodedRows, ReportFacts, TopicFacts } from '../../facts.ts';
import { withoutClock } from '../archive.ts';
import { type Column, count, general, listSheet, type Sheet, share, text } from './cells.ts';
import { comparisonSheets } from './comparisons.ts';
import { FONT, laidOut, onePageWide } from './layout.ts';
import { methodSheet, summarySheet } from './summary.ts';

const CODED_WIDTH = { least: 10, most: 70, rowsMeasured: 200 };
const NEXT_STEP = 'Write the report as .html, .docx or .md, or filter the rows with where.';

const writtenByModel = ({ isNamedByModel, description, summary }: TopicFacts): string =>
  [isNamedByModel && 'topic_label', description && 'description', summary && 'summary'].filter(Boolean).join(', ');

/** classify_texts reads topic_label, description and examples, of which each line is one. */
function codebook({ topics, themes }: ReportFacts): Sheet[] {
  const themeNames = new Map<number | undefined, string>(themes.map(({ theme, label }) => [theme, label]));
  const lines = (texts: string[]): string => texts.map((each) => each.replace(/\s*[\r\n]\s*/g, ' ')).join('\n');
  const always: Column<TopicFacts>[] = [
    { name: 'topic', width: 9, cell: ({ topic }) => general(topic) },
    { name: 'topic_label', width: 28, cell: ({ label }) => text(label) },
    { name: 'description', width: 30, cell: ({ description }) => text(description) },
    { name: 'examples', width: 80, cell: ({ quotes }) => text(lines(quotes.map((quote) => quote.text))) },
  ];
  const others: Column<TopicFacts>[] = [
    { name: 'example_rows', width: 16, cell: ({ quotes }) => text(lines(quotes.map(({ reference }) => reference))) },
    { name: 'theme_label', width: 28, cell: ({ theme }) => text(themeNames.get(theme)) },
    { name: 'mentions', width: 12, cell: ({ mentions }) => count(mentions) },
    { name: 'share', width: 10, cell: (topic) => share(topic.share) },
    ...SENTIMENTS.map((name) => ({ name, width: 12, cell: ({ feelings }: TopicFacts) => count(feelings?.[name]) })),
    { name: 'keywords', width: 28, cell: ({ keywords }) => text(keywords.join(', ')) },
    { name: 'summary', width: 50, cell: ({ summary }) => text(summary) },
    { name: 'written_by_language_model', width: 28, cell: (topic) => text(writtenByModel(topic)) },
  ];
  return listSheet('Codebook', [...always, ...others.filter(({ cell }) => topics.some(cell))], topics, 2);
}

function checkRowCount(sheet: string, rows: number): void {
  if (rows <= EXCEL.rows) return;
  throw new UserError(
    'over_limit',
    `Excel cannot hold the sheet "${sheet}": it has over ${figure(EXCEL.rows)} rows. ${NEXT_STEP}`,
  );
}

function codedSheet({ header, rows }: CodedRows): Sheet[] {
  checkRowCount('Coded rows', rows.length);
  const measured = rows.slice(0, CODED_WIDTH.rowsMeasured);
  const columns = header.map((name, column): Column<CodedRows['rows'][number]> => {
    const longest = Math.max(
      CODED_WIDTH.least,
      name.length,
      ...measured.map((row) => String(row[column] ?? '').length),
    );
    return {
      name,
      width: Math.min(CODED_WIDTH.most, longest + 4),
      cell: ({ [column]: value }) => (typeof value === 'number' ? general(value) : text(value ?? '')),
    };
  });
  return listSheet('Coded rows', columns, rows);
}

function checkLimits({ name, rows }: Sheet): void {
  checkRowCount(name, rows.length - 1);
  const row = rows.findIndex((cells) => cells.some((cell) => String(cell?.value).length > EXCEL.cellLength));
  if (row < 0) return;
  throw new UserError(
    'over_limit',
    `Excel cannot hold the sheet "${name}": row ${figure(row)} has a cell over ${figure(EXCEL.cellLength)} characters. ${NEXT_STEP}`,
  );
}

export async function renderWorkbook(facts: ReportFacts, codedRows?: CodedRows): Promise<Buffer> {
  const coded = codedRows ? codedSheet(codedRows) : [];
  const sheets = [
    summarySheet(facts),
    ...codebook(facts),
    ...comparisonSheets(facts.comparisons),
    ...coded,
    methodSheet(facts, coded.length > 0),
  ];
  sheets.forEach(checkLimits);
  const writeExcelFile = (await import('write-excel-file/node')).default;
  return withoutClock(await writeExcelFile(sheets.map(laidOut), { ...FONT, features: [onePageWide] }).toBuffer());
}
