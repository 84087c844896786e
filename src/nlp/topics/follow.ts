// Gives new rows an earlier run's topics, and makes new topics of the passages that fit none. People may have merged,
// split or corrected those topics, so each is learnt from its rows, and set to be given as often as it was there.
import { NO_LABEL } from '../../ml/labels.ts';
import { allDirectionsFrom, dot, type Matrix, normalizeRows, rowOf, sumByGroup, vectorAt } from '../../ml/matrix.ts';
import { nearestAmong } from '../../ml/neighbours.ts';
import { range } from '../../ml/random.ts';
import { Tally } from '../../ml/tally.ts';
import { type Granularity, neighbourCount, sampleOf } from './cluster.ts';
import { isGeneralLabel } from './general.ts';
import { countMentions, type Mention, type Mentions, passagesByTopic } from './mentions.ts';
import { findNewGroups } from './novelty.ts';
import type { Passages } from './passages.ts';
import { originFor } from './space.ts';

/** However the earlier rows fall, a passage needs this merit, which a stray's neighbours cannot give it alone. */
const LEAST_MERIT = 0.15;

export interface KnownRows {
  passages: Passages;
  mentions: Mentions;
  labels: ReadonlyMap<number, string>;
}

/** A topic that a row may raise. Its merit is the votes of the passage's earlier neighbours, plus its score. */
type Candidate = Mention & { merit: number };

interface Voters {
  vectors: Matrix;
  /** The topics that each raised, and the text that it was part of. */
  topics: number[][];
  wordings: string[];
  origin: Float32Array;
  centres: Matrix;
}

const wordingOf = ({ written }: Passages, own: readonly number[]): string =>
  own.map((passage) => written[passage]).join('\n');

/** The passages that raise each topic. Where texts are read whole, the whole text stands for its asides. */
function leadingByTopic({ passages, mentions }: KnownRows): number[][] {
  const isAside = (passage: number): boolean => passage >= passages.firstAside;
  return passagesByTopic(
    mentions.map((own, row) =>
      own.map((each) => (isAside(each.passage) ? { ...each, passage: passages.ofRow[row][0] } : each)),
    ),
  );
}

function votersOf(known: KnownRows, places: readonly number[], vectors: Matrix): Voters {
  const { passages } = known;
  const groups = leadingByTopic(known);
  const topicsOf = passages.texts.map((): number[] => []);
  for (const [topic, members] of groups.entries()) for (const passage of members) topicsOf[passage].push(topic);
  const wordingByPassage = new Map(passages.ofRow.flatMap((own) => own.map((passage) => [passage, own])));
  const origin = originFor(vectors, known.labels.size);
  return {
    vectors,
    topics: places.map((passage) => topicsOf[passage]),
    wordings: places.map((passage) => wordingOf(passages, wordingByPassage.get(passage) ?? [])),
    origin,
    centres: normalizeRows(sumByGroup(allDirectionsFrom(origin, passages.vectors), passagesByTopic(known.mentions))),
  };
}

/** Each row's candidates, one a topic. No text votes for itself, so the earlier rows are judged as new ones would be. */
async function candidatesOf(
  passages: Passages,
  voters: Voters,
  skipped?: ReadonlyMap<number, number>,
): Promise<Candidate[][]> {
  const wanted = neighbourCount(voters.vectors.rows);
  const { k, indexes, similarities } = await nearestAmong(passages.vectors, voters.vectors, wanted + 4);
  const directions = allDirectionsFrom(voters.origin, passages.vectors);
  const candidatesIn = (own: number[]): Candidate[] => {
    const wording = wordingOf(passages, own);
    const all = own
      .filter((passage) => !skipped?.has(passage) && (passage < passages.firstAside || !skipped?.has(own[0])))
      .flatMap((passage) => {
        const votes = new Tally<number>();
        const slots = range(k).map((rank) => passage * k + rank);
        for (const slot of slots.filter((each) => voters.wordings[indexes[each]] !== wording).slice(0, wanted)) {
          for (const topic of voters.topics[indexes[slot]])
            votes.add(topic, passages.closeness(similarities[slot]) / wanted);
        }
        return [...votes].map(([topic, vote]) => {
          const score = dot(vectorAt(directions, passage), rowOf(voters.centres, topic));
          return { topic, passage, score, merit: vote + score };
        });
      })
      .sort((a, b) => b.merit - a.merit);
    return all.filter(({ topic }, place) => all.findIndex((other) => other.topic === topic) === place);
  };
  const byText = new Map([...new Set(passages.ofRow)].map((own) => [own, candidatesIn(own)]));
  return passages.ofRow.map((own) => byText.get(own) ?? []);
}

/** For each topic, the merit at which as many of the earlier texts would have it as did. Repeats count once. */
function barsFor(candidates: readonly Candidate[][], { passages, mentions }: KnownRows): Map<number, number> {
  const rows = [...new Map(passages.ofRow.map((own, row) => [own, row])).values()];
  const merits: number[][] = [];
  for (const { topic, merit } of rows.flatMap((row) => candidates[row]))
    if (!merits[topic]?.push(merit)) merits[topic] = [merit];
  return new Map(
    [...countMentions(rows.map((row) => mentions[row])).raised].map(([topic, count]) => {
      const ranked = (merits[topic] ?? []).sort((a, b) => b - a);
      const [last, next] = [ranked[count - 1] ?? 0, ranked[count] ?? 0];
      return [topic, Math.max(LEAST_MERIT, (last + next) / 2)];
    }),
  );
}

/** A text that was seen before keeps its topics, which someone may have corrected. */
function keepSeen(passages: Passages, found: Mentions, known: KnownRows): Mentions {
  const rowOfWording = new Map(known.passages.ofRow.map((own, row) => [wordingOf(known.passages, own), row]));
  return passages.ofRow.map((own, row) => {
    const seen = rowOfWording.get(wordingOf(passages, own));
    if (seen === undefined) return found[row];
    const before = known.passages.ofRow[seen];
    return known.mentions[seen].map((each) => ({ ...each, passage: own[before.indexOf(each.passage)] }));
  });
}

/** New topics are numbered from `firstNew`. */
export async function followTopics(
  passages: Passages,
  known: KnownRows,
  firstNew: number,
  { minSize }: Granularity,
): Promise<Mentions> {
  const [earlier, later] = [known.passages, passages].map((each) => sampleOf(each, range(each.firstAside)));
  const voters = votersOf(known, earlier.places, earlier.corpus.vectors);
  const labels = Int32Array.from(voters.topics, ([topic]) => topic ?? NO_LABEL);
  const novel = await findNewGroups(later.corpus, { vectors: voters.vectors, labels }, minSize);
  const newGroups = novel.map((members) => members.map((member) => later.places[member]));
  const groupOf = new Map(newGroups.flatMap((members, group) => members.map((passage) => [passage, group])));
  const newCentres = normalizeRows(sumByGroup(passages.vectors, newGroups));

  const bars = barsFor(await candidatesOf(known.passages, voters), known);
  const isGeneral = ({ topic }: Mention): number => Number(isGeneralLabel(known.labels.get(topic) ?? ''));
  const found = (await candidatesOf(passages, voters, groupOf)).map((candidates, row): Mention[] => {
    const fresh = new Map(
      passages.ofRow[row].flatMap((passage) => (groupOf.has(passage) ? [[groupOf.get(passage) ?? 0, passage]] : [])),
    );
    return [
      ...[...fresh].map(([group, passage]) => ({
        topic: firstNew + group,
        passage,
        score: dot(vectorAt(passages.vectors, passage), rowOf(newCentres, group)),
      })),
      ...candidates
        .filter(({ topic, merit }) => merit >= (bars.get(topic) ?? Infinity))
        .sort((a, b) => isGeneral(a) - isGeneral(b)),
    ];
  });
  return keepSeen(passages, found, known);
}
