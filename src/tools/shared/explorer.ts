// A topic model and its rows, as the explorer shows them.
import { Random } from '../../ml/random.ts';
import { NO_TOPIC_LABEL, type TopicModel } from '../../nlp/topics/model.ts';
import { type ExplorerData, NO_TOPIC } from '../../report/explorer/data.ts';
import { pointsOf } from '../../report/explorer/points.ts';
import { withRows } from '../../tables/table.ts';
import { facetsOf } from './facets.ts';
import type { Rows } from './rows.ts';

/** What a browser can open and search. Past either limit, the page holds a sample. */
const MOST_ROWS = 200_000;
const MOST_CHARACTERS = 80_000_000;

export interface ExplorerOptions {
  /** Applied to every text of the user's that enters the data. */
  mask?: (text: string) => string;
  /** The only columns to offer besides sentiment. Any that holds no categories is left out. */
  columns?: string[];
}

function rowsThatFit(texts: readonly string[]): number[] {
  const characters = texts.reduce((sum, text) => sum + text.length, 0);
  const affordable = Math.ceil((texts.length * MOST_CHARACTERS) / (characters || 1));
  return new Random(0).sample(texts.length, Math.min(MOST_ROWS, affordable));
}

export async function explorerOf(
  model: TopicModel,
  rows: Rows<string>,
  { mask = (text) => text, columns }: ExplorerOptions = {},
): Promise<ExplorerData> {
  const { selection, positions } = rows;
  const { table } = selection;
  const written = selection.texts();
  const held = rowsThatFit(positions.map((row) => written[row]));
  const heldPositions = held.map((index) => positions[index]);
  const raised = held.map((index) => model.mentions[index].map(({ topic }) => topic));
  const referenceOf = (index: number): string => {
    const { source_row, source_file } = rows.reference(index);
    return source_file ? `${mask(source_file)}, row ${source_row}` : `Row ${source_row}`;
  };
  return {
    title: mask(selection.source.stem),
    counts: { read: table.picked?.from ?? selection.count, selected: selection.count, analysed: positions.length },
    filters: (table.picked?.filters ?? []).map((filter) => mask(filter)),
    themes: [...model.themeLabels].map(([theme, label]) => ({ theme, label: mask(label) })),
    topics: [
      ...model.topics.map(({ topic, label, theme }) => ({ topic, label: mask(label), theme })),
      ...(raised.some(({ length }) => length === 0) ? [{ topic: NO_TOPIC, label: NO_TOPIC_LABEL }] : []),
    ],
    facets: facetsOf(withRows(table, heldPositions), { textColumns: selection.textColumns, named: columns, mask }),
    rows: {
      ...(await pointsOf(model, held)),
      topics: raised.map((own) => (own.length > 0 ? own : [NO_TOPIC])),
      reference: held.map(referenceOf),
      text: heldPositions.map((row) => mask(written[row])),
    },
  };
}
