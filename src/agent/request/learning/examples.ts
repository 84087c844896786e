// The annotated requests that the planner learns from: each tool's own, and those in data/requests.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { packageFile } from '../../../io/folders.ts';
import { sha256 } from '../../../io/hash.ts';
import type { Stem } from '../../../text/stems.ts';
import { FUNCTION_WORDS } from '../../../text/stop-words.ts';
import { parseExample } from '../../../tools/shared/examples.ts';
import type { ToolFacts } from '../../toolbox.ts';
import { findTypedPaths } from '../../typed-paths.ts';
import { type KnownColumn, type KnownTable, withComingColumns } from '../known-table.ts';
import type { Piece, Slot } from '../pieces.ts';
import { readWords, withConditions, withMentions } from '../read.ts';

const folder = (): string => packageFile('data', 'requests');

const column = (name: string, kind: KnownColumn['kind'], values = ''): KnownColumn => ({
  name,
  kind,
  values: values.split(' ').filter(Boolean),
});

/** Examples speak of this table. Its names are then put aside, so what is learnt holds for any other. */
const EXAMPLE_TABLE: KnownTable = withComingColumns({
  columns: [
    column('id', 'id', 'T-101 T-102 T-103'),
    column('created', 'date'),
    column('channel', 'category', 'email chat phone'),
    column('plan', 'category', 'basic pro enterprise'),
    column('region', 'category', 'north south west'),
    column('rating', 'number', '1 2 3 4 5'),
    column('age', 'number'),
    column('headline', 'text'),
    column('body', 'text'),
    { ...column('predicted_label', 'category', 'warranty pricing'), role: 'predicted_label' },
  ],
  text: ['headline', 'body'],
  textCandidates: ['headline', 'body'],
});

export interface Example {
  job: string;
  pieces: Piece[];
  slots: Slot[];
}

/** Each job's examples, as written. A tool with none is known by its name and its description's first sentence. */
export function gatherExamples(
  tools: readonly Pick<ToolFacts, 'name' | 'description' | 'examples'>[],
): Map<string, string[]> {
  const linesOf = (name: string): string[] => readFileSync(join(folder(), name), 'utf8').trim().split(/\r?\n/);
  const files = readdirSync(folder()).filter((name) => name.endsWith('.txt'));
  const byJob = new Map(files.sort().map((name) => [basename(name, '.txt'), linesOf(name)]));
  for (const { name, description, examples } of tools) {
    const all = [...examples, ...(byJob.get(name) ?? [])];
    byJob.set(
      name,
      all.length > 0 ? all : [description.split(/(?<=\.)\s/)[0], name.replace(/_+/g, ' ')].filter(Boolean),
    );
  }
  return byJob;
}

export function readExample(job: string, line: string, stem: Stem): Example {
  const { text: typed, marks } = parseExample(line);
  const surroundings = {
    typed,
    table: EXAMPLE_TABLE,
    today: new Date(2026, 6, 1),
    stem,
    isEveryday: (word: string) => FUNCTION_WORDS.has(word),
    isKnown: () => true,
    argumentNames: [],
  };
  const words = readWords(typed, findTypedPaths(typed, folder()));
  const pieces = withConditions(withMentions(words, surroundings), surroundings);
  const slots = marks.map(({ name, value, start, end }) => ({
    name,
    value,
    pieces: pieces.filter((piece) => piece.start < end && piece.end > start),
  }));
  return { job, pieces, slots: slots.filter((slot) => slot.pieces.length > 0) };
}

export const readExamples = (byJob: ReadonlyMap<string, readonly string[]>, stem: Stem): Example[] =>
  [...byJob].flatMap(([job, lines]) => lines.map((line) => readExample(job, line, stem)));

export const digestOf = (byJob: ReadonlyMap<string, readonly string[]>): string => sha256(JSON.stringify([...byJob]));
