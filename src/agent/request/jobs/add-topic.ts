// Adding a topic, for a subject that is named or for the last search's.
import type { Draft } from '../draft.ts';
import { type Piece, phrase } from '../pieces.ts';
import { isSearchFilter, searchOfFilter } from '../state.ts';
import { rareRun } from './free-text.ts';
import type { Job } from './job.ts';
import { editLatestTopics } from './topic-edits.ts';

const LEADS_TO_A_NAME = phrase('(?:called|named|(?:call|name|label) it)$');

function textFrom(pieces: readonly Piece[] | undefined, draft: Draft): string | undefined {
  if (!pieces?.length) return undefined;
  draft.use(...pieces);
  draft.freeText.push(...pieces);
  return draft.asTyped(pieces);
}

export const addTopic: Job = {
  before(draft) {
    const marked = [...draft.takeSlots('add'), ...draft.takeSlots('labels')].map(({ pieces }) => pieces);
    const quotes = draft.unused('quote').filter((quote) => !marked.flat().includes(quote));
    const spans = [...marked, ...quotes.map((quote) => [quote])];
    const isName = ([first]: readonly Piece[]): boolean => draft.hasBefore(first, LEADS_TO_A_NAME);
    const name = textFrom(spans.find(isName), draft);
    const subjects = spans.filter((span) => !isName(span)).flatMap((span) => textFrom(span, draft) ?? []);
    const search = draft.pointsBack ? draft.context.state.filters.findLast(isSearchFilter) : undefined;
    const inHand = search && searchOfFilter(search).query;
    const subject = subjects[0] ?? inHand ?? name ?? textFrom(rareRun(draft), draft);
    if (!subject) draft.wants = 'add';
    else draft.args.add = [name && name !== subject ? `${name}=${subject}` : subject, ...subjects.slice(1)];
    editLatestTopics(draft);
  },
};
