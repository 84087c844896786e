// All that a report says, as the tools gave it. Users' text here is already masked, and is not escaped for any format.
import type { Sentiment } from '../nlp/sentiment/labels.ts';

export type Feelings = Record<Sentiment, number>;

export interface Quote {
  /** As written. An ellipsis stands where a long text was cut. */
  text: string;
  /** Such as "row 12" or "march.csv, row 12". */
  reference: string;
  /** Towards the topic that it is quoted for. */
  sentiment?: Sentiment;
}

interface Named {
  label: string;
  isNamedByModel: boolean;
  /** The rows that raise it, and their share of the rows analysed. */
  mentions: number;
  share: number;
  /** Of its mentions. Left out where sentiment could not be read. */
  feelings?: Feelings;
  /** A line on what it covers, which only a language model writes. */
  description?: string;
}

export interface TopicFacts extends Named {
  topic: number;
  theme?: number;
  /** Praise or complaint that names no subject. */
  isGeneral: boolean;
  keywords: string[];
  quotes: Quote[];
  /** What its rows say, in a language model's words. */
  summary?: string;
}

export interface ThemeFacts extends Named {
  theme: number;
}

/** One of compare_groups' findings. */
export interface Finding {
  label: string;
  group: string;
  kind: 'more' | 'less' | 'rising' | 'falling' | 'new' | 'spike' | 'higher' | 'lower';
  statement: string;
  count: number;
  share: number;
  interval: number[];
  other_share?: number;
  mean_with?: number;
  mean_without?: number;
  p: number;
}

/** A label's share of the rows in one group or period, with its 95% interval. */
export interface Cell {
  label: string;
  group: string;
  count: number;
  groupRows: number;
  share: number;
  low: number;
  high: number;
  isBeyondChance: boolean;
}

/** The mean of a number in the rows that have a label, and in all the others. */
export interface Effect {
  label: string;
  count: number;
  meanWith: number;
  meanWithout: number;
  isBeyondChance: boolean;
}

interface Compared {
  /** The column. */
  by: string;
  of: 'topics' | 'sentiment';
  /** The rows that have a value in both. */
  compared: number;
  /** The largest first. */
  findings: Finding[];
  /** Groups, or for a number labels, with too few rows to compare. */
  tooSmall: { group: string; rows: number }[];
  notes: string[];
}

/** Cells come with the largest group first, or the earliest period. */
export type Comparison =
  | (Compared & { kind: 'category'; cells: Cell[] })
  | (Compared & { kind: 'date'; cells: Cell[]; period: string })
  | (Compared & { kind: 'number'; effects: Effect[]; mean: number; range: number[] });

/** A topic that is new since an earlier run, or has moved beyond chance. */
export interface Change {
  label: string;
  change: 'new' | 'grew' | 'shrank';
  mentions: number;
  share: number;
  earlierMentions: number;
  earlierShare: number;
}

/** Where in the document a headline's evidence is. `comparison` is a place in `comparisons`. */
export type Evidence = { topic: number } | { comparison: number } | 'topics' | 'sentiment' | 'changes';

export interface Headline {
  text: string;
  evidence: Evidence;
}

export interface Method {
  /** The file's name, with no folder. */
  source: string;
  textColumns: string[];
  /** In the file, after the filters, and after rows were set aside. */
  rows: { read: number; selected: number; analysed: number };
  filters: string[];
  /** A reason reads after its count: "12 blank", "3 with a non-answer". */
  setAside: { reason: string; rows: number }[];
  /** The rows analysed that have a topic. */
  covered: number;
  /** Whether glossa chose the columns to compare by. */
  hasChosenColumns: boolean;
  models: { job: string; name: string; accuracy: string }[];
  /** The one that this report was made with. An earlier call may have had another write the names. */
  languageModel?: string;
  notes: string[];
  /** For a POSIX shell. */
  command: string;
}

/** Each row with its topics and sentiment. */
export interface CodedRows {
  header: string[];
  rows: (string | number | null)[][];
}

export interface ReportFacts {
  title: string;
  /** The first and last days of the rows, as 2024-03-01, if they have dates. */
  span?: [string, string];
  headlines: Headline[];
  /** Of whole rows. A row may be of several kinds: problem, request, question, praise. */
  sentiment?: { analysed: number; feelings: Feelings; kinds: Record<string, number> };
  /** Both have the most mentioned first. A small file has no themes. */
  themes: ThemeFacts[];
  topics: TopicFacts[];
  comparisons: Comparison[];
  /** With `like`. `earlier` is the earlier table's name. */
  since?: { earlier: string; changes: Change[] };
  method: Method;
}
