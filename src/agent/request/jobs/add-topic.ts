// Adding a topic, for a subject that is named or for the last search's.
import { WHOLE_FILE } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { findMentions, type Piece, phrase, says } from '../pieces.ts';
import { isSearchFilter, searchOfFilter } from '../state.ts';
import { ROW_NOUN } from '../vocabulary.ts';
import { rareRun } from './free-text.ts';
import type { Job } from './job.ts';
import { editLatestTopics } from './topic-edits.ts';
import { capitalisedName } from './topic-names.ts';

const NAME_AND_SUBJECT = phrase(
  `(?:called|named) (?<name>\\S+(?: \\S+){0,3}?) (?:for|about) (?:(?:${ROW_NOUN}|anything) (?:about|mentioning) )?(?<subject>[^\\s,.]+(?: [^\\s,.]+)*)(?= [.!]$|$)`,
);
const PICKS_ROWS = phrase(`^(?:those|these|them|that|this|it|me|us|now)|<filter> ${ROW_NOUN}$`);
const LEADS_TO_A_NAME = phrase('(?:called|named|(?:call|name|label) it)$');

/** "A topic called Refunds for people asking for their money back" has one subject, however long. */
function nameAndSubject({ request: { pieces } }: Draft): Piece[][] {
  const spans: Piece[][] = [];
  findMentions(pieces, NAME_AND_SUBJECT, (_, { name, subject }) => void spans.push(name, subject));
  // "For the email tickets" and "for those" say which rows it is for.
  const [, subject = []] = spans;
  const isOfRows =
    subject.some(({ kind }) => kind === 'path') || [WHOLE_FILE, PICKS_ROWS].some((cue) => says(subject, cue));
  return isOfRows ? [] : spans;
}

function textFrom(pieces: readonly Piece[] | undefined, draft: Draft): string | undefined {
  if (!pieces?.length) return undefined;
  draft.use(...pieces);
  draft.freeText.push(...pieces);
  return draft.asTyped(pieces);
}

export const addTopic: Job = {
  before(draft) {
    const tagged = [...draft.takeSlots('add'), ...draft.takeSlots('labels')].map(({ pieces }) => pieces);
    const spelt = nameAndSubject(draft);
    const marked = spelt.length > 0 ? spelt : tagged.filter((span) => !says(span, WHOLE_FILE));
    const quotes = draft.unused('quote').filter((quote) => !marked.flat().includes(quote));
    const spans = [...marked, ...quotes.map((quote) => [quote])];
    const isName = ([first]: readonly Piece[]): boolean => draft.hasBefore(first, LEADS_TO_A_NAME);
    const name = textFrom(spans.find(isName), draft);
    const subjects = [...new Set(spans.filter((span) => !isName(span)).flatMap((span) => textFrom(span, draft) ?? []))];
    const search = draft.pointsBack ? draft.context.state.filters.findLast(isSearchFilter) : undefined;
    const inHand = search && searchOfFilter(search).query;
    const subject = subjects[0] ?? inHand ?? name ?? textFrom(capitalisedName(draft)[0] ?? rareRun(draft), draft);
    if (!subject) draft.wants = 'add';
    else draft.args.add = [name && name !== subject ? `${name}=${subject}` : subject, ...subjects.slice(1)];
    editLatestTopics(draft);
  },
};
