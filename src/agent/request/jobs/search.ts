// Searching.
import { ABSENT } from '../../../tools/search-texts/definition.ts';
import { GROUPED_BY } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { leansOnLast } from '../filters/in-force.ts';
import { isMark, isStop, type Piece, phrase, type Slot } from '../pieces.ts';
import { takeMoreIn } from '../sides.ts';
import { jobOnSubject } from '../subjects/job.ts';
import { bothIn, rivalsIn } from '../subjects/pairs.ts';
import { INTRODUCES, subjectAfterCue, trimSubject } from '../subjects/span.ts';
import { useSubject } from '../subjects/take.ts';
import { GENERAL } from '../subjects/telling.ts';
import { isFiller, rareRun } from './free-text.ts';
import type { Job } from './job.ts';
import { takeLimit } from './rows.ts';

const COUNTS = phrase(
  '%|how many|how often|how common|number (?:of|for|on)|a number|total|count|share|percent\\w*|proportion|fraction|every(?:thing|one) (?:about|on|mentioning)|every (?:\\S+ ){1,4}(?:about|that|which|mentioning)',
);
/** These ask for a count even from a clause of their own. */
const WANTS_A_NUMBER = phrase(
  '(?:need|want|just|only) (?:a|the)(?: actual| exact| real)? (?:number|figure|count|total)|(?<=^|[.?,] )(?:number|count|total)(?= [.,?]|$)|is (?:that|it|there) (?:many|much|a lot)|every (?:match|hit)',
);
/** A search alone would not answer this. */
const ASKS_FOR_FEELINGS = phrase(
  'how (?:do|does|did)(?: \\S+){1,3} feel about|do \\S+ (?:like|enjoy) (?:it|them|that)(?= [?.]|$)',
);
const IS_OF_MATCHES = phrase('^(?:<number> )?(?:match\\w*|hits|results|examples?)|^<number>');
const IN_ANY_TONE = phrase('mention\\w*|talk\\w*|at all|(?:any|every) kind');

/** "They say that cards get declined. How many are there?" */
function subjectOfAside({ request: { asides = [] }, context }: Draft): Piece[] {
  const marked = asides.flatMap((clause) => context.learnt.findSlots('search_texts', clause));
  return marked.findLast(({ name }) => name === 'query')?.pieces ?? [];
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
    const isOneList = between?.every(
      (piece) => slots.some(({ pieces }) => pieces.includes(piece)) || (isFiller(piece) && !isStop(piece)),
    );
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
    const rivals = quote ? undefined : rivalsIn(query, draft);
    if (rivals) {
      [draft.job, draft.args.labels] = ['classify_texts', rivals];
      return;
    }
    if (draft.asked !== 'again' && takeMoreIn(draft)) {
      draft.subject = query;
      return;
    }
    draft.job = jobOnSubject(draft);
    const both = bothIn(draft.hasBefore(taken[0], phrase('both$')) ? `both ${query}` : query);
    if (draft.job !== 'search_texts') draft.subject = query;
    else if (both) [draft.subject, draft.args.query] = both;
    else draft.args.query = query;
  },
  after(draft) {
    takeLimit(draft);
    const earlier = draft.earlier?.args;
    const keepsKind =
      (!draft.args.query || (draft.asked === 'again' && earlier?.kind !== ABSENT)) && !draft.says(IN_ANY_TONE);
    draft.args.kind ??= draft.kind ?? (keepsKind ? earlier?.kind : undefined);
    const counts = draft.says(COUNTS) || draft.saysAnywhere(WANTS_A_NUMBER);
    if ((counts || draft.args.kind === ABSENT) && !draft.args.limit) draft.args.all = true;
    if (!draft.args.query)
      draft.args.query =
        earlier?.query ??
        draft.context.state.exchanges.findLast(({ call }) => call.name === 'search_texts')?.call.arguments.query;
    if (earlier && leansOnLast(draft) && !draft.args.all && !draft.args.limit)
      draft.args = { ...draft.args, all: earlier.all, limit: earlier.limit };
    // A bare "courier complaints" gets their number, with the plainest of them.
    const isBare = draft.kind !== undefined && draft.leftOver.every(isMark);
    draft.args.all =
      (!draft.args.limit && (isBare || draft.decides('finds all', Boolean(draft.args.all)))) || undefined;
    const isNarrow = draft.freeText.some((piece) => !isFiller(piece) && !GENERAL.test(piece.text));
    if (isNarrow && draft.says(ASKS_FOR_FEELINGS)) {
      [draft.job, draft.subject, draft.args] = ['detect_sentiment', String(draft.args.query), { out: draft.args.out }];
      draft.kind = undefined;
      return;
    }
    const isRanked = draft.unused('order').some((order) => order.of && !draft.hasAfter(order, IS_OF_MATCHES));
    if (isRanked && draft.args.query && !draft.args.all) {
      const { query, limit, out } = draft.args;
      [draft.job, draft.subject, draft.args] = ['read_rows', String(query), { limit, out }];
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
