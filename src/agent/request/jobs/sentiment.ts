import { GROUPED_BY, WHICH_OF_THEM } from '../cues.ts';
import { isOfFeeling } from '../mentions/orders.ts';
import { LABEL_COLUMN, labelsAreLatest } from '../own-labels.ts';
import { isTopicColumn, type Piece, phrase } from '../pieces.ts';
import { ROW_NOUN } from '../vocabulary.ts';
import { groupsInHand } from './compared.ts';
import type { Job } from './job.ts';

const WHICH_ROWS = phrase(`which (?:${ROW_NOUN}|<text-column>)`);
const EACH_OF_THEM = phrase('(?:about|for|on|is|in) each(?: one| of (?:these|those|them)|(?= [?.]|$))');

export const sentiment: Job = {
  before(draft) {
    if (draft.says(WHICH_ROWS) && draft.unused('order').some(isOfFeeling)) draft.job = 'read_rows';
  },
  after(draft) {
    draft.take('order', isOfFeeling);
    const isOwn = ({ role }: { role?: string }): boolean => role === 'sentiment' || role === 'feedback_kinds';
    const isAmong = (piece: Piece): boolean =>
      draft.hasBefore(piece, phrase('(?:of|in|among|for|on) (?:the|these|those)$'));
    draft.take('filter', (piece) => isOwn(piece.conditions[0].column) && !isAmong(piece));
    if (!draft.pointsBack) draft.lifted.add('feedback_kinds');
    draft.lifted.add('sentiment');
    const byTopic = draft.take('column', ({ column }) => isTopicColumn(column));
    const { state } = draft.context;
    const hasTopics = Boolean(state.working?.madeBy.includes('find_topics')) && !labelsAreLatest(state);
    draft.needsTopics = byTopic.length > 0 || (hasTopics && draft.says(EACH_OF_THEM));
    if (draft.needsTopics) draft.lifted.add('topic');
    const [group] = draft.take(
      'column',
      (piece) =>
        !isOwn(piece.column) &&
        piece.column.kind !== 'text' &&
        (draft.hasBefore(piece, GROUPED_BY) || piece.column.role === LABEL_COLUMN),
    );
    const isOfEach = draft.says(WHICH_OF_THEM) || (draft.says(EACH_OF_THEM) && !hasTopics);
    const inHand = groupsInHand(draft) ?? (labelsAreLatest(state) ? LABEL_COLUMN : undefined);
    const by = group?.column.name ?? (isOfEach ? inHand : undefined);
    if (by) [draft.job, draft.args.group_by] = ['count', [by, 'sentiment']];
    else if (draft.unused('period').length > 0) [draft.job, draft.args.of] = ['trends', 'sentiment'];
  },
};
