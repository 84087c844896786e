// The ways to take a message: with or without the talk around its request, and the conditions in that talk.
import { clausesOf } from './clauses.ts';
import { findMentions, type Piece, phrase, says } from './pieces.ts';
import type { Context, Request } from './request.ts';

const FORBIDS = phrase(
  '(?:do )?<negation>(?: (?!,)\\S+){1,6} [,;.-](?= (?:just|only|simply|but|instead|i|show|count|give|list|merge|combine|rename|delete|add))',
);
const ONLY_CONDITIONS = phrase('^(?:(?:only|just) (?:the )?<filter>(?: ones)?|<filter>(?: ones)? only)(?: [.,!])*$');
const LEAVES_OUT = phrase(
  `^(?:(?:but|and|just|please) )*(?:(?:keep|leave) (?:the )?\\S+ out|<negation> (?:the |any )?(?:\\S+ )?(?:ones|rows) (?:with|that|where|from)|<negation>(?: \\p{L}+){0,4} (?:<number>|zero(?:e?s)?)(?= [.,]|$))`,
);
/** A clause that says little more than how many, in what order or in what form is part of the request, if it can be. */
const IS_A_DETAIL = phrase(
  [
    '^(?:(?:but|and|just|only|top|say|about|around|like|maybe|<comparison>) )*<number>(?: (?:results|rows|examples|of them|or so|max|tops|at_most|only|please|for now|(?:will|would|should|is) .*|or .*))?(?: [.,!?])*$',
    '(?:<order>|top|bottom)(?: \\S+)? (?:first|at the top)(?: [.,!])*$',
    '^(?:<period>|(?:dai|week|month|quarter|year)ly|excel|word|markdown|html|csv)(?: (?:is|are) .*)?(?: [.,!])*$',
    '^title (?:is|:|should)|(?:one|single) page|^1pg',
  ].join('|'),
);
/** "Skip the retweets" is never only talk. */
const isAnExclusion = ([first]: readonly Piece[]): boolean =>
  first.kind === 'filter' && /^(?:ignor|skip|exclud|leav|omit|without)/.test(first.text);
const MAY_COUNT_IN_AN_ASIDE = new Set(['filter', 'quote', 'removal', 'column']);
/** A clause whose score is this near 0 is tried both ways. */
const DOUBTFUL = 0.9;
/** So is any aside with one of these, as in "six at most". */
const MAY_BE_A_DETAIL = phrase('<number>|<negation>|<order>|<period>');
const MOST_DOUBTFUL = 2;

export interface Wording {
  /** The clauses that ask for something. */
  core: Piece[];
  /** Those, and whatever is kept of the others. */
  request: Request;
  /** The asides' mentions that count, and those that were left out. */
  kept: readonly Piece[];
  dropped: Piece[];
  /** How far the clauses' scores speak against this choice of them. */
  strain: number;
}

/** An order not to do something, as against one to leave rows out. */
export function isProhibition([first, second, third]: readonly Piece[]): boolean {
  const verb =
    first?.text === 'do' && second?.text === 'not'
      ? third?.text
      : /^don'?t$/.test(first?.text ?? '')
        ? second?.text
        : undefined;
  return /^(?:find|run|draw|make|save|export|write|touch|change|search|analy[sz]e|do|bother|merge|rename|split|cluster)$/.test(
    verb ?? '',
  );
}

/** "Don't find topics, just count them" asks only for its second half. */
function withoutForbidden(pieces: Piece[]): Piece[] {
  const [forbidden] = findMentions(pieces, FORBIDS, (matched) =>
    isProhibition(matched) ? { kind: 'word' } : undefined,
  );
  return forbidden
    ? pieces.filter(({ kind, start }) => kind === 'path' || start < forbidden.start || start >= forbidden.end)
    : pieces;
}

/** Which clauses are asides: as their scores say, and then with each doubtful one taken the other way. */
function choicesOfAsides(scores: readonly number[], clauses: readonly Piece[][]): boolean[][] {
  const likeliest = scores.map((score) => score > 0);
  const doubtful = [...scores.keys()]
    .filter((at) => Math.abs(scores[at]) < DOUBTFUL || (likeliest[at] && says(clauses[at], MAY_BE_A_DETAIL)))
    .sort((a, b) => Math.abs(scores[a]) - Math.abs(scores[b]))
    .slice(0, MOST_DOUBTFUL);
  const choices = [likeliest, ...doubtful.map((at) => likeliest.with(at, !likeliest[at]))];
  // A message that is all talk is still about something.
  return choices.map((areAsides) => (areAsides.every(Boolean) ? areAsides.map(() => false) : areAsides));
}

function scoreByRules(clause: readonly Piece[], learntScore: number): number {
  if (says(clause, ONLY_CONDITIONS) || says(clause, LEAVES_OUT) || isAnExclusion(clause)) return -1;
  return says(clause, IS_A_DETAIL) ? Math.min(learntScore, -DOUBTFUL / 2) : learntScore;
}

/** A file, and how to read it, count even in an aside. */
const countsAnywhere = ({ kind }: Piece): boolean => kind === 'path' || kind === 'setting';

async function withAndWithoutAsides(whole: Request, { learnt }: Context): Promise<Wording[]> {
  const pieces = withoutForbidden(whole.pieces);
  const forbidden = whole.pieces.filter((piece) => !pieces.includes(piece));
  const clauses = clausesOf(pieces);
  const guesses = clauses.length > 1 ? await learnt.scoreAsides(clauses) : [-1];
  const scores = guesses.map((score, at) => (clauses.length > 1 ? scoreByRules(clauses[at], score) : score));
  const choices = new Map(choicesOfAsides(scores, clauses).map((areAsides) => [areAsides.join(), areAsides]));
  return [...choices.values()].flatMap((areAsides) => {
    const core = clauses.filter((_, at) => !areAsides[at]).flat();
    const aside = pieces.filter((piece) => !core.includes(piece) && !countsAnywhere(piece));
    const mentions = aside.filter(({ kind }) => MAY_COUNT_IN_AN_ASIDE.has(kind));
    const strain = scores.reduce((sum, score, at) => sum + Math.max(0, areAsides[at] ? -score : score), 0);
    const keeping = (kept: readonly Piece[]): Wording => ({
      core,
      request: {
        ...whole,
        asides: [...clauses.filter((_, at) => areAsides[at]), ...(forbidden.length > 0 ? [forbidden] : [])],
        pieces: pieces.filter((piece) => !aside.includes(piece) || kept.includes(piece)),
      },
      kept,
      dropped: mentions.filter((piece) => !kept.includes(piece)),
      strain,
    });
    return mentions.length > 0 ? [keeping([]), keeping(mentions)] : [keeping([])];
  });
}

/** The likeliest comes first. The others depart from it in one aside, or in one guess. */
export async function wordingsOf(request: Request, context: Context): Promise<Wording[]> {
  const wordings = await withAndWithoutAsides(request, context);
  for (const alternative of request.alternatives)
    wordings.push((await withAndWithoutAsides({ ...request, ...alternative }, context))[0]);
  return wordings;
}
