// Finding topics, and splitting one.

import { KINDS } from '../../../nlp/sentiment/labels.ts';
import { partsOf } from '../conditions/condition.ts';
import { GROUPED_BY } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { nameForSaving } from '../files.ts';
import { isTopicFilter } from '../filters/kinds.ts';
import { byRole } from '../known-table.ts';
import { isTopicColumn, ofKind, type Piece, phrase, says } from '../pieces.ts';
import { ROW_NOUN } from '../vocabulary.ts';
import type { Job } from './job.ts';

const MAP_WORDS = '(?:maps?|picture|draw|drawing|plot|chart|visual\\w*|html|<path>)';
const ASKS_FOR_A_MAP = phrase(
  '(?:an?|interactive|(?:draw|show)(?: me)? the) (?:<category-column> )?map|map (?:those|these|them|it)',
);
const NO_MAP = phrase(`^(?:\\S+ ){0,4}${MAP_WORDS}`);
const SPLITS = phrase(
  'split\\w*|break|broken|sub\\w*|divide|finer|zoom|drill|dig|smaller|within|inside|apart|unpack|separate|strands|cluster|re ?-? ?cluster|topics|themes|<category-column>',
);
const ONLY_SPEAKS = phrase('(?:contact|writ|say|talk|tell|rais|mention|call|discuss|bring|com(?:e|ing)|get)\\w*');
const SIZE = phrase('<comparison>|min\\w*|size|small\\w*|big\\w*|larg\\w+|each|per|apiece');
const CAPS_THE_COUNT = phrase(
  '^(?!.*<number>.*<number>).*<comparison> <number> (?:<category-column>|groups|buckets|headings|subjects)',
);
const ONLY_RANKS = phrase('(?:top|main|biggest|<order>)$');
const IS_REJECTED = phrase('^(?:<category-column> )?(?:is|are|was|seems)(?: \\S+){0,2} (?:too|lot)');
const RANKS_THOSE = phrase(
  'which (?:of (?:those|these|them)|ones|<category-column>)(?: <category-column>)? (?:gets?|has|have|got|draws?) the most <filter>',
);
const NOT_LISTED = phrase(
  '(?:what|which|show|list|name)(?: \\S+){0,2} (?:the|those) (?:other <number>|<number> (?:smaller|other|remaining|more)) <category-column>',
);
const SETS_A_COUNT = phrase(
  'exactly|(?:in(?:to)?|to about|to around|to roughly) <number>|<comparison> <number>|<number> (?:max|at_most|tops)',
);
/** "People over 65" are not so many topics. */
const BOUNDS_ROWS = phrase(`(?:${ROW_NOUN}|aged|those|the) <comparison>$`);
const GRAIN = { fewer: 0.6, more: 1.5 };

export const isTopic = ({ conditions }: Piece<'filter'>): boolean =>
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
    // "Which of those get the most complaints?" ranks the topics in hand, and finds no new ones.
    if (
      draft.says(RANKS_THOSE) &&
      state.working?.madeBy.includes('find_topics') &&
      !state.filters.some(isTopicFilter)
    ) {
      [draft.job, draft.args.group_by] = ['count', ['topic']];
      return;
    }
    // "The 2 smaller topics" did not fit in the last list, and a count has them all.
    if (draft.says(NOT_LISTED) && state.working?.madeBy.includes('find_topics')) {
      draft.take('number', (piece) => draft.hasBefore(piece, phrase('(?:the|those|other)$')));
      [draft.job, draft.args] = ['count', { group_by: ['topic'], sort: ['count'] }];
      return;
    }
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
    // "List all 31 topics" is not to find them again.
    draft.dropSlotsOn(
      ...draft.take(
        'number',
        (piece) => piece.value === count && draft.hasBefore(piece, phrase('(?:all|the|those|these)$')),
      ),
    );
    if (grain && count && !hasNumber && !draft.unused('filter').some(isTopic))
      draft.args.topics = Math.max(2, Math.round(count * GRAIN[grain.value as keyof typeof GRAIN]));
    draft.takeSlots(
      'topics',
      ({ pieces }) =>
        ofKind(pieces, 'number').some(({ value }) => value < 2) ||
        draft.hasAfter(pieces[0], phrase('^(?:free|open|text|questions|columns)')),
    );
    draft.dropSlotsOn(...draft.unused('number').filter((piece) => draft.hasBefore(piece, BOUNDS_ROWS)));
    if (!draft.says(SIZE) || draft.says(CAPS_THE_COUNT)) draft.takeSlots('min_size');
    // The topics come largest first, so "the top five" needs no other clustering.
    const ranks = draft.take(
      'number',
      (piece) =>
        draft.hasBefore(piece, ONLY_RANKS) ||
        draft.hasBefore(piece, phrase('(?:across|in|for|at) all$')) ||
        draft.hasAfter(piece, phrase('^(?:<order>|main|most|top)')),
    );
    draft.dropSlotsOn(...ranks, ...draft.take('number', (piece) => draft.hasAfter(piece, IS_REJECTED)));
  },
  after(draft) {
    const [number] = draft.args.topics
      ? []
      : draft.take('number', (piece) =>
          draft.hasAfter(piece, phrase('^(?:\\S+ )?(?:<category-column>|topics|groups|clusters|of them)')),
        );
    draft.args.topics ??= (
      number ??
      ((draft.earlier || draft.says(SETS_A_COUNT)) && draft.unused('number').length === 1
        ? draft.take('number', (piece) => piece.value > 1 && !draft.hasBefore(piece, BOUNDS_ROWS))[0]
        : undefined)
    )?.value;
    const [by] = draft
      .unused('column')
      .filter(
        (piece) =>
          !piece.column.role &&
          piece.column.kind !== 'text' &&
          (draft.hasBefore(piece, GROUPED_BY) || draft.hasBefore(piece, phrase('compare(?: the)?$'))),
      );
    if (by) draft.job = 'compare_groups';
    else if (draft.unused('period').length > 0) draft.job = 'trends';
    else if (
      draft.unused('filter').some((piece) => isTopic(piece) && piece.conditions[0].values[0] !== '-1') &&
      !draft.says(SPLITS)
    )
      draft.job = 'discuss';
    else if (!(draft.pointsBack && draft.says(SPLITS) && !draft.args.map)) draft.lifted.add('topic');
  },
};
