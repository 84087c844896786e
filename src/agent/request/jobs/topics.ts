// Finding topics, splitting one, and naming and merging them.

import { KINDS } from '../../../nlp/sentiment/labels.ts';
import { partsOf } from '../conditions/condition.ts';
import { GROUPED_BY } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { nameForSaving } from '../files.ts';
import { isTopicFilter } from '../filters.ts';
import { byRole } from '../known-table.ts';
import { isTopicColumn, ofKind, type Piece, phrase, says } from '../pieces.ts';
import { textsIn } from '../state.ts';
import type { Job } from './job.ts';

const MAP_WORDS = '(?:maps?|picture|draw|drawing|plot|chart|visual\\w*|html|<path>)';
const ASKS_FOR_A_MAP = phrase('(?:an?|interactive) (?:<category-column> )?map');
const NO_MAP = phrase(`^(?:\\S+ ){0,4}${MAP_WORDS}`);
const SPLITS = phrase(
  'split\\w*|break|broken|sub\\w*|divide|finer|zoom|drill|dig|smaller|within|inside|apart|unpack|separate|strands|cluster|re ?-? ?cluster|topics|themes|<category-column>',
);
const ONLY_SPEAKS = phrase('(?:contact|writ|say|talk|tell|rais|mention|call|discuss|bring|com(?:e|ing)|get)\\w*');
const SIZE = phrase('<comparison>|min\\w*|size|small\\w*|big\\w*|larg\\w+|each|per|apiece');
const ONLY_RANKS = phrase('(?:top|main|biggest|<order>)$');
const NEXT_MERGE = phrase('(?:, and|;|also|then|and merge|and combine)(?: merge| combine| join)?$');
const ENDS_A_NAME = phrase(
  '^(?:[.?!;,(]|please|thanks|instead|from now|in <path>|and (?:then|save|show|merge)|because|so)',
);
const EDIT_VERB = phrase('(?:rename|relabel|merge|combine)(?: the)?$');
const RENAMES_IT = phrase('(?:rename|call|name|label) (?:it|(?:that|this)(?: one| <category-column>))$');
const POINTS = /^(?:it|that|this|them|those|these|the|to|as|with|in|into|again|merged|new|result|last|one|\W)$/;
/** "Leave topic 0 alone" is no order to edit it. */
const SPARED = phrase(
  '^(?:alone|as (?:it )?is|untouched|unchanged|separate|on its own|(?:can |should )?stays?|is fine)',
);
const GRAIN = { fewer: 0.6, more: 1.5 };

const isTopic = ({ conditions }: Piece<'filter'>): boolean =>
  isTopicColumn(conditions[0].column) && conditions[0].operator === '=';

/** "What do people hate" is about the rows that report a problem. */
function takeKindMeant(draft: Draft): void {
  const column = byRole(draft.request.table, 'feedback_kinds');
  const [slot] = draft
    .takeSlots('where')
    .filter(
      ({ pieces }) => !says(pieces, ONLY_SPEAKS) && pieces.every(({ kind }) => kind !== 'column' && kind !== 'filter'),
    );
  const isStated = draft
    .unused('filter')
    .some(({ conditions }) => ['feedback_kinds', 'sentiment', 'topic'].includes(conditions[0].column.role ?? ''));
  if (!column || isStated) return;
  const kind = draft.choose('kind', slot?.value ? partsOf(slot.value).values[0] : 'any', ['any', ...KINDS]);
  if (kind === 'any') return;
  draft.conditions.push({ column, operator: '=', values: [kind] });
  draft.use(...(slot?.pieces ?? []));
}

export const findTopics: Job = {
  before(draft) {
    const { state } = draft.context;
    takeKindMeant(draft);
    draft.take('column', (piece) => isTopicColumn(piece.column) && draft.hasBefore(piece, phrase('by$')));
    const [map] = draft.takeSlots('map', ({ value }) => value);
    const isDenied = draft.take('negation', (piece) => draft.hasAfter(piece, NO_MAP)).length > 0;
    if (
      (map || draft.says(ASKS_FOR_A_MAP)) &&
      !isDenied &&
      !draft.unused('path').some(({ path }) => /\.html?$/i.test(path))
    )
      draft.args.map = nameForSaving(draft, 'map', 'html');
    const [grain] = draft.takeSlots('topics', ({ value }) => value);
    const hasNumber =
      draft.slots.some(({ name }) => name === 'topics' || name === 'min_size') || draft.unused('number').length > 0;
    const count = state.tables.findLast(({ topicCount }) => topicCount)?.topicCount;
    if (grain && count && !hasNumber && !draft.unused('filter').some(isTopic))
      draft.args.topics = Math.max(2, Math.round(count * GRAIN[grain.value as keyof typeof GRAIN]));
    draft.takeSlots(
      'topics',
      ({ pieces }) =>
        ofKind(pieces, 'number').some(({ value }) => value < 2) ||
        draft.hasAfter(pieces[0], phrase('^(?:free|open|text|questions|columns)')),
    );
    if (!draft.says(SIZE)) draft.takeSlots('min_size');
    // The topics come largest first, so "the top five" needs no other clustering.
    const ranks = draft.take(
      'number',
      (piece) => draft.hasBefore(piece, ONLY_RANKS) || draft.hasAfter(piece, phrase('^(?:<order>|main|most|top)')),
    );
    draft.dropSlotsOn(...ranks);
  },
  after(draft) {
    const [number] = draft.args.topics
      ? []
      : draft.take('number', (piece) =>
          draft.hasAfter(piece, phrase('^(?:\\S+ )?(?:<category-column>|topics|groups|clusters|of them)')),
        );
    draft.args.topics ??= (
      number ??
      ((draft.earlier || draft.says(phrase('exactly|in(?:to)? <number>|<comparison> <number>'))) &&
      draft.unused('number').length === 1
        ? draft.take('number', ({ value }) => value > 1)[0]
        : undefined)
    )?.value;
    const [by] = draft
      .unused('column')
      .filter((piece) => !piece.column.role && piece.column.kind !== 'text' && draft.hasBefore(piece, GROUPED_BY));
    if (by || draft.unused('period').length > 0) draft.job = by ? 'compare_groups' : 'trends';
    else if (
      draft.unused('filter').some((piece) => isTopic(piece) && piece.conditions[0].values[0] !== '-1') &&
      !draft.says(SPLITS)
    )
      draft.job = 'discuss';
    else if (!(draft.pointsBack && draft.says(SPLITS) && !draft.args.map)) draft.lifted.add('topic');
  },
};

interface Named {
  at: number;
  key: string;
}

/** The topics that a request names, in order. A bare number is one too, and with none, "it" is the last that was shown. */
function takeTopics(draft: Draft): Named[] {
  const isSpared = (piece: Piece): boolean => draft.hasAfter(piece, SPARED);
  draft.take('filter', isSpared);
  draft.take('number', isSpared);
  const stated = draft
    .take('filter', isTopic)
    .flatMap(({ conditions: [{ column, values }], start }) =>
      values.map((value) => ({ at: start, key: column.role === 'theme' ? `theme ${value}` : value })),
    );
  draft.take('number', (piece) => piece.text === 'two' && draft.hasBefore(piece, phrase('(?:the|those|these)$')));
  const hasDigits = draft.unused('number').some(({ text }) => /\d/.test(text)) || stated.length > 1;
  const bare = draft
    .take('number')
    .filter(({ text }) => !hasDigits || /\d/.test(text))
    .map(({ start, value }) => ({ at: start, key: String(value) }));
  const named = [...stated, ...bare].sort((a, b) => a.at - b.at);
  if (named.length > 0 && !(named.length === 1 && draft.job === 'merge_topics')) return named;
  // "Rename Drivers to…" names a topic that was not found, and does not mean the last one.
  const isOfAnother = ofKind(draft.request.pieces, 'word').some(
    (piece) => draft.hasBefore(piece, EDIT_VERB) && !POINTS.test(piece.text),
  );
  if (isOfAnother) return named;
  const { filters, last } = draft.context.state;
  const shown = filters
    .filter(isTopicFilter)
    .map(partsOf)
    .flatMap(({ column, values }) => values.map((value) => (column.includes('theme') ? `theme ${value}` : value)));
  const edited = [...textsIn(last?.call.arguments.merge), ...textsIn(draft.earlier?.args.labels)]
    .slice(0, 1)
    .map((each) => each.split(/[+=]/)[0]);
  const merged = (last?.reply.result?.merged as number[][] | undefined)?.[0]?.slice(0, 1).map(String);
  return [...(shown.length > 0 ? shown : (merged ?? edited)).map((key) => ({ at: 0, key })), ...named];
}

/** In "rename topic 3 to Getting through on 111", the name is all the rest, whatever words it has. */
function plainName({ request: { pieces }, job }: Draft): Piece[] {
  const topic = pieces.findIndex(
    (piece, place) => (piece.kind === 'filter' && isTopic(piece)) || says(pieces.slice(0, place + 1), RENAMES_IT),
  );
  const after = topic + 1 + Number(/^t?here$/.test(pieces[topic + 1]?.text ?? ''));
  const isJoined = /^(?:to|as|=|->|:)$/.test(pieces[after]?.text ?? '');
  const isCalled = says(pieces.slice(0, topic), phrase('(?:call|name|label|rename)(?: that| this)?$'));
  const rest = pieces.slice(after + Number(isJoined));
  const end = rest.findIndex((_, place) => says(rest.slice(place), ENDS_A_NAME));
  const name = end < 0 ? rest : rest.slice(0, end);
  const isOnlyOne =
    !rest.some(({ kind, text }) => kind === 'quote' || /^(?:topic|theme) |^(?:to|as|=)$/.test(text)) ||
    (end < 0 && name.length < 7 && !says(name, phrase('and|,|<quote>')));
  return job === 'rename_topics' && topic >= 0 && (isJoined || isCalled) && isOnlyOne ? name : [];
}

function takeNames(draft: Draft): { at: number; name: string }[] {
  const tagged = draft.takeSlots('labels').map(({ pieces }) => pieces);
  const plain = plainName(draft);
  const marked = plain.length > 0 ? [plain] : tagged;
  const quotes = draft.unused('quote').filter((quote) => !marked.flat().includes(quote));
  // Where names are quoted, an old name that is quoted too has become a topic already.
  const names = [
    ...marked.filter((pieces) => quotes.length === 0 || ofKind(pieces, 'quote').length > 0),
    ...quotes.map((quote) => [quote]),
  ];
  draft.use(...names.flat());
  return names.map((pieces) => ({ at: pieces[0].start, name: draft.asTyped(pieces) })).sort((a, b) => a.at - b.at);
}

/** An edit is made to the whole table that the topics were found in. */
function editLatestTopics(draft: Draft): void {
  const table = draft.context.state.tables.findLast(
    ({ file, madeBy }) => file === draft.request.file && madeBy.at(-1)?.endsWith('_topics'),
  );
  const widest = draft.context.state.tables.findLast(
    (each) => each.madeBy.includes('find_topics') && each.scope.join() === table?.scope.join(),
  );
  draft.filters = widest?.scope ?? [];
  draft.take('filter', ({ conditions }) => conditions[0].column.role === 'feedback_kinds');
}

export const renameTopics: Job = {
  before(draft) {
    const names = takeNames(draft);
    const topics = takeTopics(draft);
    if (names.length === 0 || topics.length !== names.length) draft.wants = 'labels';
    else draft.args.labels = names.map(({ name }, place) => `${topics[place].key}=${name}`);
    editLatestTopics(draft);
  },
};

export const mergeTopics: Job = {
  before(draft) {
    const names = takeNames(draft);
    const groups: Named[][] = [[]];
    for (const topic of takeTopics(draft)) {
      const piece = draft.request.pieces.find(({ start }) => start === topic.at);
      const open = groups[groups.length - 1];
      if (open.length > 1 && piece && open.at(-1)?.at !== topic.at && draft.hasBefore(piece, NEXT_MERGE))
        groups.push([topic]);
      else open.push(topic);
    }
    // "1, 2, and 3" is one list.
    const merges = groups.every(({ length }) => length > 1) ? groups : [groups.flat()];
    if (merges[0].length < 2 || names.length > merges.length) draft.wants = 'merge';
    else draft.args.merge = merges.map((group) => group.map(({ key }) => key).join('+'));
    if (names.length > 0 && !draft.wants)
      draft.args.labels = names.map(({ name }, place) => `${merges[place][0].key}=${name}`);
    editLatestTopics(draft);
  },
};

export const labelTopics: Job = { before: editLatestTopics };
