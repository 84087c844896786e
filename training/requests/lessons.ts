// Teaches the planner glossa's jobs, from the tools' examples and data/requests, and asides, from asides.txt.
import { readFileSync } from 'node:fs';
import { clausesOf } from '../../src/agent/request/clauses.ts';
import { type MarkedMessage, studyAsides } from '../../src/agent/request/learning/asides.ts';
import {
  digestOf,
  type Example,
  gatherExamples,
  readExample,
  readExamples,
} from '../../src/agent/request/learning/examples.ts';
import { embedderOf, loadLayers } from '../../src/agent/request/learning/intents.ts';
import { study } from '../../src/agent/request/learning/lessons.ts';
import { LESSONS_PATH, packLessons } from '../../src/agent/request/learning/shipped.ts';
import type { Piece } from '../../src/agent/request/pieces.ts';
import { TALK } from '../../src/agent/request/steps.ts';
import { packageFile } from '../../src/io/folders.ts';
import { ignoreProgress } from '../../src/io/progress.ts';
import { writeWhole } from '../../src/io/whole-files.ts';
import { ENGLISH } from '../../src/text/language.ts';
import { loadStemmer, type Stem } from '../../src/text/stems.ts';
import { readManifest } from '../../src/tools/manifest.ts';

/** In asides.txt, braces stand round each aside. A clause that is partly in them teaches nothing. */
function readMarked(line: string, stem: Stem): MarkedMessage {
  const { pieces, slots } = readExample('', line.replace(/\{([^}]+)\}/g, '[$1](aside)'), stem);
  const isMarked = (piece: Piece): boolean => slots.some((slot) => slot.pieces.includes(piece));
  const clauses = clausesOf(pieces);
  const areAsides = clauses.map((clause) => {
    const words = clause.filter(({ text }) => /[\p{L}\p{N}]/u.test(text) && !/^(?:so|and|but)$/.test(text));
    return words.some(isMarked) ? words.every(isMarked) || undefined : false;
  });
  return { clauses, areAsides };
}

/** A clause that gives an argument is no aside, and nor is a request's only clause. */
function knownFrom({ job, pieces, slots }: Example): MarkedMessage[] {
  if (TALK.includes(job)) return [];
  const clauses = clausesOf(pieces);
  const isNeeded = (clause: Piece[]): boolean =>
    clauses.length === 1 || slots.some((slot) => clause.includes(slot.pieces[0]));
  return [{ clauses, areAsides: clauses.map((clause) => (isNeeded(clause) ? false : undefined)) }];
}

export async function trainLessons(): Promise<void> {
  const [lines, stem] = [gatherExamples(readManifest()), await loadStemmer(ENGLISH)];
  const [examples, embed] = [readExamples(lines, stem), embedderOf(await loadLayers(ignoreProgress))];
  const lessons = await study(examples, [...lines.keys()], embed, stem);
  const marked = readFileSync(packageFile('training', 'requests', 'asides.txt'), 'utf8')
    .trim()
    .split(/\r?\n/);
  const messages = [...marked.map((line) => readMarked(line, stem)), ...examples.flatMap(knownFrom)];
  const packed = packLessons({
    data: ["The tools' examples", 'data/requests and training/requests/asides.txt, model-written and model-labelled'],
    digest: digestOf(lines),
    ...lessons,
    asides: await studyAsides(messages, lessons, embed, stem),
  });
  await writeWhole(LESSONS_PATH, packed);
}
