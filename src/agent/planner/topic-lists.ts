// A tool lists as many topics as fit. A person who asked for the top three, or made one edit, wants fewer.
import { countOf } from '../../io/markdown.ts';
import type { Task } from '../messages.ts';
import { findMentions, ofKind, type Piece, phrase } from '../request/pieces.ts';
import { editsTopics, textsIn } from '../request/state.ts';

const TOP = phrase('(?:top|main|biggest|<order>) <number>|<number> (?:main|biggest|top|commonest|most common|<order>)');
/** The edited topics come first, and these few after them show what the list now looks like. */
const SHOWN_AFTER_AN_EDIT = 6;
const A_TOPIC = /^- Topics? \d/;
const THE_REST = /^- [\d,]+ (?:smaller topic|more label)/;

/** Settled once a reading is chosen, since it does not change the call. */
export function withTop(task: Task, pieces: readonly Piece[]): Task {
  if (task.tool !== 'find_topics' || task.args.topics) return task;
  const [top] = findMentions(pieces, TOP, (matched) =>
    ofKind(matched, 'order').every(({ isDescending, of }) => isDescending && !of)
      ? ofKind(matched, 'number')[0]
      : undefined,
  );
  return top?.kind === 'number' && Number.isInteger(top.value) && top.value > 0 ? { ...task, top: top.value } : task;
}

function firstTopics(list: string, shown: number, total: number): string {
  const lines = list.split('\n').filter((line) => !THE_REST.test(line));
  const starts = [...lines.keys()].filter((line) => A_TOPIC.test(lines[line]));
  if (starts.length <= shown) return list;
  const rest = `- ${countOf(total - shown, 'more topic')}. Say “show all the topics” to list them.`;
  return [...lines.slice(0, starts[shown]), rest].join('\n');
}

export function withFewerTopics(text: string, { tool, args, top }: Task, total: number): string {
  const isEdit = tool === 'label_topics' && editsTopics(args);
  const edits = [args.labels, args.merge, args.add].flatMap(textsIn).length;
  const shown = isEdit ? edits + SHOWN_AFTER_AN_EDIT : top;
  if (!shown) return text;
  return text
    .split('\n\n')
    .filter((paragraph) => isEdit || !paragraph.startsWith('- Theme '))
    .map((paragraph) => (A_TOPIC.test(paragraph) ? firstTopics(paragraph, shown, total) : paragraph))
    .join('\n\n');
}
