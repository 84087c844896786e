// What the learners see of a piece: never a file's own names, only what sort of thing was named.
import { isTopicColumn, type Piece } from '../pieces.ts';
import { isRowNoun } from '../vocabulary.ts';

/** Stands for a word that the examples hardly have. */
export const RARE = '<rare>';

type Sort = [shape: string, inPlainWords: string];

function sortOfFilter({ conditions: [{ column, operator, values }], text }: Piece<'filter'>): Sort {
  const [isSeveral, not] = [values.length > 1, operator.startsWith('!') ? 'not ' : ''];
  if (isTopicColumn(column)) return isSeveral ? ['<topics>', `${not}topics 2 and 3`] : ['<topic>', `${not}topic 3`];
  if (column.role === 'sentiment') return ['<feeling>', text];
  if (column.role === 'feedback_kinds') return ['<kind>', text];
  if (column.kind === 'date') return ['<when>', 'March'];
  if (column.kind === 'id') return ['<id>', 'row T-1'];
  if (column.kind === 'number') return ['<rated>', `${not}rated 2`];
  if (not) return ['<except>', 'except north'];
  return isSeveral ? ['<values>', 'north or south'] : ['<value>', 'north'];
}

function sortOfColumn({ column, text }: Piece<'column'>): Sort {
  if (isTopicColumn(column)) return [text.endsWith('s') ? 'topics' : 'topic', text];
  // "Reviews" and "subjects" are everyday words before they are a file's columns.
  if ((column.kind === 'text' && isRowNoun(text)) || text === 'subjects') return [text, text];
  if (column.role === 'sentiment' || column.role === 'feedback_kinds') return [`<${column.role}>`, text];
  const plain = { number: 'rating', date: 'date', text: 'body', id: 'id' }[column.kind as string] ?? 'region';
  return [`<${column.kind}-column>`, column.role ? text : plain];
}

function sortOf(piece: Piece): Sort {
  if (piece.kind === 'word') return [piece.text, piece.text.replaceAll('_', ' ')];
  if (piece.kind === 'filter') return sortOfFilter(piece);
  if (piece.kind === 'column') return sortOfColumn(piece);
  if (piece.kind === 'path') return /\.html?$/i.test(piece.path) ? ['<page>', 'map.html'] : ['<path>', 'data.csv'];
  if (piece.kind === 'quote') return ['<quote>', '"this"'];
  if (piece.kind === 'removal') return ['<removal>', 'drop the filter'];
  if (piece.kind === 'number') return [piece.value > 0 && piece.value < 1 ? '<fraction>' : '<number>', piece.text];
  return [`<${piece.kind}>`, piece.text];
}

export const fineShapeOf = (piece: Piece): string => sortOf(piece)[0];

/** The request for a sentence encoder. */
export const inPlainWords = (pieces: readonly Piece[]): string => pieces.map((piece) => sortOf(piece)[1]).join(' ');
