import { toFilter } from '../conditions/condition.ts';
import { phrase } from '../pieces.ts';
import type { Job } from './job.ts';

export const styles: Job = {
  after(draft) {
    const filters = draft.unused('filter');
    const column = filters
      .map(({ conditions }) => conditions[0].column)
      .find(
        (each) =>
          filters
            .filter(({ conditions }) => conditions[0].column === each)
            .flatMap(({ conditions }) => conditions[0].values).length === 2,
      );
    if (!column || draft.args.other_path) return;
    const sides = draft.take('filter', ({ conditions }) => conditions[0].column === column);
    const [first, second] = sides.flatMap(({ conditions }) =>
      conditions.length > 1
        ? [conditions]
        : conditions[0].values.map((value) => [{ ...conditions[0], values: [value] }]),
    );
    const shared = draft.take('filter').flatMap(({ conditions }) => conditions);
    draft.filters = [...first, ...shared].map(toFilter);
    draft.args.other_where = [...second, ...shared].map(toFilter);
  },
};

export const generate: Job = {
  after(draft) {
    draft.args.count ??= draft.take('number', ({ value }) => Number.isInteger(value))[0]?.value;
    // The same seed would give the same texts again.
    if (draft.earlier && draft.says(phrase('more|another|different|others')))
      draft.args.seed ??= Number(draft.earlier.args.seed ?? 0) + 1;
  },
};
