// The one way from selected rows to an annotated table. A tool keeps the rows that its model can read, and from then on
// sees only those. This puts its answers back among all the rows, and counts the others.

import { relative } from 'node:path';
import { glossaFolders } from '../../io/folders.ts';
import { Tally } from '../../ml/tally.ts';
import type { NewColumn, Table } from '../../tables/table.ts';
import { pickRows } from '../../tables/table.ts';
import type { QuotedRow, RowsOutput } from './schemas.ts';
import type { Selection } from './selection.ts';

/** Why a row was set aside, as a result's `skipped` names it. */
export type SkipReason =
  | 'blank'
  | 'non_answer'
  | 'only_code_links_or_quotes'
  | 'not_english'
  | 'in_another_language'
  | 'without_words'
  | 'unlabelled'
  | 'no_pronoun'
  | 'no_candidates'
  | 'with_no_match'
  | 'only_one_word'
  | 'with_unknown_words'
  | 'not_fetched';

class SetAside {
  readonly reason: SkipReason;

  constructor(reason: SkipReason) {
    this.reason = reason;
  }
}

export const setAside = (reason: SkipReason): SetAside => new SetAside(reason);

/** New columns by name, each with a value for every item. */
export type Answers = Record<string, NewColumn['values']>;

export class Rows<Item> {
  readonly selection: Selection;
  /** What the model reads, one for each row that was kept. Every `index` below is a place in this list. */
  readonly items: Item[];
  /** Each item's row in the selection. */
  readonly positions: number[];
  readonly #skipped: Tally<SkipReason>;

  private constructor(selection: Selection, items: Item[], positions: number[], skipped: Tally<SkipReason>) {
    this.selection = selection;
    this.items = items;
    this.positions = positions;
    this.#skipped = skipped;
  }

  /** Every selected row, with an item for each. */
  static of<Item>(selection: Selection, items: Item[]): Rows<Item> {
    return new Rows(selection, items, [...items.keys()], new Tally());
  }

  /** Gives each row its next item, or sets it aside. `row` is its place in the selection. */
  keep<Next>(step: (item: Item, row: number, index: number) => Next | SetAside): Rows<Next> {
    const kept = new Rows<Next>(this.selection, [], [], new Tally(this.#skipped));
    for (let index = 0; index < this.positions.length; index++) {
      const row = this.positions[index];
      const next = step(this.items[index], row, index);
      if (next instanceof SetAside) kept.#skipped.add(next.reason);
      else {
        kept.items.push(next);
        kept.positions.push(row);
      }
    }
    return kept;
  }

  get skipped(): Record<string, number> {
    return Object.fromEntries([...this.#skipped].sort());
  }

  reference(index: number): Omit<QuotedRow, 'text'> {
    return this.selection.reference(this.positions[index]);
  }

  quote(index: number, length: number, text?: string): QuotedRow {
    return this.selection.quote(this.positions[index], length, text);
  }

  /** A value for every selected row: an item's own, or else `filler`. */
  scatter<Value>(values: readonly Value[], filler: Value): Value[] {
    const all = new Array<Value>(this.selection.count).fill(filler);
    for (const [index, row] of this.positions.entries()) all[row] = values[index];
    return all;
  }

  /** Writes every selected row with these columns, which are blank where a row was set aside. */
  annotate(answers: Answers, owner?: string, records: Record<string, NewColumn['labels']> = {}): Promise<RowsOutput> {
    const columns = Object.entries(answers).map(([role, values]) => ({
      role,
      values: this.scatter(values, undefined),
      labels: records[role],
    }));
    return this.#write(columns, this.selection.table, owner);
  }

  /**
   * Writes only some items' rows, in the order given. `answers` has a value for each, `reason` says how they were
   * picked, and `searched` where from.
   */
  annotateOnly(indexes: readonly number[], answers: Answers, reason: string, searched?: string): Promise<RowsOutput> {
    const table = pickRows(
      this.selection.table,
      indexes.map((index) => this.positions[index]),
      [reason],
    );
    return this.#write(
      Object.entries(answers).map(([role, values]) => ({ role, values })),
      {
        ...table,
        picked: table.picked && { ...table.picked, searched: searched && relative(glossaFolders().results, searched) },
      },
    );
  }

  async #write(columns: NewColumn[], table: Table, owner?: string): Promise<RowsOutput> {
    const output = await this.selection.annotate(columns, table, owner);
    return { ...this.selection.summary(this.skipped), output };
  }
}

/** The rows that have any text, as it was written. */
export const filledRows = (selection: Selection): Rows<string> =>
  Rows.of(selection, selection.texts()).keep((text) => text || setAside('blank'));
