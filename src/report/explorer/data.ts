// What the explorer's script is given. Users' text here is already masked, and is not escaped.

/** A column that rows can be coloured and filtered by. */
export interface Facet {
  name: string;
  kind: 'sentiment' | 'scale' | 'category';
  /** A category's commonest come first, and the others' in their own order. */
  values: string[];
  /** Each row's answers, as places in `values`: none for a blank, several for tick boxes. */
  ofRow: number[][];
}

export interface ExplorerData {
  title: string;
  /** Rows in the file, after the filters, and after some were set aside. `rows` has fewer still if it is a sample. */
  counts: { read: number; selected: number; analysed: number };
  filters: string[];
  themes: { theme: number; label: string }[];
  /** Ends with `NO_TOPIC`, if any row has none. */
  topics: { topic: number; label: string; theme?: number }[];
  facets: Facet[];
  /** These lists run in parallel. `x` and `y` are from 0 to 1, and a row's main topic is its first. */
  rows: { x: number[]; y: number[]; topics: number[][]; reference: string[]; text: string[] };
}

export const NO_TOPIC = -1;
