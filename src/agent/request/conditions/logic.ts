// "Or" and "not".
import type { KnownColumn } from '../known-table.ts';
import {
  type Condition,
  findMentions,
  type Meaning,
  ofKind,
  type Piece,
  phrase,
  rewrite,
  says,
  spanning,
  textOf,
} from '../pieces.ts';
import { ANY_COLUMN, ANY_WORD, ROW_NOUN } from '../vocabulary.ts';
import { negate, pointsOf } from './condition.ts';

const JOINT = phrase(
  `(?:${ROW_NOUN} )?(?:, )?(?:and|or|nor|/|\\+|plus|vs|,|\\|)(?: (?:the|an?|from|by|via|in|on|those|mostly|else|how many(?: are| were)?))*`,
);
const WHOLE_JOINT = new RegExp(`^${JOINT.source}$`, 'u');
const SIDE_BY_SIDE = phrase('vs');
const NOT_ONLY = phrase(
  '<negation> (?:just|only|(?:limit|restrict) (?:it|them|this|that) to) (?:(?:the|from|for|in|on) ){0,2}<filter>',
);
const LIFTS = /^(?:forget|never mind|regardless|instead of|in place of|rather than)/;
const LIFTED = phrase(
  `<negation> (?:(?:the|that|this|my|by|care|about|filter|filtering|restriction|on|split|group|any) ){0,4}(?<what>${ANY_COLUMN}|<filter>|<period>)(?<noun> (?:filters?|filtering|restriction|condition|limit|thing|bit|range))?(?<more> (?:and|or) (?:the )?${ANY_COLUMN})?`,
);
/** "Didn't book" is about the rows, though the file has a column called booking. "Don't split by region" is not. */
const DENIES_A_VERB = /^(?:\w+n'?t|never) (?!care|filter|split|group)/;
const LEADS_TO_A_VALUE = phrase('^(?:(?:as|an?|the|through|via|by|with|on|in|from|at) )*<filter>');
const ANY_OF = phrase(
  `(?:all|any|both|every|whichever|whatever)(?: the| of the)? (?<what>${ANY_COLUMN})(?= again| [,.?]|$| now| please| together| this| <negation>| came| come| were| are| in | side)`,
);
const COUNTS_BY = phrase('(?<!\\b(?:meant?|no ,) )(?:by|per|for|across)$');
const TAKEN_OFF = phrase(
  `take (?:the )?${ANY_COLUMN}(?: filter)? (?:off|away)|<filter>(?: ${ROW_NOUN})? or <negation>(?= [,.?!]|$)|whatever (?:the|their) ${ANY_COLUMN}`,
);
const ANY_TIME = phrase(
  'all (?:- )?time|(?:whole|entire|full) (?:year|period|range|span|time|history)(?! <)|all (?:the )?(?:years|months)|any time',
);
const NOT_BEFORE = phrase(
  `<negation> (?:(?!but |and |so |(?<!that |who )(?:only|just) )(?:${ANY_WORD}|<path>|${ANY_COLUMN}) ){0,6}(?:\\( )?<filter>`,
);
const OF_A_SPEAKER = phrase('get|follow|trust|buy|think|tell|recogni[sz]e|remember|see');
const NOT_AFTER = phrase(`<filter> (?:${ROW_NOUN} )?(?:, )?<negation>(?= [,.?!]|$| please| this time| and| now)`);
const LEAVE_OUT = phrase(
  `(?:leav(?:e|ing)|tak(?:e|ing)|keep|filter|strip|cut|throw|put|set) (?:all )?(?:the )?<filter> (?:${ANY_WORD} )?(?:out|aside|to one side)|<filter> (?:${ROW_NOUN} )?aside(?= [,.?!]|$)|<filter> (?:${ROW_NOUN} )?<negation> (?:count|be (?:counted|included))`,
);

function either(a: readonly Condition[], b: readonly Condition[], joint: readonly Piece[]): Condition[] | undefined {
  const [{ column }] = a;
  if ([...a, ...b].some((each) => each.column !== column)) return undefined;
  const isList = a.length === 1 && b.length === 1 && b[0].operator === '=' && /^!?=$/.test(a[0].operator);
  if (isList) return [{ ...a[0], values: [...new Set([...a[0].values, ...b[0].values])] }];
  const [first, second] = [pointsOf(a), pointsOf(b)];
  const isOr = joint.some(({ text }) => text === 'or');
  return isOr && first && second ? [{ column, operator: '=', values: [...new Set([...first, ...second])] }] : undefined;
}

/** "Positive or negative" and "bugs vs features" ask about a column, and leave no row out. */
function meaningOfList(conditions: Condition[], matched: readonly Piece[]): Meaning {
  const [{ column, operator, values }] = conditions;
  const isWhole =
    operator === '=' && column.kind === 'category' && column.values.every((value) => values.includes(value));
  const isBothSides = column.role === 'sentiment' && values.includes('positive') && values.includes('negative');
  const isAboutKinds = column.role === 'feedback_kinds' && says(matched, SIDE_BY_SIDE);
  return isWhole || isBothSides || isAboutKinds ? { kind: 'column', column } : { kind: 'filter', conditions };
}

export function joinAlternatives(request: readonly Piece[]): Piece[] {
  const pieces: Piece[] = [];
  const lists = new Map<Piece, Piece[]>();
  for (const piece of request) {
    const at = pieces.findLastIndex(({ kind }) => kind !== 'word');
    const [earlier, joint] = [pieces[at], pieces.slice(at + 1)];
    const isJoined = earlier?.kind === 'filter' && piece.kind === 'filter' && says(joint, WHOLE_JOINT);
    const conditions = isJoined && either(earlier.conditions, piece.conditions, joint);
    if (!conditions) pieces.push(piece);
    else {
      const matched = [...pieces.splice(at), piece];
      pieces.push(spanning(matched, { kind: 'filter', conditions }));
      lists.set(pieces[at], matched);
    }
  }
  return pieces.map((piece) => {
    const matched = lists.get(piece);
    return matched && piece.kind === 'filter' ? spanning([piece], meaningOfList(piece.conditions, matched)) : piece;
  });
}

/** "The 7s are a code for no answer, leave those out." */
const THEN_LEFT_OUT = phrase(
  '<filter>(?: (?!<filter>)\\S+){0,12} <negation>(?: with)?(?: (?:them|those|these|it))?(?= [,.?!]|$| please| throughout| for| from| and)',
);

function negated(matched: readonly Piece[]): Meaning | undefined {
  const conditions = negate(ofKind(matched, 'filter')[0].conditions);
  return conditions && { kind: 'filter', conditions };
}

function removalOf(pieces: readonly Piece[]): Meaning | undefined {
  const column = ofKind(pieces, 'column')[0]?.column ?? ofKind(pieces, 'filter')[0]?.conditions[0].column;
  return column && { kind: 'removal', column };
}

export function applyNegations(request: readonly Piece[], dates?: KnownColumn): Piece[] {
  // A "nor" that joined no list denies a condition of its own.
  let pieces = rewrite(
    rewrite(request, phrase('nor'), () => ({ kind: 'negation' })),
    NOT_ONLY,
    removalOf,
  );
  pieces = rewrite(pieces, ANY_OF, (matched, { what }) => {
    const isCounted = says(request.slice(0, Math.max(0, request.indexOf(matched[0]))), COUNTS_BY);
    const [{ column }] = ofKind(what, 'column');
    return isCounted || column.role || column.kind === 'text' ? undefined : removalOf(what);
  });
  pieces = rewrite(pieces, TAKEN_OFF, removalOf);
  pieces = rewrite(pieces, ANY_TIME, () => dates && { kind: 'removal', column: dates });
  const unsettled = pieces;
  pieces = rewrite(unsettled, LIFTED, (matched, { what, noun, more }) => {
    // In "every label except OTHER" and "no rows whose plan is pro", the column is not what is denied.
    const isAboutColumn =
      what[0].kind === 'column' &&
      !DENIES_A_VERB.test(textOf(matched)) &&
      !says(unsettled.slice(unsettled.indexOf(what[0]) + 1), LEADS_TO_A_VALUE);
    const lifts = isAboutColumn || noun.length > 0 || LIFTS.test(matched[0].text);
    return lifts && more.length === 0 ? removalOf(what) : undefined;
  });
  const lifted = pieces;
  pieces = rewrite(lifted, NOT_BEFORE, (matched) => {
    // "No show me the email ones" corrects the last answer, and "I don't know what the email ones say" denies nothing.
    const isReply = matched[0].text === 'no' && matched.length > 2 && lifted.indexOf(matched[0]) < 2;
    const isAside =
      matched.some(({ text }) =>
        /^(?:know|sure|idea|believe|forget|understand|draw|map|merge|combine|rename|delete|touch|what|how|why|if)$/.test(
          text,
        ),
      ) || says(matched, phrase('there (?:any|an?|more|some)'));
    // "I don't really get topic 3" is about the speaker.
    const isOwnState =
      lifted[lifted.indexOf(matched[0]) - 1]?.text === 'i' &&
      /n'?t$/.test(matched[0].text) &&
      says(matched, OF_A_SPEAKER);
    const isAnswer = matched[0].text === 'no' && lifted[0] === matched[0];
    return isReply || isAside || isOwnState || isAnswer || ofKind(matched, 'path').length > 0
      ? undefined
      : negated(matched);
  });
  pieces = rewrite(pieces, LEAVE_OUT, negated);
  const [denied] = findMentions(pieces, THEN_LEFT_OUT, (matched) => {
    if (!/\b(?:them|those|these|it)\b/.test(textOf(matched.slice(-2)))) return undefined;
    const [{ conditions }] = ofKind(matched, 'filter');
    return conditions[0].operator === '!=' ? { kind: 'filter', conditions } : negated(matched);
  });
  if (denied) {
    const negation = ofKind(pieces, 'negation').findLast(({ start }) => start < denied.end);
    // It takes the negation's place, since the clause that named it may be only an aside.
    pieces = pieces.flatMap((piece) => {
      if (piece.start === denied.start) return [];
      return piece === negation ? { ...denied, start: piece.start, end: piece.end } : piece;
    });
  }
  return rewrite(pieces, NOT_AFTER, (matched) =>
    / out$| aside$|ed$| (?:them|those|it)/.test(matched[matched.length - 1].text) ? negated(matched) : undefined,
  );
}
