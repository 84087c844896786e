// The selected rows as the texts that an n-gram model learns from.
import { countOf } from '../../io/markdown.ts';
import { areDocuments, isHardWrapped, splitParagraphs, splitSentences } from '../../nlp/ngrams/sentences.ts';
import { splitTokens } from '../../nlp/ngrams/tokens.ts';
import type { Tokens } from '../../nlp/ngrams/vocabulary.ts';
import { formatOf } from '../../tables/formats.ts';
import type { Selection } from './selection.ts';

export type Unit = 'row' | 'sentence';

export interface Corpus {
  texts: Tokens[];
  unit: Unit;
  tokens: number;
}

const PLAIN_FORMATS = ['txt', 'text', 'md'];

/** A plain file is read a line a row, with no blank lines, so a jump in the row numbers is a paragraph break. */
function joinLines(selection: Selection, lines: readonly string[]): string[] {
  const paragraphs: string[][] = [];
  for (const [row, line] of lines.entries()) {
    const follows = row > 0 && selection.reference(row).source_row === selection.reference(row - 1).source_row + 1;
    if (!follows) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(line);
  }
  return paragraphs.map((paragraph) => paragraph.join(' '));
}

export function readCorpus(selection: Selection, asked?: Unit): Corpus {
  const rows = selection.texts();
  const { files, table } = selection.source;
  const isLines =
    files.length > 0 &&
    files.every((file) => PLAIN_FORMATS.includes(formatOf(file) ?? '')) &&
    table.columns.filter(({ role }) => !role).length === 1;
  const isWrapped = asked !== 'row' && isLines && isHardWrapped(rows);
  const unit = asked ?? (isWrapped || areDocuments(rows) ? 'sentence' : 'row');

  // Sharing one string among a token's occurrences saves most of the memory of a large file.
  const shared = new Map<string, string>();
  const share = (token: string): string => shared.get(token) ?? (shared.set(token, token) && token);
  const tokensOf = (text: string): string[] => splitTokens(text).map(share);
  const passages = (isWrapped ? joinLines(selection, rows) : rows).map((text) =>
    (unit === 'row' ? [tokensOf(text)] : splitParagraphs(text).map(tokensOf).flatMap(splitSentences)).filter(
      (tokens) => tokens.length > 0,
    ),
  );
  const empty = passages.filter((passage) => passage.length === 0).length;
  if (empty > 0)
    selection.note(`Left out ${countOf(empty, isWrapped ? 'paragraph' : 'row')} with no text, or only links.`);
  const texts = passages.flat();
  return { texts, unit, tokens: texts.reduce((sum, text) => sum + text.length, 0) };
}
