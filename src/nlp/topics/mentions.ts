// Which passage of a row raises which topic.
import { NO_LABEL } from '../../ml/labels.ts';
import { indexOfLargest } from '../../ml/linear-model.ts';
import { allDirectionsFrom, dot, normalizeRows, rowOf, sumByGroup, vectorAt } from '../../ml/matrix.ts';
import { range } from '../../ml/random.ts';
import { Tally } from '../../ml/tally.ts';
import { enoughOf } from './corpus.ts';
import type { GroupsByWord } from './defining-words.ts';
import { isOnlyGeneral } from './general.ts';
import type { Passages } from './passages.ts';
import { type Hit, hitsIn, originFor, type Space, visitScores } from './space.ts';

/** An aside adds a topic only if it is this much nearer to it than to its text's main topic. */
const ASIDE_LEAD = 0.2;
/** A passage that has a group's defining word needs only this cosine, which rules out other senses of the word. */
const WITH_DEFINING_WORD = 0.1;
const RECOVERY_ROUNDS = 3;
/** A passage that suits another of its row's topics is less likely to be the one that raised this. */
const RIVAL_WEIGHT = 0.5;

export interface Mention {
  topic: number;
  passage: number;
  /** The passage's cosine to the topic's centre. */
  score: number;
}

/** Each row's mentions, one a topic, with its main topic first. */
export type Mentions = Mention[][];

export interface Draft {
  space: Space;
  /** Several groups may make one topic, and some none. */
  topicOfGroup: ArrayLike<number>;
  groupsByWord: GroupsByWord;
  /** Passages whose nearest group is already settled. */
  settled?: ReadonlyMap<number, number>;
  /** The labels of the general topics, which are a row's main one only if it has no other. */
  general: ReadonlyMap<number, string>;
  /** Whether the file is all in English, whose words of praise are known. */
  isEnglish: boolean;
}

/** Works out a row's value once for all the rows with its text. */
function forEachText<Value>({ ofRow }: Passages, workOut: (own: number[]) => Value): Value[] {
  const known = new Map([...new Set(ofRow)].map((own) => [own, workOut(own)]));
  return ofRow.map((own) => known.get(own) ?? workOut(own));
}

async function hitsOfPassages(passages: Passages, { space, settled, groupsByWord }: Draft): Promise<Hit[][]> {
  const hits = passages.texts.map((): Hit[] => []);
  const wholeOf = new Int32Array(hits.length);
  for (const own of passages.ofRow) for (const passage of own) wholeOf[passage] = own[0];
  await visitScores(space, passages.vectors, (scores, passage) => {
    const found = hitsIn(space, scores);
    const group = settled?.get(passage);
    if (group !== undefined) found.unshift({ group, score: scores[group] });
    const [main] = passage < passages.firstAside ? [] : hits[wholeOf[passage]];
    const isClear = ({ score }: Hit): boolean => score >= (main ? scores[main.group] : space.bar) + ASIDE_LEAD;
    const named = groupsByWord(passages.texts[passage])
      .map((each) => ({ group: each, score: scores[each] }))
      .filter(({ score }) => score >= WITH_DEFINING_WORD);
    hits[passage] = [...(passage < passages.firstAside ? found : found.slice(0, 1).filter(isClear)), ...named];
  });
  return hits;
}

export async function findMentions(passages: Passages, draft: Draft): Promise<Mentions> {
  const { topicOfGroup, general, isEnglish } = draft;
  const hits = await hitsOfPassages(passages, draft);
  return forEachText(passages, (own) => {
    const best = new Map<number, Mention>();
    // The main topic is the one that most of the text is nearest to.
    const weights = new Tally<number>();
    for (const passage of own) {
      for (const [rank, { group, score }] of hits[passage].entries()) {
        const topic = topicOfGroup[group];
        const label = general.get(topic);
        if (topic === NO_LABEL || (label && !isOnlyGeneral(passages.texts[passage], label, isEnglish))) continue;
        if (score > (best.get(topic)?.score ?? -Infinity)) best.set(topic, { topic, passage, score });
        const isLeading = rank === 0 && passage < passages.firstAside;
        if (isLeading) weights.add(topic, (1 + score) * Math.sqrt(passages.texts[passage].length));
      }
    }
    const weightOf = ({ topic }: Mention): number => weights.of(topic) * (general.has(topic) ? 1e-3 : 1);
    return [...best.values()].sort((a, b) => weightOf(b) - weightOf(a) || b.score - a.score);
  });
}

/** For each topic, the rows that have it as their main one, and the rows that raise it. */
export function countMentions(mentions: Mentions): Record<'sizes' | 'raised', Tally<number>> {
  return {
    sizes: Tally.from(mentions.flatMap((own) => own[0]?.topic ?? [])),
    raised: Tally.from(mentions.flat().map(({ topic }) => topic)),
  };
}

/** The passages that raise each topic, each once, in order. */
export function passagesByTopic(mentions: Mentions): number[][] {
  const groups: Set<number>[] = [];
  for (const own of new Set(mentions)) {
    for (const { topic, passage } of own) groups[topic] = (groups[topic] ?? new Set()).add(passage);
  }
  return Array.from(groups, (members) => [...(members ?? [])].sort((a, b) => a - b));
}

/**
 * A table says which topics a row has, but not where. Each topic starts at the centre of its rows' passages, and moves
 * to the one passage of each row that is nearest. So topics that people have edited are treated like any other.
 */
export function recoverMentions(passages: Passages, topicsOfRow: readonly (readonly number[])[]): Mentions {
  const { ofRow, vectors, unit } = passages;
  const directions = allDirectionsFrom(originFor(vectors, new Set(topicsOfRow.flat()).size), vectors);
  const candidates = (row: number, rank: number): number[] =>
    unit !== 'clauses' && rank === 0 ? ofRow[row].slice(0, 1) : ofRow[row];
  let mentions: Mentions = topicsOfRow.map((topics, row) =>
    topics.flatMap((topic, rank) => candidates(row, rank).map((passage) => ({ topic, passage, score: 0 }))),
  );
  for (const _ of range(RECOVERY_ROUNDS)) {
    const centres = normalizeRows(sumByGroup(directions, passagesByTopic(mentions).map(enoughOf)));
    const scoreOf = (passage: number, topic: number): number =>
      dot(vectorAt(directions, passage), rowOf(centres, topic));
    const nearest = (topic: number, rivals: readonly number[], among: number[]): Mention[] => {
      const leadOf = (passage: number): number =>
        scoreOf(passage, topic) - RIVAL_WEIGHT * Math.max(0, ...rivals.map((rival) => scoreOf(passage, rival)));
      const leads = among.length > 1 ? among.map(leadOf) : [0];
      return among.length > 0
        ? [among[indexOfLargest(leads)]].map((passage) => ({ topic, passage, score: scoreOf(passage, topic) }))
        : [];
    };
    mentions = topicsOfRow.map((topics, row) =>
      topics.flatMap((topic, rank) => nearest(topic, topics.toSpliced(rank, 1), candidates(row, rank))),
    );
  }
  return mentions;
}
