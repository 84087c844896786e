// The few rows that stand for a topic in a report.
import { Tally } from '../../ml/tally.ts';
import { examplesOf } from '../../nlp/topics/describe.ts';
import type { Passages } from '../../nlp/topics/passages.ts';
import type { Quote, Sentiment } from '../../report/facts.ts';
import { excerptAround } from '../../text/excerpts.ts';
import { maskContacts } from '../../text/masking.ts';
import { rowReference } from '../shared/format.ts';
import type { Rows } from '../shared/rows.ts';

const QUOTES = 3;
/** A row in this range of lengths says something, and can be quoted whole. */
const QUOTABLE = { shortest: 30, longest: 280 };

export interface FeltMention {
  row: number;
  passage: number;
  sentiment?: Sentiment;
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
  const isQuotable = ({ row }: FeltMention): boolean =>
    rows.items[row].length >= QUOTABLE.shortest && rows.items[row].length <= QUOTABLE.longest;

  function mostTypical(mentions: readonly FeltMention[]): FeltMention | undefined {
    const byPassage = new Map(mentions.toReversed().map((mention) => [mention.passage, mention]));
    const members = [...byPassage.keys()].sort((a, b) => a - b);
    const examples = examplesOf(passages, members).flatMap((passage) => byPassage.get(passage) ?? []);
    const fresh = examples.filter((example) => !quoted.has(keyOf(example)));
    return fresh.find(isQuotable) ?? fresh[0] ?? examples[0];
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
      if (!next) continue;
      chosen.push(next);
      quoted.add(keyOf(next));
    }
    return chosen.map(quoteOf);
  };
}
