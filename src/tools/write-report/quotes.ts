// The few rows that stand for a topic in a report.

import { Tally } from '../../ml/tally.ts';
import type { Sentiment } from '../../nlp/sentiment/labels.ts';
import { examplesOf } from '../../nlp/topics/describe.ts';
import type { Passages } from '../../nlp/topics/passages.ts';
import type { Quote } from '../../report/facts.ts';
import { excerptAround } from '../../text/excerpts.ts';
import { maskContacts } from '../../text/masking.ts';
import { rowReference } from '../shared/format.ts';
import type { Rows } from '../shared/rows.ts';

const QUOTES = 3;
/** A row in this range of lengths says something, and can be quoted whole. */
const QUOTABLE = { shortest: 30, longest: 280, needsAnEnd: 120 };
/** A long row with no such end may have been cut off by the form that took it. */
const ENDS_A_SENTENCE = /[^\p{L}\p{N},]$/u;
/** What is left of text that was once read in the wrong encoding. */
const GARBLED = /Ã[^\p{L}\s]|â€|\uFFFD/u;

export interface FeltMention {
  row: number;
  passage: number;
  sentiment?: Sentiment;
  /** The whole row feels as its mention does, so the sentiment is less likely to be a mistake. */
  isClear: boolean;
  /** It is the row's main topic. */
  isMain: boolean;
}

/** The side of each quote, in proportion to the mentions on it, by Sainte-Laguë's method. */
function sidesOf(mentions: readonly FeltMention[]): (Sentiment | undefined)[] {
  const sizes = [...Tally.from(mentions.map(({ sentiment }) => sentiment))].sort(([a = ''], [b = '']) =>
    a.localeCompare(b),
  );
  return sizes
    .flatMap(([side, size]) =>
      Array.from({ length: Math.min(size, QUOTES) }, (_, held) => ({ side, claim: size / (2 * held + 1) })),
    )
    .sort((a, b) => b.claim - a.claim)
    .slice(0, QUOTES)
    .map(({ side }) => side);
}

/** Gives each topic's quotes in turn, and quotes no text twice while another will do. */
export function quoter(rows: Rows<string>, passages: Passages): (mentions: readonly FeltMention[]) => Quote[] {
  const { table, textColumns } = rows.selection;
  const quoted = new Set<string>();
  const keyOf = ({ row }: FeltMention): string => rows.items[row].toLowerCase();
  const readsWell = ({ row }: FeltMention): boolean => {
    const text = rows.items[row];
    const isWhole = text.length < QUOTABLE.needsAnEnd || ENDS_A_SENTENCE.test(text);
    return text.length >= QUOTABLE.shortest && text.length <= QUOTABLE.longest && isWhole && !GARBLED.test(text);
  };
  /** In order of weight. Each narrows the choice, unless that would leave nothing. */
  const wishes = [
    (mention: FeltMention) => !quoted.has(keyOf(mention)),
    ({ isClear }: FeltMention) => isClear,
    readsWell,
    ({ isMain }: FeltMention) => isMain,
  ];

  function mostTypical(mentions: readonly FeltMention[]): FeltMention | undefined {
    const wanted = wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), mentions);
    const byPassage = new Map(wanted.toReversed().map((mention) => [mention.passage, mention]));
    const members = [...byPassage.keys()].sort((a, b) => a - b);
    return byPassage.get(examplesOf(passages, members)[0]);
  }

  function quoteOf({ row, passage, sentiment }: FeltMention): Quote {
    // Masked first, so that no cut leaves half of an address or a number.
    const cells = textColumns.map((column) => maskContacts(table.rows[rows.positions[row]][column] ?? ''));
    const text = excerptAround(cells, { focus: passages.written[passage], prose: rows.items[row] }, QUOTABLE.longest);
    return { text, reference: rowReference(rows.reference(row), String), sentiment };
  }

  return (mentions) => {
    const chosen: FeltMention[] = [];
    for (const side of sidesOf(mentions)) {
      const open = mentions.filter(
        (mention) => mention.sentiment === side && chosen.every((other) => keyOf(other) !== keyOf(mention)),
      );
      const next = open.length > 0 ? mostTypical(open) : undefined;
      if (!next || (chosen.length > 1 && quoted.has(keyOf(next)))) continue;
      chosen.push(next);
      quoted.add(keyOf(next));
    }
    return chosen.map(quoteOf);
  };
}
