// Reports from two public bug trackers, with the duplicates that their maintainers linked.
import { DisjointSets } from '../../src/ml/disjoint-sets.ts';
import { membersByLabel, toLabels } from '../../src/ml/labels.ts';
import { Random, range } from '../../src/ml/random.ts';
import { ownLines, readDataJsonLines } from './files.ts';
import type { PlantedRow } from './planted.ts';

export type Tracker = 'eclipse' | 'firefox';

/** The share of a real tracker's rows that have a duplicate. */
export const NATURAL_SHARE = 0.05;
/** The length of a pasted query, and how far into the body it may be. */
const PASTED_WORDS = { from: 7, to: 16, within: 200 };

/** The seeds of the files that are measured. Each has few duplicates, so it takes many. */
export const TEST_FILES = range(40).map((file) => 100 + file);

export interface Report extends PlantedRow {
  /** How someone else might ask after it. A model wrote these for some of the reports. */
  query?: string;
  /** The same in a paragraph. */
  paragraph?: string;
  /** The place of the report that it was closed as a duplicate of. */
  original?: number;
}

/** The rows that are `asked` are looked up among the others. */
export type LookUp = Record<'rows' | 'asked', PlantedRow[]>;

export async function trackerReports(tracker: Tracker): Promise<Report[]> {
  type Row = { id: number; title: string; body: string; duplicate_of: number | null };
  const rows = await readDataJsonLines<Row>(`duplicates/${tracker}.jsonl.gz`);
  const places = new Map<number | null, number>(rows.map(({ id }, place) => [id, place]));
  const groups = new DisjointSets(rows.length);
  for (const [place, row] of rows.entries()) groups.join(place, places.get(row.duplicate_of) ?? place);
  const written = async (name: string): Promise<Map<string, string>> =>
    new Map((await ownLines('tracker-queries', name)).map((line) => line.split('\t') as [string, string]));
  const [queries, paragraphs] = [await written(`${tracker}.tsv`), await written(`${tracker}-paragraphs.tsv`)];
  return rows.map(({ id, title, body, duplicate_of }, place) => ({
    text: `${title}\n${body}`,
    query: queries.get(String(id)),
    paragraph: paragraphs.get(String(id)),
    group: groups.find(place),
    original: places.get(duplicate_of),
  }));
}

/** Each fault's reports. Both the faults and their reports are in a random order. */
export function faultsOf(reports: readonly Report[], seed: number): Report[][] {
  const random = new Random(seed);
  const members = membersByLabel(toLabels(reports.map(({ group }) => group)));
  return random.shuffle(members.map((places) => random.shuffle(places.map((place) => reports[place]))));
}

/** Every report in these sets has a duplicate, which flatters precision. This keeps one report of most faults. */
export function naturalFile(
  reports: readonly Report[],
  seed: number,
  size = Infinity,
  share = NATURAL_SHARE,
  mostOfOneFault = 2,
): Report[] {
  const faults = faultsOf(reports, seed).slice(0, size);
  let [repeats, extra] = [0, 0];
  return faults.flatMap((own) => {
    if (repeats >= share * (faults.length + extra)) return own[0];
    const kept = own.slice(0, mostOfOneFault);
    [repeats, extra] = [repeats + kept.length, extra + kept.length - 1];
    return kept;
  });
}

export const titleAlone = ({ text, group }: PlantedRow): PlantedRow => ({ text: text.trim().split('\n')[0], group });

/** People's own short queries: the title of one report of half of the faults. The archive has the fault's other reports for every other one. */
export function titleLookUp(reports: readonly Report[], seed: number, size = Infinity): LookUp {
  const faults = faultsOf(reports, seed).slice(0, size);
  const asked = faults.slice(0, faults.length / 2).map(([report]) => titleAlone(report));
  return {
    rows: faults.flatMap((own, place) => (place >= asked.length ? own[0] : place % 2 ? [] : own.slice(1))),
    asked,
  };
}

/** Short queries, and an archive that has the report behind every other one, and no report of the rest's faults. */
export function shortLookUp(reports: readonly Report[], seed: number, size = Infinity): LookUp {
  const faults = faultsOf(reports, seed)
    .slice(0, size)
    .map((own) => own.find(({ query }) => query) ?? own[0]);
  const asked = faults.flatMap(({ query, group }) => (query ? { text: query, group } : []));
  const absent = new Set(asked.filter((_, place) => place % 2).map(({ group }) => group));
  return { rows: faults.filter(({ group }) => !absent.has(group)), asked };
}

/** The same with queries that are pasted from a report's body, less one word. */
export function pastedLookUp(reports: readonly Report[], seed: number, size = Infinity): LookUp {
  const random = new Random(seed);
  function excerptOf({ text }: Report): string | undefined {
    const words = text.slice(text.indexOf('\n') + 1).split(' ');
    const length = PASTED_WORDS.from + random.below(PASTED_WORDS.to - PASTED_WORDS.from);
    if (words.length < 2 * length) return undefined;
    const start = random.below(Math.min(words.length, PASTED_WORDS.within) - length);
    return words
      .slice(start, start + length)
      .toSpliced(random.below(length), 1)
      .join(' ');
  }
  const quoted = reports.map((report) => ({ ...report, query: report.query && excerptOf(report) }));
  return shortLookUp(quoted, seed, size);
}

/** As `shortLookUp`, but each query tells of the fault in a paragraph. */
export const paragraphLookUp = (reports: readonly Report[], seed: number, size = Infinity): LookUp =>
  shortLookUp(
    reports.map((report) => ({ ...report, query: report.paragraph })),
    seed,
    size,
  );
