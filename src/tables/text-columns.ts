// Which columns hold what people wrote, when the caller does not say.

import { UserError } from '../io/errors.ts';
import { findColumns, foldName, listColumns, namesOf, type ProfiledColumn, profileUserColumns } from './columns.ts';
import { cellsOf, isBlank, type Table } from './table.ts';

const TEXT_NAME =
  /(?:^| )(?:text|texts|body|content|description|message|comments?|review|feedback|tweet|sentence|texte|texto|testo)$/;
const OF_THE_ROW = '^(?:(?:fields|node|data|attributes|review|issue|ticket|post|message|email|case) )*';
const TITLE_NAME = new RegExp(`${OF_THE_ROW}(?:title|subject|summary|headline)$`);
const BODY_NAME = new RegExp(
  `${OF_THE_ROW}(?:body|text|selftext|description|content|review|message|details|abstract)$`,
);
const REPLY_NAME =
  /\b(?:developer|dev|owner|business|store|shop|seller|merchant|company|management|agent|staff|our|auto)(?:'s)? (?:reply|response|answer|comment)\b|^reply (?:content|text|body)$|\b(?:reply|response) from\b/;

/** How many times more words a column must hold than the next to be the evident one. */
const CLEAR_LEAD = 2;
/** A column filled this much less often than another of sentences is an aside. */
const RARE_SHARE = 1 / 3;
/** Canned text repeats its phrases: less than this share of its three-word runs are new. */
const CANNED_NOVELTY = 0.6;
const LONGEST_TITLE = 20;
const SAMPLE_SIZE = 200;

export interface TextChoice {
  /** Empty when no column is the evident one. */
  chosen: number[];
  /** The columns that hold text, likeliest first. */
  candidates: number[];
}

interface Candidate extends ProfiledColumn {
  /** In lower-case words: "replyContent" is "reply content". */
  name: string;
  sample(): string[];
}

function candidatesOf(table: Table): Candidate[] {
  return profileUserColumns(table).map((profile) => ({
    ...profile,
    name: foldName(table.columns[profile.index].name.replace(/(?<=\p{Ll})(?=\p{Lu})|\./gu, ' ')),
    sample() {
      const filled = cellsOf(table, profile.index).filter((cell) => !isBlank(cell));
      const step = Math.ceil(filled.length / SAMPLE_SIZE);
      return filled.filter((_, row) => row % step === 0).map((cell) => cell.slice(0, 500));
    },
  }));
}

function isCanned({ name, sample }: Candidate): boolean {
  if (REPLY_NAME.test(name)) return true;
  const runs = sample().flatMap((cell) => {
    const words = cell.toLowerCase().split(/\s+/);
    return words.length < 3 ? cell : words.slice(2).map((word, at) => `${words[at]} ${words[at + 1]} ${word}`);
  });
  return !BODY_NAME.test(name) && new Set(runs).size < CANNED_NOVELTY * runs.length;
}

/** Names, places and job titles have capitals throughout. Sentences do not. */
function isProse({ sample }: Candidate): boolean {
  const cells = sample();
  return cells.filter((cell) => /\S\s\p{Ll}|\p{Lo}{6}|[!?]|(?:\S+\s){6}/u.test(cell)).length * 2 > cells.length;
}

/** Those that pass the test, unless none does. */
function preferring(candidates: Candidate[], test: (candidate: Candidate) => boolean): Candidate[] {
  const passed = candidates.length > 1 ? candidates.filter(test) : candidates;
  return passed.length > 0 ? passed : candidates;
}

const weightOf = ({ meanWords, filledShare, name }: Candidate): number =>
  meanWords * Math.sqrt(filledShare) * (TEXT_NAME.test(name) ? CLEAR_LEAD : 1);

/** What people wrote in most rows, fullest first. */
function likeliest(pool: Candidate[]): Candidate[] {
  const sentences = preferring(pool, (one) => TEXT_NAME.test(one.name) || isProse(one));
  const written = preferring(sentences, (one) => !isCanned(one));
  const fullest = Math.max(...written.map(({ filledShare }) => filledShare));
  return written.filter(({ filledShare }) => filledShare >= RARE_SHARE * fullest);
}

const evidentOf = ([first, second]: Candidate[]): Candidate | undefined =>
  !second || weightOf(first) > CLEAR_LEAD * weightOf(second) ? first : undefined;

/** A title goes with its body. Where the body is empty, as in many a tracker, comments do not take its place. */
function titleAndBody(title: Candidate, pool: Candidate[], all: Candidate[]): Candidate[] {
  const others = pool.filter((one) => one !== title);
  if (all.some(({ name }) => BODY_NAME.test(name)))
    return [title, ...others.filter(({ name }) => BODY_NAME.test(name)).slice(0, 1)];
  const bodies = others.filter(
    (one) => one.filledShare * 2 >= title.filledShare && one.meanWords > title.meanWords && !isCanned(one),
  );
  if (bodies.length === 0) return [title];
  const body = evidentOf(bodies);
  return body ? [title, body] : [];
}

export function evidentTextColumns(table: Table): TextChoice {
  const remembered = table.textColumns?.map((name) => table.columns.findIndex((column) => column.name === name));
  if (remembered) return { chosen: remembered, candidates: remembered };

  const columns = candidatesOf(table);
  const hasReviews = columns.some(
    ({ name, kind }) =>
      /(?:^| )(?:review|content)(?: text| body)?$/.test(name) && !REPLY_NAME.test(name) && kind !== 'empty',
  );
  const replies = columns.filter(
    ({ name, kind }) =>
      hasReviews && kind === 'text' && (REPLY_NAME.test(name) || /^(?:reply|response|answer)$/.test(name)),
  );
  const all = columns.filter((one) => !replies.includes(one));
  // With no column of sentences, one that is named for text will do, then one of single words.
  const pools = [
    all.filter(({ kind, meanWords, name }) => kind === 'text' && (meanWords >= 2 || TEXT_NAME.test(name))),
    all.filter(({ name }) => TEXT_NAME.test(name) || all.length === 1),
    all.filter(({ kind }) => kind === 'text'),
    all.filter(({ kind }) => kind === 'category'),
  ];
  const pool = (pools.find((each) => each.length > 0) ?? []).sort((a, b) => weightOf(b) - weightOf(a));
  const title = pools[0].find((one) => TITLE_NAME.test(one.name) && one.meanWords <= LONGEST_TITLE && !isCanned(one));
  const chosen = title ? titleAndBody(title, pool, all) : [evidentOf(likeliest(pool))];
  return {
    chosen: chosen.flatMap((one) => one?.index ?? []),
    candidates: [...pool, ...replies].map(({ index }) => index),
  };
}

/** The named columns, or else the evident ones. */
export function findTextColumns(table: Table, names: readonly string[] | undefined): TextChoice {
  if (names?.length) {
    const chosen = [...new Set(names.flatMap((name) => findColumns(table, name)))];
    return { chosen, candidates: chosen };
  }
  const choice = evidentTextColumns(table);
  if (choice.chosen.length > 0 || table.rows.length === 0) return choice;
  throw new UserError(
    'ambiguous',
    choice.candidates.length > 0
      ? `Several columns hold text: ${listColumns(table, choice.candidates)}. Set column to one or more of them.`
      : `No column seems to hold text. Set column to one of ${listColumns(table)}.`,
    { argument: 'column', choices: namesOf(table, choice.candidates.length > 0 ? choice.candidates : undefined) },
  );
}
