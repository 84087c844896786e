// What a call asks for. A table that has topics keeps them, with people's edits, unless the call asks for new ones.
import { UserError } from '../../io/errors.ts';
import { namesOf } from '../../tables/columns.ts';
import { parseCondition } from '../../tables/query/filter.ts';
import { foldText } from '../../tables/query/values.ts';
import type { Source } from '../../tables/read/source.ts';
import { findTextColumns } from '../../tables/text-columns.ts';
import { hasOwnTopics, readCoding } from '../shared/topic-columns.ts';
import type { Input } from './definition.ts';

export type Plan = { job: 'find' | 'classic' | 'keep' } | { job: 'split'; topic: number };

/** The one topic that the call's only filter picks, by number or by label. */
function pickedTopic({ table, stem }: Source, { where = [] }: Input): number | undefined {
  if (where.length !== 1) return undefined;
  const { columns, operator, value } = parseCondition(table, where[0]);
  const { role = '' } = table.columns[columns[0]];
  if (operator !== '=' || !/^(?:topic|topic_label|all_topics|all_topic_labels)$/.test(role)) return undefined;
  const picked = [...readCoding(table, stem).labels].filter(
    ([topic, label]) => foldText(role.includes('label') ? label : String(topic)) === foldText(value),
  );
  return picked.length === 1 ? picked[0][0] : undefined;
}

/** Rows that have no topic have none to keep. */
const picksUncoded = ({ table }: Source, { where = [] }: Input): boolean =>
  where.some((filter) => {
    const { columns, operator, value } = parseCondition(table, filter);
    return (
      /^(?:all_)?(?:topic|theme)/.test(table.columns[columns[0]].role ?? '') &&
      operator === '=' &&
      /^(?:-1|no topic|)$/i.test(value)
    );
  });

export function readsOtherText({ table }: Source, { column }: Pick<Input, 'column'>): boolean {
  if (!column?.length || !table.textColumns) return false;
  return namesOf(table, findTextColumns(table, column).chosen).join() !== table.textColumns.join();
}

/** `usualEncoder` is the user's default, which every call has, and which asks for nothing new. */
export function planFor(source: Source, input: Input, usualEncoder?: string): Plan {
  const { like, method, topics, min_size, encoder } = input;
  if (like && (topics || method === 'classic'))
    throw new UserError('conflicting_arguments', "like keeps the earlier run's topics. Leave out topics and method.");
  if (like) return { job: 'find' };
  if (method === 'classic') return { job: 'classic' };
  if (!hasOwnTopics(source.table) || readsOtherText(source, input) || picksUncoded(source, input))
    return { job: 'find' };
  const topic = pickedTopic(source, input);
  if (topic !== undefined) return { job: 'split', topic };
  return { job: topics || min_size || encoder !== usualEncoder ? 'find' : 'keep' };
}
