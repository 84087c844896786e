// Whole files with known duplicates planted among rows that have none. Nothing here comes from Quora.
import { readFile } from 'node:fs/promises';
import { parse } from 'yaml';
import { packageFile } from '../../src/io/folders.ts';
import { Random } from '../../src/ml/random.ts';
import { Tally } from '../../src/ml/tally.ts';
import { squeeze } from '../../src/nlp/pairs/pairs.ts';
import { FUNCTION_WORDS } from '../../src/text/stop-words.ts';
import { lowerCaseWords } from '../../src/text/words.ts';
import type { LabelledText, Split } from './collections.ts';
import { EQUIVALENT } from './duplicate-pairs.ts';
import { readDataJsonLines } from './files.ts';
import { stripPost } from './newsgroups.ts';
import type { GoldPair } from './pairs.ts';

export interface PlantedRow {
  text: string;
  /** Rows with the same number are duplicates, and no others are. */
  group: number;
  isNearMiss?: boolean;
}

/** Pairs scored between this and EQUIVALENT are neither clearly duplicates nor clearly not, and are not planted. */
const DIFFERENT = 3;
const BACKGROUND = { sentences: 3000, posts: 250 };
/** Not every sentence has what an edit needs, so about one in eleven gets a near miss. */
const EDITED_SHARE = 0.3;
const NAMES = ['Canada', 'Siemens', 'Martha', 'Lisbon', 'Toyota'];
const EDITS: ((text: string, random: Random) => string)[] = [
  (text, random) => text.replace(/\b\d+\b/, (number) => String(Number(number) + 1 + random.below(8))),
  (text, random) => text.replace(/(?<=[a-z] )[A-Z][a-z]{3,}\b/, NAMES[random.below(NAMES.length)]),
  (text) => text.replace(/\b(is|are|was|were|will|should|can|would) (?!not|no|never)/, '$1 not '),
];

/**
 * The sources repeat themselves, and an unlabelled repeat would count as a false match. So a set of texts is admitted
 * only if none has over half its words of substance in common with a text admitted before.
 */
function createGate(): (texts: string[]) => boolean {
  const postings = new Map<string, number[]>();
  const sizes: number[] = [];
  return (texts) => {
    const bags = texts.map(
      (text) =>
        new Set(
          lowerCaseWords(text)
            .filter((word) => !FUNCTION_WORDS.has(word))
            .map((word) => word.replace(/(?:ing|e?s|ed|e)$/, '')),
        ),
    );
    for (const bag of bags) {
      // Such as "You should do it", whose repeats this test could not see.
      if (bag.size < 2) return false;
      const shared = new Tally<number>();
      for (const word of bag) for (const other of postings.get(word) ?? []) shared.add(other);
      if ([...shared].some(([other, count]) => 2 * count > Math.max(bag.size, sizes[other]))) return false;
    }
    for (const bag of bags) {
      for (const word of bag) postings.set(word, [...(postings.get(word) ?? []), sizes.length]);
      sizes.push(bag.size);
    }
    return true;
  };
}

/** One post from each thread, because replies repeat each other. */
async function unrelatedPosts(split: Split): Promise<LabelledText[]> {
  const posts = await readDataJsonLines<LabelledText>(`20newsgroups/${split}.jsonl.gz`);
  const byThread = new Map(
    posts.map((post) => [post.text.match(/^Subject: (?:re: *)*(.*)/im)?.[1].toLowerCase(), post]),
  );
  return new Random(0).shuffle([...byThread.values()].map(({ text, label }) => ({ text: stripPost(text), label })));
}

const numbered = (groups: Omit<PlantedRow, 'group'>[][]): PlantedRow[] =>
  new Random(0).shuffle(groups.flatMap((rows, group) => rows.map((row) => ({ ...row, group }))));

/**
 * STS paraphrases, and near misses made by one edit, among newsgroup sentences and STS sentences. `withRelated` also
 * plants the partners of those STS sentences, which were written or chosen to be close without meaning the same.
 */
export async function plantedSentences(
  pairs: readonly GoldPair[],
  split: Split,
  { background = BACKGROUND.sentences, withRelated = true }: { background?: number; withRelated?: boolean } = {},
): Promise<PlantedRow[]> {
  const random = new Random(0);
  const admit = createGate();
  const groups: Omit<PlantedRow, 'group'>[][] = [];
  for (const { a, b, gold } of pairs) {
    if ((gold > DIFFERENT && gold < EQUIVALENT) || !admit([a, b])) continue;
    if (gold >= EQUIVALENT) groups.push([{ text: a }, { text: b }]);
    else groups.push([{ text: a }], ...(withRelated ? [[{ text: b }]] : []));
  }
  let wanted = Math.min(background, BACKGROUND.sentences);
  for (const post of await unrelatedPosts(split)) {
    const text = squeeze(post.text)
      .split(/(?<=[.!?]) /)
      .find((sentence) => /^[A-Z][\w ,'-]{40,140}[.?]$/.test(sentence));
    if (!text || !admit([text])) continue;
    groups.push([{ text }]);
    const edited = random.next() < EDITED_SHARE ? EDITS[random.below(EDITS.length)](text, random) : text;
    if (edited !== text) groups.push([{ text: edited, isNearMiss: true }]);
    if (--wanted === 0) break;
  }
  return numbered(groups);
}

/** Each fault's reports. A report's first line is its title. */
export async function bugReports(split: Split): Promise<string[][]> {
  return parse(await readFile(packageFile('data', 'bug-reports.yaml'), 'utf8'))[split];
}

export function inTemplate(report: string): string {
  const [title, ...body] = report.trim().split('\n');
  return [
    title,
    '### Checklist',
    '- [x] I have searched the existing issues and found nothing that describes this problem.',
    '- [x] I am using the latest release, and the problem remains with all extensions turned off.',
    '### What happened?',
    `Please describe the problem as fully as you can, with the steps that lead to it. ${body.join('\n')}`,
  ].join('\n');
}

/** Bug reports among posts about computers, all in one issue template. */
export async function plantedReports(split: Split, background = BACKGROUND.posts): Promise<PlantedRow[]> {
  const admit = createGate();
  const posts = (await unrelatedPosts(split))
    .filter(({ label }) => label.startsWith('comp.'))
    .map(({ text }) => squeeze(text))
    .filter((text) => text.length > 250 && text.length < 800 && admit([text]))
    .slice(0, Math.min(background, BACKGROUND.posts));
  const groups = [...(await bugReports(split)), ...posts.map((post) => [post.replace(/(?<=[.!?]) /, '\n')])];
  return numbered(groups.map((reports) => reports.map((report) => ({ text: inTemplate(report) }))));
}
