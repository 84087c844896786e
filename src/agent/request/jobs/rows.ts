import { BY } from '../cues.ts';
import type { Draft } from '../draft.ts';
import { dateColumn, type KnownColumn } from '../known-table.ts';
import { columnOrdered, goesDown, isOfLength, measures } from '../mentions/orders.ts';
import { ofKind, type Piece, phrase } from '../pieces.ts';
import { textsIn } from '../state.ts';
import { ROW_NOUN } from '../vocabulary.ts';
import type { Job } from './job.ts';

const SORTED_BY = phrase(
  '(?:top|bottom|sort|sorted|order|ordered|rank|ranked|arrange)(?: \\S+){0,4} (?:by|on)(?: the| their)?$',
);
const ORDERS = phrase('sort\\w*|order\\w*|rank\\w*|first|keep\\w*|top|most|least');
const GOES_DOWN = phrase('top|most|high|higher|down|reverse');
const COUNTS_ROWS = phrase(
  `^(?:(?:more|most|least|random|example|sample|<order>|<filter>|real|other|typical) ){0,3}(?:${ROW_NOUN}|examples?|quotes?|row|more|of|from|in|<filter>|<order>|<\\w+-column>)|^[?.,]|^(?:please|that|who|which|or so|results|hits|perhaps|out of|will|would|is|should|at most|max|tops)`,
);
const ALL_OF_THEM = phrase('all of them|them all|every one|all (?:of )?the (?:matches|results|hits)');
const ARRIVED = phrase(
  'opened|created|received|filed|submitted|posted|raised|logged|sent|written|(?:came|come) in|<date-column>',
);
const LAST_ROWS = phrase('(?:last|final|bottom)$');

/** "No, highest" turns the last order round. "The longest comments" are not the longest waits. */
function columnLeftOut(order: Piece<'order'>, draft: Draft): KnownColumn | undefined {
  const { table } = draft.request;
  const sorted = draft.asked === 'again' && !order.of ? columnSorted(draft) : undefined;
  const isOfTexts =
    isOfLength(order) && draft.hasAfter(order, phrase('^(?:<text-column>|comments?|texts?|answers?|reviews?|ones)'));
  return isOfTexts ? undefined : (sorted ?? columnOrdered(order, table));
}

/** The column of numbers that the last rows were shown in the order of. */
export function columnSorted({ earlier, request }: Draft): KnownColumn | undefined {
  const name = textsIn(earlier?.args.sort)[0]?.replace(/ desc$/, '');
  return earlier?.args.group_by
    ? undefined
    : request.table.columns.find((each) => each.name === name && each.kind === 'number');
}

/** The sort key that a request's order words and sort slots come to. */
export function takeSort(draft: Draft): string | undefined {
  const { table, pieces } = draft.request;
  const [order] = draft.unused('order').filter((piece) => !draft.hasAfter(piece, phrase('^match\\w*')));
  const isBeside = (piece: Piece): boolean =>
    order !== undefined && Math.abs(pieces.indexOf(piece) - pieces.indexOf(order)) <= 2;
  const marked = draft.takeSlots('sort').flatMap((slot) => slot.pieces);
  const isRanked = (piece: Piece<'column'>): boolean =>
    piece.column.kind === 'number' && draft.hasBefore(piece, phrase('(?:most|least)(?: \\S+)?$'));
  const isSortable = ({ column }: Piece<'column'>): boolean => column.kind === 'number' || column.kind === 'date';
  const named = draft
    .unused('column')
    .filter(({ column }) => !order || measures(order, column))
    .find(
      (piece) =>
        draft.hasBefore(piece, SORTED_BY) ||
        isRanked(piece) ||
        (isSortable(piece) &&
          (isBeside(piece) ||
            (order && !order.of && piece.column.kind === 'number') ||
            (marked.includes(piece) && order?.of !== 'date' && (order || draft.says(ORDERS))))),
    );
  const column = named?.column ?? (order && columnLeftOut(order, draft));
  if (!column) return undefined;
  draft.use(...[named, order].filter((piece) => piece !== undefined));
  const isDescending = order
    ? goesDown(order, column, table)
    : draft.says(GOES_DOWN) && !draft.hasBefore(named ?? pieces[0], phrase('least$'));
  return isDescending ? `${column.name} desc` : column.name;
}

/** "The five most negative" are not just the first five that are. */
function sortByFeeling(draft: Draft): string | undefined {
  const piece = draft
    .unused('filter')
    .find((each) => each.conditions[0].column.role === 'sentiment' && draft.hasBefore(each, phrase('most$')));
  return piece && { negative: 'sentiment_score', positive: 'sentiment_score desc' }[piece.conditions[0].values[0]];
}

export function takeLimit(draft: Draft): void {
  const [number] = draft
    .unused('number')
    .filter(
      (piece) =>
        Number.isInteger(piece.value) && (draft.hasAfter(piece, COUNTS_ROWS) || piece === draft.request.pieces.at(-1)),
    );
  if (!number || draft.args.limit !== undefined) return;
  draft.args.limit = number.value;
  draft.use(number);
}

export const isGrouped = (draft: Draft): boolean =>
  draft.unused('period').length > 0 ||
  draft
    .unused('column')
    .some((piece) => piece.column.kind !== 'text' && draft.hasBefore(piece, BY) && !draft.hasBefore(piece, SORTED_BY));

export const showRows: Job = {
  before(draft) {
    // "By shares instead", after the top five by likes.
    const [other] = draft.unused('column').filter(({ column }) => column.kind === 'number');
    if (
      other &&
      draft.asked === 'again' &&
      columnSorted(draft) &&
      draft.unused('order').length === 0 &&
      draft.hasBefore(other, BY)
    ) {
      draft.args.sort = [other.column.name + (textsIn(draft.earlier?.args.sort)[0].endsWith(' desc') ? ' desc' : '')];
      draft.use(other);
      draft.takeSlots('sort');
      return;
    }
    if (isGrouped(draft) && draft.unused('order').length === 0) {
      draft.job = 'count';
      return;
    }
    const sort = takeSort(draft) ?? sortByFeeling(draft);
    if (sort) draft.args.sort = [sort];
  },
  after(draft) {
    const { last } = draft.context.state;
    if (last?.task.tool === 'search_texts' && !last.task.args.all && draft.says(ALL_OF_THEM)) {
      [draft.job, draft.filters, draft.args] = [
        'search_texts',
        last.task.filters,
        { query: last.task.args.query, all: true, out: draft.args.out },
      ];
      draft.take('number');
      return;
    }
    takeLimit(draft);
    const count = ofKind(draft.request.pieces, 'number').find(({ value }) => value === draft.args.limit);
    if (!count || !draft.hasBefore(count, LAST_ROWS)) return;
    const dated = draft.says(ARRIVED) ? dateColumn(draft.request.table) : undefined;
    draft.args.sort ??= [`${dated?.name ?? 'source_row'} desc`];
  },
};

export const showMore: Job = {
  after(draft) {
    const { last, filters } = draft.context.state;
    takeLimit(draft);
    if (last?.task.tool === 'search_texts') {
      // A search has no pages, so it is run again for more.
      draft.job = 'search_texts';
      const shown = Number(last.task.args.limit ?? 10);
      if (last.task.args.all) draft.job = 'read_rows';
      else draft.args = { ...last.task.args, out: undefined, limit: shown + Number(draft.args.limit ?? shown) };
      draft.filters = last.task.args.all ? filters : last.task.filters;
      return;
    }
    draft.job = draft.earlier?.args.group_by ? 'count' : 'read_rows';
    if (!draft.earlier || draft.unused('filter').length > 0) return;
    const { next_offset, rows } = last?.reply.result ?? {};
    draft.args = { ...draft.earlier.args, out: undefined, offset: next_offset ?? rows, ...draft.args };
  },
};
