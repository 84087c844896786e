// Conditions that a request implies, often by pointing at the last ones.
import { negate, partsOf } from './conditions/condition.ts';
import { answering } from './conditions/yes-or-no.ts';
import type { Draft } from './draft.ts';
import { byRole } from './known-table.ts';
import { type Condition, isTopicColumn, type Piece, phrase } from './pieces.ts';
import { textsIn } from './state.ts';

const END_OF_SCALE = {
  low: phrase('(?:low|lower|poor|poorly|bad|badly)(?: -)?$'),
  high: phrase('(?:high|highly|higher|good|top)(?: -)?$'),
};
const THOSE = phrase('^(?:with )?(?:them|those|these|us|that (?:one|<category-column>))');
const THE_REST = phrase(
  '(?:everyone|everything|everybody) else|the (?:rest|others|other ones?)(?= [?.,]|$)|the opposite',
);
/** For these, a request's only condition is always meant. */
const PICKS_BY_ANY_WORD = ['read_rows', 'find_topics', 'find_duplicates', 'write_report'];
const MONTHS_IN: Record<string, number> = { month: 1, quarter: 3, year: 12 };
const SHIFT =
  /\b(?:(?<before>previous|prior|following|next) )?(?<unit>month|quarter|year)(?: (?<after>before|earlier|ago|after|later))?\b/gi;

/** "Low ratings" are the lowest two points of five. */
export function takeEndsOfScale(draft: Draft): void {
  for (const [end, pattern] of Object.entries(END_OF_SCALE)) {
    const isEnd = (piece: Piece<'column'>): boolean =>
      piece.column.kind === 'number' && piece.column.values.length > 3 && draft.hasBefore(piece, pattern);
    for (const { column } of draft.take('column', isEnd)) {
      const points = column.values
        .map(Number)
        .filter(Number.isFinite)
        .sort((a, b) => (end === 'low' ? a - b : b - a));
      draft.conditions.push({
        column,
        operator: end === 'low' ? '<=' : '>=',
        values: [String(points[Math.floor(0.4 * points.length) - 1])],
      });
      draft.slots = draft.slots.filter(
        ({ pieces }) =>
          !pieces.some(
            (piece) => piece.kind === 'column' && piece.column === column && draft.hasBefore(piece, pattern),
          ),
      );
    }
  }
}

/** "First visits" are the rows whose first_visit is Yes. */
export function takeYesOrNo(draft: Draft): void {
  for (const piece of draft.unused('column')) {
    const condition = answering(piece.column, 'yes');
    const isColumn =
      draft.hasBefore(piece, phrase('(?:by|per|and|x|vs|against|cross with)$')) ||
      draft.says(phrase('vs|split|breakdown|returning')) ||
      draft.unused('filter').some(({ conditions }) => conditions[0].column === piece.column) ||
      draft.job === 'train_classifier' ||
      (draft.job === 'compare_groups' && draft.unused('column').length === 1);
    if (!condition || !draft.decides('says yes', !isColumn)) continue;
    draft.conditions.push(condition);
    draft.use(piece);
    draft.slots = draft.slots.filter(({ pieces }) => !pieces.includes(piece));
  }
}

/** "The other trust" and "but not those" turn the last condition round. */
export function takeOpposite(draft: Draft): void {
  const [other] = draft.take(
    'column',
    (piece) => piece.column.kind === 'category' && draft.hasBefore(piece, phrase('other$')),
  );
  const [denial] =
    other || draft.unused('filter').length > 0
      ? []
      : draft
          .unused('negation')
          .filter((piece) => draft.hasAfter(piece, THOSE) || / (?:them|those|these) /.test(piece.text));
  const filter = draft.context.state.filters
    .map(partsOf)
    .findLast(({ column }) => !other || column === other.column.name);
  const column = draft.request.table.columns.find(({ name }) => name === filter?.column);
  const opposite =
    (other || denial || draft.says(THE_REST)) && filter && column && negate([{ ...filter, column } as Condition]);
  if (!opposite || !draft.decides('turns round', true)) return;
  draft.conditions.push(...opposite);
  draft.lifted.add(column.name);
  if (denial) draft.use(denial);
  draft.take('word', ({ text }) => /^(?:other|others|else|rest|opposite)$/.test(text));
}

/** "No chat" leaves it out, unless it corrects a choice of channel. */
export function takeOpeningNo(draft: Draft): void {
  const [no, piece] = draft.request.pieces;
  if (no?.text !== 'no' || piece?.kind !== 'filter' || !draft.unused('filter').includes(piece)) return;
  const corrects = draft.context.state.filters
    .map(partsOf)
    .some(({ column, operator }) => column === piece.conditions[0].column.name && operator === '=');
  const conditions = corrects ? undefined : negate(piece.conditions);
  if (!conditions) return;
  draft.conditions.push(...conditions);
  draft.use(no, piece);
}

/** "The month before" and "a year earlier" move the period that was last picked. */
export function takeShift(draft: Draft): void {
  const {
    before,
    unit = '',
    after,
  } = [...draft.request.typed.matchAll(SHIFT)]
    .map(({ groups = {} }) => groups)
    .find((each) => each.before || each.after) ?? {};
  const { columns } = draft.request.table;
  const filter = draft.context.state.filters
    .map(partsOf)
    .find(({ column }) => columns.some(({ name, kind }) => name === column && kind === 'date'));
  const column = columns.find(({ name }) => name === filter?.column);
  const [, year, quarter, month] =
    (filter?.operator === '=' && filter.values.join().match(/^(\d{4})(?:-Q(\d)|-(\d\d))?$/)) || [];
  const [step, length] = [MONTHS_IN[unit.toLowerCase()], quarter ? 3 : month ? 1 : 12];
  if (!column || !year || !step || step < length) return;
  const sign = /^(?:following|next|after|later)$/i.test(before ?? after) ? 1 : -1;
  const moved = 12 * Number(year) + length * (Number(quarter ?? month ?? 1) - 1) + sign * step;
  const rest = quarter ? `-Q${(moved % 12) / 3 + 1}` : `-${String((moved % 12) + 1).padStart(2, '0')}`;
  draft.conditions.push({ column, operator: '=', values: [`${Math.floor(moved / 12)}${length === 12 ? '' : rest}`] });
  draft.take('word', ({ text }) =>
    /^(?:month|quarter|year|previous|prior|following|next|before|earlier|ago|after|later|last)$/.test(text),
  );
  draft.take('filter', ({ text }) => text.startsWith('previous'));
}

/** "That topic" is the one that was last shown or edited. */
export function takeThatTopic(draft: Draft): void {
  const { filters, last } = draft.context.state;
  const [piece] = draft.request.pieces.filter(
    (each) =>
      each.kind === 'column' &&
      isTopicColumn(each.column) &&
      !each.text.endsWith('s') &&
      draft.hasBefore(each, phrase('(?:that|this)$')),
  );
  if (!piece || draft.tool.name === 'label_topics' || filters.some((filter) => /^(?:topic|theme)=/.test(filter)))
    return;
  const [, role = 'topic', value] =
    textsIn(last?.task.args.labels ?? last?.task.args.merge)[0]?.match(/^(?:(theme) )?(\d+)[=+]/) ?? [];
  const column = byRole(draft.request.table, role);
  if (column && value) draft.conditions.push({ column, operator: '=', values: [value] });
  else draft.doubts.push('I could not tell which topic you mean.');
  draft.use(piece);
}

/** A row has one main topic, and may mention several. */
export function takeMentions(draft: Draft): void {
  if (draft.tool.name !== 'read_rows' || !draft.says(phrase('mention\\w*|rais(?:e|es|ed|ing)'))) return;
  const ofAll = (name: string): string => name.replace(/^(topic|theme)$/, 'all_$1s');
  for (const { conditions } of draft.take('filter', (piece) => isTopicColumn(piece.conditions[0].column)))
    draft.conditions.push(
      ...conditions.map((each) => ({ ...each, column: { ...each.column, name: ofAll(each.column.name) } })),
    );
  if (draft.args.group_by) draft.args.group_by = textsIn(draft.args.group_by).map(ofAll);
}

/** A feeling or a value may be only a word, as in "different problems" and "a low one", where the file has priorities. */
export function takePlainWord(draft: Draft): void {
  const [piece] = draft.unused('filter').filter(({ text, conditions: [{ column, operator, values }] }) => {
    const isFeeling = column.role === 'sentiment' || column.role === 'feedback_kinds';
    const isEveryday = column.kind === 'category' && !column.role && draft.context.learnt.isKnown(text);
    const isBeside = draft.unused('filter').length > 1 || !PICKS_BY_ANY_WORD.includes(draft.tool.name);
    return operator === '=' && values.length === 1 && (isFeeling || isEveryday) && isBeside;
  });
  if (piece && !draft.decides(`means its ${piece.conditions[0].column.role ?? 'value'}`, true)) draft.use(piece);
}
