// Naming, merging and removing topics.
import { escapeMarkdown } from '../../../io/markdown.ts';
import { partsOf } from '../conditions/condition.ts';
import { MOVES_A_TOPIC } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { isTopicFilter } from '../filters/kinds.ts';
import { byRole } from '../known-table.ts';
import { findMentions, isContent, isTopicColumn, ofKind, overlap, type Piece, phrase } from '../pieces.ts';
import { latestTopics, textsIn } from '../state.ts';
import type { Job } from './job.ts';
import { takeNames } from './topic-names.ts';
import { isTopic } from './topics.ts';

/** What may part one merge from the next, the weakest first: "4+8 and 7+9", "4 and 8, 7 and 9", "1, 2 and 3; 4 and 5". */
const BETWEEN_MERGES = ['and|,|;|also|then', ',|, and|;|also|then', ', and|;|also|then|and merge|and combine'].map(
  (joints) => phrase(`(?:${joints})(?: merge| combine| join)?$`),
);
/** Without one of these, or a capital or quotes, words are no name. */
const OF_NAMING = phrase(
  "(?:re)?(?:nam|label|titl)\\w*|call\\w*|should|is|its|it's|better|instead|change|make|as|to|=|->|:|meant?|no|<quote>",
);
const EDIT_VERB = phrase(
  '(?:rename|relabel|merge|combine|delete|bin|(?:name|label|title) (?:of|for)|<negation>)(?: the)?$',
);
const POINTS = /^(?:it|that|this|them|those|these|the|to|as|with|in|into|again|merged|new|result|last|one|\W)$/;
/** "Leave topic 0 alone" is no order to edit it. */
const SPARED = phrase(
  '^(?:alone|as (?:it )?is|untouched|unchanged|separate|on its own|(?:can |should )?stays?|is fine)',
);
const IS_KEPT = phrase('(?:keep|<negation> (?:touch|change|delete|<negation>))$');
const THEN_EDITS_IT = phrase('^(?:[,.;-] )?(?:(?:just|but|and|only) )*\\p{L}+ (?:it|them)');
const VERBS: Record<string, string> = {
  remove_topics: 'delet\\w+|<negation>',
  merge_topics: 'merg\\w+|combin\\w+',
  rename_topics: 'renam\\w+',
};
const CHANGES_ITS_MIND = phrase(
  '(?<=[,.-] )(?:(?:no|<negation>)(?: ,)? wait|wait(?= [,.-]| no| <negation>)|or (?:no|<negation>) ,|scratch that|but on (?:reflection|second thoughts))',
);
const MOVES_ONE = phrase('(?:under|into|in with|together with)(?: the)? <filter>|<filter> together');
const ONLY_DENIES = /^(?:not|isn'?t|aren'?t) (?!need|want|interested|keep|bother)/;
/** "The topics except Billing" only lists the others. */
const ONLY_PASSES_OVER =
  /^(?:(?:topics|themes) )?(?:except|excluding|without|minus|bar|but|besides|other than|apart from|aside from|outside) /;
const DELETES = phrase('(?:delet|remov|bin|junk|merg)\\w*');
const OPENS_A_MERGE = phrase('^(?:(?:ok|now|and|please|,) )*(?:merge|combine|join|fold|lump)');
const NO_MOVING = 'I can rename a theme, but not merge it or move a topic into it.';
const POINTS_AT_ONE = phrase("it|it's|that|that's|this|them|those|these|one|too|also|as well|in");
const IN_A_LIST = {
  before: phrase('(?:and|,|with)(?: the)?$'),
  after: phrase('^(?:ones?|<category-column>|into|and|together)|^[.,]?$'),
};

interface Named {
  at: number;
  key: string;
}

/** "Keep 3 but lose 5" edits one topic. In "don't delete 3, just rename it", the one that is spared is "it". */
function takeSpared(draft: Draft): void {
  const topics = [...draft.unused('filter').filter(isTopic), ...draft.unused('number')];
  const spared = topics.filter((piece) => draft.hasAfter(piece, SPARED) || draft.hasBefore(piece, IS_KEPT));
  const isEditedAfterAll = (piece: Piece): boolean =>
    draft.job !== 'remove_topics' && draft.hasAfter(piece, THEN_EDITS_IT);
  draft.use(...spared.filter((piece) => !isEditedAfterAll(piece)));
  draft.take('negation', (piece) => draft.hasAfter(piece, phrase('^(?:touch|change|delete|<negation>)')));
}

/** An edit is not made where the message speaks against it, or changes its mind in a way that was not followed. */
function doubtSecondThoughts(draft: Draft): void {
  const verbs = VERBS[draft.job];
  if (verbs && draft.saysAnywhere(phrase(`<negation> (?:${verbs})(?= (?:it|them|that|[,.;]|but)|$)`)))
    draft.doubts.push('I could not tell whether you want that change.');
  const isAfterEdit = (piece: Piece): boolean => piece.start > draft.request.pieces[0].start;
  const changes = findMentions(draft.request.found, CHANGES_ITS_MIND, () => ({ kind: 'word' })).filter(isAfterEdit);
  const kept = [draft.request.pieces, ...(draft.request.asides ?? [])].flat();
  if (changes.some((change) => kept.some((piece) => overlap(piece, change))))
    draft.doubts.push('I could not tell which of the two you meant.');
}

/** The topics that a request names, in order. A bare number is one too, and with none, "it" is the last that was shown. */
function takeTopics(draft: Draft): Named[] {
  takeSpared(draft);
  const stated = draft
    .take('filter', isTopic)
    .flatMap(({ conditions: [{ column, values }], start }) =>
      values.map((value) => ({ at: start, key: column.role === 'theme' ? `theme ${value}` : value })),
    )
    .filter(({ key }, place, all) => all.findIndex((other) => other.key === key) === place);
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
  // A topic that is not named must at least be pointed at, since only an undo gets it back.
  if (isOfAnother || (draft.job !== 'rename_topics' && !draft.says(POINTS_AT_ONE))) return named;
  const { filters, last } = draft.context.state;
  const shown = filters
    .filter(isTopicFilter)
    .map(partsOf)
    .flatMap(({ column, values }) => values.map((value) => (column.includes('theme') ? `theme ${value}` : value)));
  // After two were renamed at once, "it" could be either.
  const edits = [...textsIn(last?.call.arguments.merge), ...textsIn(draft.earlier?.args.labels)];
  const edited = [...new Set(edits.map((each) => each.split(/[+=]/)[0]))];
  const merged = (last?.reply.result?.merged as number[][] | undefined)?.[0]?.slice(0, 1).map(String);
  return [...(shown.length > 0 ? shown : (merged ?? edited)).map((key) => ({ at: 0, key })), ...named];
}

/** Numbers that were read off one file's topics mean nothing in the next. */
function doubtAnotherFilesTopics({ context: { state }, request, doubts }: Draft): void {
  const coded = state.tables.filter(({ madeBy }) => madeBy.includes('find_topics')).map(({ file }) => file);
  const isOfNone = coded.length > 0 && !coded.includes(request.file ?? '');
  if (isOfNone && !byRole(request.table, 'topic')?.labels && ofKind(request.pieces, 'path').length === 0)
    doubts.push(`No topics have been found in ${escapeMarkdown(request.file ?? 'this file')} yet.`);
}

/** An edit is made to the whole table that the topics were found in. */
export function editLatestTopics(draft: Draft): void {
  const table = latestTopics(draft.context.state, draft.request.file);
  doubtAnotherFilesTopics(draft);
  doubtSecondThoughts(draft);
  draft.filters = table?.scopeOfTopics ?? table?.scope ?? [];
  draft.take('filter', ({ conditions }) => conditions[0].column.role === 'feedback_kinds');
}

export const renameTopics: Job = {
  before(draft) {
    const names = takeNames(draft);
    const topics = takeTopics(draft);
    const isOfMerging = draft.says(OPENS_A_MERGE) || names.some(({ name }) => /^(?:merge|combine)\b/.test(name));
    const areNames = names.length > 0 && (draft.says(OF_NAMING) || /^\p{Lu}/u.test(names[0].name));
    if (!areNames || topics.length !== names.length || isOfMerging) draft.wants = 'labels';
    else draft.args.labels = names.map(({ name }, place) => `${topics[place].key}=${name}`);
    if (draft.says(MOVES_A_TOPIC)) {
      draft.doubts.push(NO_MOVING);
      draft.wants = 'labels';
    }
    // "Topic 3 isn't Billing" only says what is wrong with the name.
    draft.take(
      'filter',
      ({ conditions: [{ column, values }] }) => isTopicColumn(column) && topics.some(({ key }) => key === values[0]),
    );
    editLatestTopics(draft);
  },
};

function partedAt(joint: RegExp, topics: readonly Named[], draft: Draft): Named[][] {
  const groups: Named[][] = [];
  for (const [place, topic] of topics.entries()) {
    const piece = draft.request.pieces.find(({ start }) => start === topic.at);
    const opens = piece && topics[place - 1]?.at !== topic.at && draft.hasBefore(piece, joint);
    if (place === 0 || opens) groups.push([]);
    groups[groups.length - 1].push(topic);
  }
  return groups;
}

/** A word in a list of topics is meant for one, if it is rare or has a capital. */
function doubtUnknownTopics(draft: Draft): void {
  const isUnknown = (piece: Piece): boolean =>
    isContent(piece) &&
    (!draft.context.learnt.isKnown(piece.text) || /^\p{Lu}/u.test(draft.asTyped([piece]))) &&
    draft.hasBefore(piece, IN_A_LIST.before) &&
    draft.hasAfter(piece, IN_A_LIST.after);
  for (const piece of draft.take('word', isUnknown))
    draft.doubts.push(`I found no topic called “${escapeMarkdown(draft.asTyped([piece]))}”.`);
}

export const mergeTopics: Job = {
  before(draft) {
    const names = takeNames(draft);
    const topics = takeTopics(draft);
    // "1, 2, and 3" is one list.
    const merges = BETWEEN_MERGES.map((joint) => partedAt(joint, topics, draft)).find(
      (groups) => groups.length > 1 && groups.every(({ length }) => length > 1),
    ) ?? [topics];
    if (topics.some(({ key }) => key.startsWith('theme'))) {
      draft.doubts.push(NO_MOVING);
      draft.wants = 'merge';
    }
    if (merges[0].length < 2 || names.length > merges.length) draft.wants = 'merge';
    else draft.args.merge = merges.map((group) => [...new Set(group.map(({ key }) => key))].join('+'));
    if (names.length > 0 && !draft.wants)
      draft.args.labels = names.map(({ name }, place) => `${merges[place][0].key}=${name}`);
    doubtUnknownTopics(draft);
    editLatestTopics(draft);
  },
};

export const removeTopics: Job = {
  before(draft) {
    if (draft.unused('filter').some(({ text }) => ONLY_PASSES_OVER.test(text)) && !draft.says(DELETES)) {
      draft.job = 'find_topics';
      return;
    }
    // "Get rid of topic 4" has been read as a condition on rows.
    const leftOut = draft.take(
      'filter',
      ({ conditions: [{ column, operator }] }) => isTopicColumn(column) && operator === '!=',
    );
    const denied = leftOut.flatMap(({ conditions: [{ column, values }] }) =>
      values.map((value) => (column.role === 'theme' ? '' : value)),
    );
    const hasOthers = denied.length === 0 || draft.unused('number').length > 0 || draft.unused('filter').some(isTopic);
    const keys = [...denied, ...(hasOthers ? takeTopics(draft).map(({ key }) => key) : [])];
    draft.take('negation');
    draft.take('removal');
    // "Stick it under topic 1" and "2 is not the same as topic 3" name a topic that is to stay.
    const isOnlyTalk = draft.says(MOVES_ONE) || leftOut.some(({ text }) => ONLY_DENIES.test(text));
    if (keys.length > 0 && !isOnlyTalk && keys.every((key) => /^\d+$/.test(key)))
      draft.args.remove = [...new Set(keys.map(Number))];
    else draft.wants = 'remove';
    if (draft.args.remove) doubtUnknownTopics(draft);
    editLatestTopics(draft);
  },
};

export const labelTopics: Job = { before: editLatestTopics };
