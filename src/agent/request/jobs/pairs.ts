// Two texts, or two columns of them.
import { fillColumns } from '../arguments.ts';
import type { Job } from './job.ts';

export const pairs: Job = {
  before(draft) {
    if (draft.unused('quote').length !== 2) return;
    draft.slots = draft.slots.filter(({ name }) => name !== 'a' && name !== 'b');
    [draft.args.a, draft.args.b] = draft.take('quote').map(({ quoted }) => quoted);
  },
  after(draft) {
    if (draft.args.a ?? draft.args.b) return;
    // Two of a column's values may be the two texts.
    const quoted = draft.unused('filter').filter((piece) => /^["'“‘]/.test(draft.request.typed[piece.start]));
    const values = quoted.flatMap(({ conditions }) => conditions[0].values);
    if (values.length === 2) {
      [draft.args.a, draft.args.b] = values;
      draft.use(...quoted);
    } else fillColumns(draft, ['column_a', 'column_b'], ({ column }) => column.kind !== 'number');
  },
};
