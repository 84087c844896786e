// The check: no condition of a request may go unused. Whatever is left over becomes a question.
import { escapeMarkdown } from '../../io/markdown.ts';
import type { Draft } from './draft.ts';
import { wordsIn } from './mentions/names.ts';
import { ofKind, type Piece, phrase } from './pieces.ts';
import { ROW_NOUN } from './vocabulary.ts';

const LEAVES_OUT =
  /^(?:except|without|minus|bar|besides|other than|apart|aside|outside|but|non|exclud|ignor|remov|skip|omit|drop|leav|tak|filter|strip|cut|get rid|neither)/;
const DENIES_NEXT = phrase(
  '^(?:(?:the|from|in|about|by|on|a|an|any|be|come|have|include|mention|contain|say) ){0,3}(?:<filter>|<quote>|<date>|<number>)',
);
const GROUPED_BY = phrase('(?:by|per|for each|across)(?: the| their)?$');
const VAGUE_TIME = phrase(
  'recent|recently|lately|today|tonight|summer|winter|spring|autumn|christmas|easter|weekends?|weekdays?|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|mornings|evenings|nights?|early|late(?= <)',
);
const PERIOD = phrase('(?:year|quarter|month|week|fortnight)s?');
const SOME_PERIOD = phrase('(?<!\\b(?:over|across|through|all) )(?:the|previous|following|past|last|few|<number>)$');
/** Words that bound or turn round a condition. A comparison that found no number has become one, as "or_later". */
const RELATION =
  /^(?:before|after|earlier|later|older|newer|younger|above|below|outside|beyond|until|till|ago|onwards?|upwards|other|others|else|opposite|previous|(?:or|and)_\w+|\w+_than|at_(?:least|most)|up_to)$/;
const NEXT_TO_A_CONDITION = { after: phrase('^(?:the )?<filter>'), before: phrase('<filter>$') };
const DEADLINE = phrase('(?:by|for|before|on|until|due|meeting|it|this)$');
const BY_LENGTH = phrase('longest|shortest|longer|shorter|(?:long|short) (?:ones|\\w+s)|random|randomly');
const PICKS_BEFORE = phrase(
  `(?:from|in|only|just|among|for|with|via|about|by|per|where|are|were|<negation>|tagged|labell?ed|marked)(?: the| our)?$`,
);
const PICKS_AFTER = phrase(`^(?:${ROW_NOUN}|only)`);
const PURPOSE = phrase('(?:for (?:the|my|our|a|an)|so (?:i|we|that)|because|as (?:i|we))(?: \\S+){0,5}$');

const quoted = (draft: Draft, ...pieces: Piece[]): string => `“${escapeMarkdown(draft.asTyped(pieces).slice(0, 80))}”`;

/** A word that no example and no column has, where a condition would stand: "the urgent tickets", "from Germany". */
function isUnknownCondition(draft: Draft, piece: Piece): boolean {
  const { learnt } = draft.context;
  const { file = '', table } = draft.request;
  if (!/^\p{L}{2}/u.test(piece.text) || learnt.isKnown(piece.text) || draft.tool.name === 'label_topics') return false;
  const names = [file, ...table.columns.map(({ name }) => name)]
    .flatMap((name) => wordsIn(name.replaceAll('.', ' ')))
    .map(learnt.stem);
  if (names.includes(learnt.stem(piece.text))) return false;
  // In "hospital Hill Road", the word only says what the value is.
  if (draft.hasAfter(piece, phrase('^(?:<filter>|<path>)')) || draft.hasBefore(piece, phrase('<filter>$')))
    return false;
  if (
    draft.context.state.exchanges.some(({ call }) =>
      String(call.arguments.query).toLowerCase().includes(piece.text.slice(0, 4)),
    )
  )
    return false;
  if (draft.hasAfter(piece, PICKS_AFTER) || draft.hasBefore(piece, phrase('(?:count|how many|show|list)$')))
    return true;
  return (
    draft.hasBefore(piece, PICKS_BEFORE) &&
    !draft.hasBefore(piece, PURPOSE) &&
    !(/ing$/.test(piece.text) && draft.hasBefore(piece, phrase('(?:are|were|for)$')))
  );
}

function doubtsAboutRows(draft: Draft): string[] {
  const { pieces } = draft.request;
  const filters = ofKind(pieces, 'filter');
  const isEither = filters.some((piece, place) => {
    const next = filters[place + 1];
    return (
      next &&
      next.conditions[0].column !== piece.conditions[0].column &&
      draft.hasAfter(piece, phrase(`^(?:${ROW_NOUN} )?or(?: \\S+){0,3} <filter>`))
    );
  });
  const isRelationLeft = (piece: Piece): boolean =>
    RELATION.test(piece.text) &&
    !draft.hasAfter(piece, phrase('^all')) &&
    (draft.asked === 'again' ||
      draft.hasAfter(piece, NEXT_TO_A_CONDITION.after) ||
      draft.hasBefore(piece, NEXT_TO_A_CONDITION.before)) &&
    !draft.hasBefore(piece, phrase('(?:from|as|than|start|starting|each|one)$')) &&
    !/^(?:compare_groups|trends|compare_styles)$/.test(draft.job);
  const isNegationLeft = (piece: Piece): boolean =>
    (draft.asked === 'again' &&
      piece.text !== 'no' &&
      !draft.hasAfter(
        piece,
        phrase('^(?:\\S+ ){0,3}(?:filters?|mind|what|right|that|it|mean|meant|ask|want|<number>)'),
      )) ||
    (LEAVES_OUT.test(piece.text) &&
      !draft.hasAfter(piece, phrase('^(?:\\S+ ){0,3}(?:filters?|duplicates|dupes|repeats|restrictions?)|^<path>'))) ||
    draft.hasAfter(piece, DENIES_NEXT);
  const isTimeLeft = (piece: Piece): boolean =>
    draft.job !== 'trends' &&
    (says(piece, VAGUE_TIME)
      ? !draft.hasBefore(piece, DEADLINE)
      : says(piece, PERIOD) && draft.hasBefore(piece, SOME_PERIOD) && !draft.hasAfter(piece, phrase('^<filter>')));
  const says = (piece: Piece, pattern: RegExp): boolean => piece.text.search(pattern) >= 0;
  return [
    ...(isEither && draft.conditions.length > 1
      ? ['I can take either of several values in one column, but not “or” between two columns.']
      : []),
    ...draft.unused('filter').map((piece) => `I could not apply ${quoted(draft, piece)} here.`),
    ...draft.unused('date').map((piece) => `I could not apply the date ${quoted(draft, piece)} to a column of dates.`),
    ...draft.unused('period').map((piece) => `I could not do this by ${piece.period}.`),
    ...draft
      .unused('number')
      .filter(
        (piece) =>
          !draft.hasBefore(piece, PURPOSE) &&
          !(
            draft.hasBefore(piece, phrase('(?:our|the|all|these)$')) &&
            draft.hasAfter(piece, phrase('^<category-column>'))
          ) &&
          !(piece.value === 2 && draft.hasBefore(piece, phrase('(?:the|those|these|both|same)$'))),
      )
      .map((piece) => `I could not tell what ${quoted(draft, piece)} is for.`),
    ...draft
      .unused('order')
      .filter(
        (piece) =>
          (piece.of === 'date' || draft.hasAfter(piece, phrase('^<number-column>'))) &&
          draft.tool.name !== 'compare_groups',
      )
      .map((piece) => `I could not apply ${quoted(draft, piece)} here.`),
    ...draft
      .unused('negation')
      .filter(isNegationLeft)
      .map((piece) => `I could not tell what ${quoted(draft, piece)} leaves out.`),
    ...draft
      .unused('column')
      .filter((piece) => draft.hasBefore(piece, GROUPED_BY))
      .map((piece) => `I could not do this by ${quoted(draft, piece)}.`),
    ...draft
      .unused('word')
      .filter(isRelationLeft)
      .map((piece) => `I could not apply ${quoted(draft, piece)} here.`),
    ...draft
      .unused('word')
      .filter(isTimeLeft)
      .map((piece) => `I could not tell which dates ${quoted(draft, piece)} means.`),
    ...(draft.says(BY_LENGTH) && draft.tool.name === 'read_rows'
      ? ['I cannot pick rows by their length, or at random.']
      : []),
    ...draft
      .unused('word')
      .filter((piece) => isUnknownCondition(draft, piece))
      .map((piece) => `I found no column or value for ${quoted(draft, piece)}.`),
  ];
}

export function doubtsAbout(draft: Draft): string[] {
  const leftOver = [
    ...draft.unused('path'),
    ...draft.unused('quote'),
    ...draft.unused('setting').filter(({ name }) => name !== 'date_order'),
  ];
  return [
    ...draft.doubts,
    ...leftOver.map((piece) => `I could not tell what ${quoted(draft, piece)} is for.`),
    // With no file, or one that the tool will not find, there are no rows for a condition to be about.
    ...(draft.file && !ofKind(draft.request.pieces, 'path').some(({ path, exists }) => path === draft.file && !exists)
      ? doubtsAboutRows(draft)
      : []),
  ];
}
