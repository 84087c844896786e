// Every row on the subject, counted.
import { round, roundShare } from '../../ml/round.ts';
import type { Match } from '../../nlp/search/subject.ts';
import type { Rows } from '../shared/rows.ts';
import type { Result } from './definition.ts';

const AT_THE_EDGE = 3;
const MOST_SHOWN = 5;

type Counted = Pick<
  Result,
  'match_count' | 'matches' | 'share' | 'by_word' | 'by_meaning' | 'barely_in' | 'barely_out'
>;

/** `found` and `others` hold rows' places, best first. */
export function countMatches(
  rows: Rows<string>,
  matches: readonly Match[],
  found: readonly number[],
  others: readonly number[],
): Counted {
  const having = (by: Match['by']): number[] => found.filter((row) => matches[row].by === by);
  const [byWord, byMeaning] = [having('word'), having('meaning')];
  const shown = (among: readonly number[], count: number): Result['matches'] =>
    [
      ...new Map(
        among
          .slice(0, 100)
          .toReversed()
          .map((row) => [matches[row].passage, row]),
      ).values(),
    ]
      .sort((a, b) => among.indexOf(a) - among.indexOf(b))
      .slice(0, count)
      .map((row) => ({ ...rows.quote(row, 160, matches[row].passage), score: round(matches[row].score, 3) }));
  return {
    match_count: found.length,
    share: roundShare(found.length / (rows.items.length || 1)),
    by_word: byWord.length,
    by_meaning: byMeaning.length,
    matches: shown([...byWord, ...byMeaning], MOST_SHOWN),
    barely_in: shown(byMeaning.toReversed(), AT_THE_EDGE),
    barely_out: shown(others, AT_THE_EDGE),
  };
}
