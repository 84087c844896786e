// Gives new rows an earlier run's topics, and makes new topics of the passages that fit none.
import { NO_LABEL } from '../../ml/labels.ts';
import { stackRows } from '../../ml/matrix.ts';
import { range } from '../../ml/random.ts';
import { type Granularity, sampleOf } from './cluster.ts';
import { findDefiningWords } from './defining-words.ts';
import type { Wording } from './describe.ts';
import { isGeneralLabel } from './general.ts';
import { type Draft, findMentions, type Mentions, passagesByTopic } from './mentions.ts';
import { findNewGroups } from './novelty.ts';
import type { Passages } from './passages.ts';
import { fitSpace } from './space.ts';
import { SETTINGS } from './unit.ts';

export interface KnownRows {
  passages: Passages;
  mentions: Mentions;
  labels: ReadonlyMap<number, string>;
}

export interface Followed {
  mentions: Mentions;
  /** The earlier rows' mentions by the rule that the new rows were judged by, so that the two can be compared. */
  comparable: Mentions;
}

const wordingOf = ({ written }: Passages, own: readonly number[]): string =>
  own.map((passage) => written[passage]).join('\n');

/** A text that was seen before keeps its topics, which someone may have corrected. */
function keepSeen(passages: Passages, found: Mentions, known: KnownRows): Mentions {
  const rowOfWording = new Map(known.passages.ofRow.map((own, row) => [wordingOf(known.passages, own), row]));
  return passages.ofRow.map((own, row) => {
    const seen = rowOfWording.get(wordingOf(passages, own));
    if (seen === undefined || known.mentions[seen].length === 0) return found[row];
    const before = known.passages.ofRow[seen];
    return known.mentions[seen].map((each) => ({ ...each, passage: own[before.indexOf(each.passage)] }));
  });
}

/** New topics are numbered from `firstNew`. */
export async function followTopics(
  passages: Passages,
  known: KnownRows,
  firstNew: number,
  { minSize, languages }: Granularity & Wording,
): Promise<Followed> {
  const before = known.passages;
  const oldGroups = passagesByTopic(known.mentions);
  const topicOf = new Map(oldGroups.flatMap((members, topic) => members.map((passage) => [passage, topic])));
  const [earlier, later] = [before, passages].map((each) => sampleOf(each, range(each.firstAside)));
  const labels = Int32Array.from(earlier.places, (passage) => topicOf.get(passage) ?? NO_LABEL);
  const novel = await findNewGroups(later.corpus, { vectors: earlier.corpus.vectors, labels }, minSize);
  const newGroups = novel.map((members) => members.map((member) => later.places[member]));

  const groups = [...oldGroups, ...newGroups.map((members) => members.map((passage) => before.vectors.rows + passage))];
  const { groupsByWord } = await findDefiningWords([...before.texts, ...passages.texts], groups, languages);
  const draft: Draft = {
    space: fitSpace(stackRows(before.vectors, passages.vectors), groups, SETTINGS[before.unit]),
    topicOfGroup: groups.map((_, group) => (group < oldGroups.length ? group : firstNew + group - oldGroups.length)),
    groupsByWord,
    lastResorts: new Set([...known.labels].flatMap(([topic, label]) => (isGeneralLabel(label) ? topic : []))),
  };
  const settled = new Map(
    newGroups.flatMap((members, group) => members.map((passage) => [passage, oldGroups.length + group])),
  );
  const mentions = keepSeen(passages, await findMentions(passages, { ...draft, settled }), known);
  const repeated = new Set(passages.ofRow.map((own) => wordingOf(passages, own)));
  const comparable = (await findMentions(before, draft)).map((own, row) =>
    repeated.has(wordingOf(before, before.ofRow[row])) ? known.mentions[row] : own,
  );
  return { mentions, comparable };
}
