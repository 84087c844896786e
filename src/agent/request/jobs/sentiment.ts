import { GROUPED_BY } from '../cues.ts';
import { isTopicColumn, type Piece, phrase } from '../pieces.ts';
import type { Job } from './job.ts';

export const sentiment: Job = {
  after(draft) {
    const isOwn = ({ role }: { role?: string }): boolean => role === 'sentiment' || role === 'feedback_kinds';
    const isAmong = (piece: Piece): boolean =>
      draft.hasBefore(piece, phrase('(?:of|in|among|for|on) (?:the|these|those)$'));
    draft.take('filter', (piece) => isOwn(piece.conditions[0].column) && !isAmong(piece));
    if (!draft.pointsBack) draft.lifted.add('feedback_kinds');
    draft.lifted.add('sentiment');
    const byTopic = draft.take('column', ({ column }) => isTopicColumn(column));
    if (byTopic.length > 0) draft.lifted.add('topic');
    draft.needsTopics = byTopic.length > 0;
    const [group] = draft.take(
      'column',
      (piece) => !isOwn(piece.column) && piece.column.kind !== 'text' && draft.hasBefore(piece, GROUPED_BY),
    );
    if (group) draft.args.group_by = [group.column.name, 'sentiment'];
    if (group) draft.job = 'count';
    else if (draft.unused('period').length > 0) [draft.job, draft.args.of] = ['trends', 'sentiment'];
  },
};
