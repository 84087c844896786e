// Naming, merging and removing topics.
import { escapeMarkdown } from '../../../io/markdown.ts';
import { MOVES_A_TOPIC } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { byRole } from '../known-table.ts';
import { isContent, isTopicColumn, ofKind, type Piece, phrase, says } from '../pieces.ts';
import { latestTopics } from '../state.ts';
import { type Named, takeTopics } from './edited-topics.ts';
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
const speaksAgainst = (verbs: string): RegExp =>
  phrase(
    `<negation>(?: want \\S+)? (?:${verbs})(?= (?:it|them|that|[,.;]|but)|$)|(?:was|were) (?:going|about) to(?: \\S+){0,3} (?:${verbs})`,
  );
const SPEAKS_AGAINST: Record<string, RegExp> = {
  remove_topics: speaksAgainst('delet\\w+|<negation>'),
  merge_topics: speaksAgainst('merg\\w+|combin\\w+'),
  rename_topics: speaksAgainst('renam\\w+'),
};
const CHANGES_ITS_MIND = phrase(
  '(?<=[,.-] )(?:(?:no|<negation>)(?: ,)? wait|wait(?= [,.-]| no| <negation>)|or (?:no|<negation>) ,|scratch that)',
);
const MOVES_ONE = phrase('(?:under|into|in with|together with)(?: the)? <filter>|<filter> together');
const ONLY_DENIES = /^(?:not|isn'?t|aren'?t) (?!need|want|interested|keep|bother)/;
/** "The topics except Billing" only lists the others. */
const ONLY_PASSES_OVER =
  /^(?:(?:topics|themes) )?(?:except|excluding|without|minus|bar|but|besides|other than|apart from|aside from|outside) /;
const DELETES = phrase('(?:delet|remov|bin|junk|merg)\\w*');
const OPENS_A_MERGE = phrase('^(?:(?:ok|now|and|please|,) )*(?:merge|combine|join|fold|lump)');
const WHICH_OF_TWO = 'I could not tell which of the two you meant.';
const NO_MOVING = 'I can rename a theme, but not merge it or move a topic into it.';
const IN_A_LIST = {
  before: phrase('(?:and|,|with)(?: the)?$'),
  after: phrase('^(?:ones?|<category-column>|into|and|together)|^[.,]?$'),
};

/** An edit is not made where the message speaks against it, or changes its mind in a way that was not followed. */
function doubtSecondThoughts(draft: Draft): void {
  const objection = SPEAKS_AGAINST[draft.job];
  if (objection && draft.saysAnywhere(objection)) draft.doubts.push('I could not tell whether you want that change.');
  if (says(draft.everyPiece, CHANGES_ITS_MIND)) draft.doubts.push(WHICH_OF_TWO);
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
    const lists = merges.map((group) => [...new Set(group.map(({ key }) => key))]);
    // "1 and 2, or rather 1 and 4" names a topic twice.
    if (lists.some(({ length }, place) => length > 2 && length < merges[place].length)) draft.doubts.push(WHICH_OF_TWO);
    if (lists[0].length < 2 || names.length > merges.length) draft.wants = 'merge';
    else draft.args.merge = lists.map((keys) => keys.join('+'));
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
