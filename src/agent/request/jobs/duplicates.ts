// Repeats in a file, and whether a text is in it already.
import { fillColumns } from '../arguments.ts';
import { phrase } from '../pieces.ts';
import type { Job } from './job.ts';
import { takeSort } from './rows.ts';

export const duplicates: Job = {
  before(draft) {
    const sort = takeSort(draft);
    if (sort) draft.args.sort = [sort];
  },
  after(draft) {
    fillColumns(draft, ['id_column'], ({ column }) => column.kind === 'id');
    draft.args.threshold ??= draft.take('number', ({ value }) => value > 0 && value < 1)[0]?.value;
    // "Has this been filed before?" looks for the text in the file that is in hand.
    if (draft.args.texts || draft.unused('quote').length > 0) draft.args.against ??= draft.request.file;
    else if (draft.says(phrase('(?:this|that|it)(?: one| \\S+)? (?:already )?been')) && !draft.args.against)
      [draft.args.against, draft.wants] = [draft.request.file, 'texts'];
  },
};
