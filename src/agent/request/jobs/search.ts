// Searching, and the subjects that pick other jobs' rows.
import { escapeMarkdown } from '../../../io/markdown.ts';
import { NO_COLUMN } from '../check.ts';
import { BY, GROUPED_BY } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { leansOnLast } from '../filters/in-force.ts';
import { wordsIn } from '../mentions/names.ts';
import { findMentions, ofKind, type Piece, phrase, type Slot, says } from '../pieces.ts';
import { CHANGES, ROW_NOUN } from '../vocabulary.ts';
import { isFiller, rareRun } from './free-text.ts';
import type { Job } from './job.ts';
import { jobOnSubject } from './on-a-subject.ts';
import { takeLimit } from './rows.ts';

export const ONLY_WHAT_IS_THERE = 'I can find the rows that are about something, but not those that are not.';

const MENTIONS =
  '(?:about|regarding|concerning|mention|mentions|mentioned|mentioning|(?:bring|brings|brought) up|(?:related|relating|refer|refers|referring) to|to do with)';
const INTRODUCES = phrase(`(?<!\\b(?:what|how) )${MENTIONS}(?: the| an?| our| their)?$`);
const DENIED = phrase(`<negation>(?: \\S+){0,2} ${MENTIONS}(?: the| an?)?$`);
const STARTS_A_CONDITION = phrase(
  '^(?:(?:in|each|every|per|from|among|amongst|for|on|via|during|with|within|by|across|under|,|but|only|just|where|the|our|when (?:saying|answering|asked)|answers? to) )+(?:<filter>|<path>|<\\w+-column>|<period>)',
);
/** What every row of a file is about. */
const GENERAL =
  /^(?:app|product|service|company|business|visit|experience|care|course|hotel|game|software|us|overall|general|in|these|days)s?$/;
const COUNTS = phrase(
  '%|how many|how often|how common|number (?:of|for|on)|a number|total|count|share|percent\\w*|proportion|fraction|every(?:thing|one) (?:about|on|mentioning)|every (?:\\S+ ){1,4}(?:about|that|which|mentioning)',
);
/** A search alone would not answer this. */
const ASKS_FOR_FEELINGS = phrase(
  'how (?:do|does|did)(?: \\S+){1,3} feel about|do \\S+ (?:like|enjoy) (?:it|them|that)(?= [?.]|$)',
);
const IN_ANY_TONE = phrase('mention\\w*|talk\\w*|at all|(?:any|every) kind');
const NAMES_THE_TEXT = phrase(`^(?:${ROW_NOUN} )?(?:${MENTIONS}|of|for|that|on|with|<quote>)`);

/** "Tea but not milk" and "who mention waiting give lower scores" go on past their subjects. */
const STARTS_THE_QUESTION = phrase(
  '^(?:but <negation>|(?:give|gave|rate|score)(?: us)? (?:lower|higher|worse|better))',
);
const WHICH_IS_COMMONER = phrase('(?:which|what)(?: \\S+){1,3} (?:more|most)(?: often| common)? [,:]');
const ONLY_JOINS = phrase('^(?:(?:more|most) )?(?:about|with|by|over|of|for|the|our)(?: (?:the|our))?$');
const IS_A = phrase('^an?(?: \\S+)?$');
const KIND_OF_VALUE = new Map([
  ['problem', 'problem'],
  ['negative', 'problem'],
  ['praise', 'praise'],
  ['positive', 'praise'],
]);
/** "Unhappy with the food" is a feeling about the food. "Negative" may be one about anything in the row. */
const IS_FELT = /^(?:(?:un)?happy|(?:dis)?satisfied|angry|annoyed|upset|furious)$/;
const ASKS_IF = phrase('^(?:(?:and|so|ok|in|<path>|[,:]) )*(?:is|are|has|have) (?!there|any|people|they)\\S+');
const CHANGE = phrase(`^(?:${CHANGES})`);

/** The tagger often stops at the first of two: "rude staff or bad attitude". */
const OR_ANOTHER = phrase('^or(?! (?:anything|something|similar|so|the like))(?: \\p{L}+){1,3}(?= [?.,]|$)');

const isTrailing = ({ kind, text }: Piece): boolean =>
  kind === 'word' &&
  (/^(?:altogether|overall|in|total|at|all|now|instead|too|then|please|there|here|anywhere|again|are|is|were|but|i|we)$/.test(
    text,
  ) ||
    !/[\p{L}\p{N}]/u.test(text));

const replacesAnother = ({ text }: Piece): boolean => /^(?:instead of|rather than|in place of)$/.test(text);

/** A subject ends where a condition starts: "refunds in the email tickets". */
function trimSubject(draft: Draft, marked: readonly Piece[]): Piece[] {
  const { pieces } = draft.request;
  const next = pieces.indexOf(marked[marked.length - 1]) + 1;
  const [alternative] = findMentions(pieces.slice(next), OR_ANOTHER, () => ({ kind: 'word' }));
  const last = alternative ?? marked[marked.length - 1];
  const span = pieces.filter(({ start, end }) => start >= marked[0].start && end <= last.end);
  const isDateOrRating = (piece: Piece): boolean =>
    piece.kind === 'filter' && /date|number/.test(piece.conditions[0].column.kind);
  const end = span.findIndex(
    (piece, place) =>
      place > 0 &&
      (piece.kind === 'path' ||
        isDateOrRating(piece) ||
        replacesAnother(piece) ||
        says(pieces.slice(pieces.indexOf(piece)), STARTS_THE_QUESTION) ||
        (draft.says(ASKS_IF) && says(pieces.slice(pieces.indexOf(piece)), CHANGE)) ||
        says(pieces.slice(pieces.indexOf(piece)), STARTS_A_CONDITION)),
  );
  const upToCondition = end < 0 ? span : span.slice(0, end);
  // It starts after the last "mention", and not with a pronoun that stands for the last subject.
  const cue = upToCondition.findLastIndex(({ text }) => /^mention/.test(text));
  const whole = upToCondition
    .slice(cue + 1)
    .filter(({ text }, place) => place > 0 || !/^(?:to|about|of|with|on|for|that|grep)$/.test(text));
  const kept = whole.findLastIndex((piece) => !isTrailing(piece)) + 1;
  // "Won't buy again" needs its last word.
  const following = pieces[pieces.indexOf(whole[kept - 1]) + 1];
  if (following?.text === 'again' && ofKind(whole, 'negation').length > 0) return [...whole.slice(0, kept), following];
  const subject = whole.slice(
    0,
    /^(?:log|sign|check|logg\w+|sign\w+)$/.test(whole[kept - 1]?.text ?? '') && whole[kept]?.text === 'in'
      ? kept + 1
      : kept,
  );
  return subject.every(isFiller) || subject[0].kind === 'path' ? [] : subject;
}

/** What follows "about" or "mention", up to the end of its clause. */
export function subjectAfterCue(draft: Draft): Piece[] {
  const { pieces } = draft.request;
  const first = pieces.findIndex((piece) => !isFiller(piece) && draft.hasBefore(piece, INTRODUCES));
  const end = pieces.findIndex(
    ({ text }, place) =>
      place > first && /^(?:[,.?!;]|please|by|per|are|were|is|have|and how|feel|give|gave)$/.test(text),
  );
  return first < 0 ? [] : trimSubject(draft, pieces.slice(first, end < 0 ? undefined : end));
}

/** "They say that cards get declined. How many are there?" */
function subjectOfAside({ request: { asides = [] }, context }: Draft): Piece[] {
  const marked = asides.flatMap((clause) => context.learnt.findSlots('search_texts', clause));
  return marked.findLast(({ name }) => name === 'query')?.pieces ?? [];
}

/** In "how many complain about parking", complaining is how the subject is raised. */
function takeKind(draft: Draft, subject: readonly Piece[]): void {
  const { pieces } = draft.request;
  const [first, last] = [pieces.indexOf(subject[0]), pieces.indexOf(subject[subject.length - 1])];
  const isBeside = (piece: Piece): boolean => {
    const at = pieces.indexOf(piece);
    return at < first
      ? says(pieces.slice(at + 1, first), ONLY_JOINS) || at + 1 === first
      : says(pieces.slice(last + 1, at), IS_A) || at === last + 1;
  };
  const kindOf = ({ conditions: [{ column, operator, values }] }: Piece<'filter'>): string | undefined =>
    operator === '=' && column.role && values.length === 1 ? KIND_OF_VALUE.get(values[0]) : undefined;
  const said = draft.take('filter', (piece) =>
    piece.conditions[0].column.role === 'feedback_kinds'
      ? draft.hasAfter(piece, NAMES_THE_TEXT) || isBeside(piece)
      : kindOf(piece) && IS_FELT.test(piece.text) && isBeside(piece),
  );
  const verb = pieces.slice(0, first).findLast((piece) => !isFiller(piece))?.text ?? '';
  const implied = /^(?:like|love|praise|enjoye)d$/.test(verb)
    ? 'praise'
    : /^(?:hate|dislike)d$/.test(verb) && 'problem';
  draft.kind = said.map(kindOf)[0] ?? (implied || undefined);
}

export function useSubject(draft: Draft, subject: readonly Piece[]): string {
  draft.use(...subject);
  draft.freeText.push(...subject);
  // In "freezing instead of crashing", the rest is only the last search's subject.
  const [next, old] = draft.request.pieces.filter(({ start }) => start >= subject[subject.length - 1].end);
  if (next && old?.kind === 'word' && replacesAnother(next)) draft.use(next, old);
  if (draft.hasBefore(subject[0], DENIED) || draft.hasAfter(subject[subject.length - 1], phrase('^but <negation>')))
    draft.doubts.push(ONLY_WHAT_IS_THERE);
  if (subject.length === 1 && subject[0].kind === 'word' && draft.hasBefore(subject[0], BY))
    draft.doubts.push(`${NO_COLUMN} “${escapeMarkdown(draft.asTyped(subject))}”.`);
  takeKind(draft, subject);
  const texts = subject.length > 1 ? ofKind(subject, 'quote') : [];
  return texts.length > 0 ? texts.map(({ quoted }) => quoted).join(' ') : draft.asTyped(subject);
}

export function isOfEverything(subject: readonly Piece[], { request, context: { learnt } }: Draft): boolean {
  const names = wordsIn(request.file ?? '').map(learnt.stem);
  return (
    /^(?:different|same|other|more|similar)$/.test(subject[0]?.text ?? '') ||
    subject.every(({ text }) => GENERAL.test(text) || names.includes(learnt.stem(text)))
  );
}

/** "How do people feel about parking" is about the rows that a search for parking finds. */
export function takeSubject(draft: Draft): void {
  const unused: Piece[] = [...draft.unused('word'), ...draft.unused('quote')];
  const subject = subjectAfterCue(draft);
  const isNew = (piece: Piece): boolean =>
    unused.includes(piece) && (piece.kind === 'quote' || !draft.context.learnt.isEveryday(piece.text));
  if (
    subject.some(isNew) &&
    subject[0].kind !== 'filter' &&
    !(subject[0].kind === 'number' && subject[0].value < 100) &&
    draft.decides('has a subject', !isOfEverything(subject, draft))
  )
    draft.subject = useSubject(draft, subject);
}

/** The tagger's subject is the usual one. With `none`, the last search's subject stands. */
function chooseSubject(draft: Draft, marked: Piece[], slots: readonly Slot[]): Piece[] {
  const first = slots.length > 1 ? trimSubject(draft, slots[0].pieces) : [];
  const subjects = { marked, first, rare: rareRun(draft), aside: subjectOfAside(draft), none: [] };
  const offered = (['marked', 'first', 'rare', 'aside', 'none'] as const).filter((name) =>
    name === 'none' ? draft.earlier : subjects[name].length > 0,
  );
  const usual = (['marked', 'none', 'rare', 'aside'] as const).find((name) => offered.includes(name)) ?? 'none';
  return subjects[draft.choose('subject', usual, offered)];
}

export const search: Job = {
  before(draft) {
    const slots = draft.takeSlots('query');
    draft.takeSlots('texts');
    const [quote] = draft.unused('quote');
    const [first, last] = [slots[0]?.pieces, slots.at(-1)?.pieces];
    const between =
      first && last && draft.request.pieces.filter(({ start }) => start >= first[0].start && start <= last[0].start);
    const isOneList = between?.every((piece) => slots.some(({ pieces }) => pieces.includes(piece)) || isFiller(piece));
    let subject = first ? trimSubject(draft, isOneList ? slots.flatMap(({ pieces }) => pieces) : (last ?? first)) : [];
    if (quote && !subject.includes(quote)) subject = [quote];
    const cued = subjectAfterCue(draft);
    const isCueBetter = draft.asked !== 'again' && !subject.some((piece) => cued.includes(piece));
    if (!quote && cued.length > 0 && draft.decides('follows the cue', isCueBetter)) subject = cued;
    // "Only NHFT" narrows the last search, and is no new one.
    const isOnlyMentions = subject.every(
      (piece) => isFiller(piece) || piece.kind === 'filter' || piece.kind === 'column',
    );
    const isOnlyConditions = subject.every(
      (piece) =>
        isFiller(piece) ||
        piece.kind === 'period' ||
        (piece.kind === 'filter' && /date|number/.test(piece.conditions[0].column.kind)),
    );
    if (isOnlyConditions || (isOnlyMentions && draft.earlier && !draft.hasBefore(subject[0], INTRODUCES))) subject = [];
    const taken = quote ? subject : chooseSubject(draft, subject, slots);
    if (taken.length === 0) return;
    const query = useSubject(draft, taken);
    if (draft.says(WHICH_IS_COMMONER) && query.includes(' or ')) {
      [draft.job, draft.args.labels] = ['classify_texts', query.split(/,? or |, /)];
      return;
    }
    draft.job = jobOnSubject(draft);
    if (draft.job === 'search_texts') draft.args.query = query;
    else draft.subject = query;
  },
  after(draft) {
    takeLimit(draft);
    const earlier = draft.earlier?.args;
    const keepsKind = (!draft.args.query || draft.asked === 'again') && !draft.says(IN_ANY_TONE);
    draft.args.kind ??= draft.kind ?? (keepsKind ? earlier?.kind : undefined);
    if (draft.says(COUNTS) && !draft.args.limit) draft.args.all = true;
    if (!draft.args.query)
      draft.args.query =
        earlier?.query ??
        draft.context.state.exchanges.findLast(({ call }) => call.name === 'search_texts')?.call.arguments.query;
    if (earlier && leansOnLast(draft) && !draft.args.all && !draft.args.limit)
      draft.args = { ...draft.args, all: earlier.all, limit: earlier.limit };
    draft.args.all = (!draft.args.limit && draft.decides('finds all', Boolean(draft.args.all))) || undefined;
    const isNarrow = draft.freeText.some((piece) => !isFiller(piece) && !GENERAL.test(piece.text));
    if (isNarrow && draft.says(ASKS_FOR_FEELINGS)) {
      [draft.job, draft.subject, draft.args] = ['detect_sentiment', String(draft.args.query), { out: draft.args.out }];
      draft.kind = undefined;
      return;
    }
    const isGrouped =
      draft.unused('period').length > 0 ||
      draft.unused('filter').some(({ text }) => text.includes(' vs ')) ||
      draft.unused('column').some((piece) => piece.column.kind !== 'text' && draft.hasBefore(piece, GROUPED_BY));
    if (!isGrouped || !draft.args.query) return;
    const { query, out } = draft.args;
    [draft.job, draft.subject, draft.args] = ['count', String(query), { out }];
  },
};
