// On some surveys 1 is the best score. The rows' own words show which end of a scale is the good one.
import { pearson } from '../../ml/metrics/scores.ts';
import { toneOfWords } from '../../nlp/topics/general.ts';

const MOST_TEXTS = 4000;
/** The correlation must be this many standard errors below zero. */
const CLEARLY = 3;
/** Where nearly everyone is content, the words vary too little for that. Most rows then give the lowest score, and praise. */
const CONTENT = { shareOfRows: 0.5, shareOfPraise: 0.9, fewestJudged: 10 };
const ONE_IS_BEST = /\b1 ?(?:=|is|:|-) ?(?:the )?(?:best|very good|excellent|very satisfied)/i;

/** `scores` has one entry for each row. */
export function isReversed(
  heading: string,
  scores: readonly (number | undefined)[],
  textOfRow: (row: number) => string,
): boolean {
  if (ONE_IS_BEST.test(heading)) return true;
  const step = Math.ceil(scores.length / MOST_TEXTS);
  const judged = scores
    .flatMap((score, row) =>
      score === undefined || row % step > 0 ? [] : { score, tone: toneOfWords(textOfRow(row)) },
    )
    .filter(({ tone }) => tone !== 0);
  const correlation = pearson(
    judged.map(({ score }) => score),
    judged.map(({ tone }) => tone),
  );
  if (correlation * Math.sqrt(judged.length) < -CLEARLY) return true;

  const given = scores.filter((score) => score !== undefined);
  const lowest = given.reduce((least, score) => Math.min(least, score), Infinity);
  const atLowest = judged.filter(({ score }) => score === lowest);
  return (
    given.filter((score) => score === lowest).length > CONTENT.shareOfRows * given.length &&
    atLowest.length >= CONTENT.fewestJudged &&
    atLowest.filter(({ tone }) => tone > 0).length >= CONTENT.shareOfPraise * atLowest.length
  );
}
