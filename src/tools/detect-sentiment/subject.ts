// The rows of a search are about its subject, but may feel otherwise about the rest of what they raise.
import type { Feeling, Readers, Utterance } from '../../nlp/sentiment/detect.ts';
import { feelingsTowards, type Mention } from '../../nlp/sentiment/towards.ts';
import { cellsOf, ownColumn } from '../../tables/table.ts';
import type { Rows } from '../shared/rows.ts';
import type { ToolContext } from '../shared/tool.ts';

/** Undefined unless the table is that of a search with `all`. */
export async function feelingsAboutSubject(
  { selection: { table }, items, positions }: Rows<Utterance>,
  readers: Readers,
  { progress }: ToolContext,
): Promise<{ clauses: string[]; feelings: Feeling[] } | undefined> {
  const column = ownColumn(table, 'matched_text');
  if (column < 0) return undefined;
  const cells = cellsOf(table, column);
  const mentions = items.map((item, index): Mention => ({ ...item, clause: cells[positions[index]] || item.text }));
  return {
    clauses: mentions.map(({ clause }) => clause),
    feelings: await feelingsTowards(mentions, readers, progress),
  };
}
