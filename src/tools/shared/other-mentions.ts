import { countOf } from '../../io/markdown.ts';
import type { DateOrder } from '../../tables/dates.ts';
import { filterRows } from '../../tables/query/filter.ts';
import { ownColumn } from '../../tables/table.ts';
import type { Selection } from './selection.ts';

interface Filtered {
  where?: string[];
  date_order?: DateOrder;
}

/** A list of topics counts mentions, and a filter on `topic` takes only the rows whose main topic it is. */
export function noteOtherMentions(selection: Selection, { where = [], date_order }: Filtered): void {
  const { table } = selection.source;
  const widened = where.map((filter) => filter.replace(/^(topic|theme)=(?=\d)/, 'all_$1s='));
  if (ownColumn(table, 'all_topics') < 0 || widened.join() === where.join()) return;
  const more = filterRows({ ...table, notes: [] }, widened, date_order).rows.length - selection.count;
  if (more > 0)
    selection.note(
      `It is also raised, beside another main topic, in ${countOf(more, 'row')}. To include those, filter by all_topics.`,
    );
}
