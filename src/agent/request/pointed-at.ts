// Conditions that a request gives by pointing at the last ones.

import { ABSENT } from '../../tools/search-texts/definition.ts';
import { negate, partsOf } from './conditions/condition.ts';
import type { Draft } from './draft.ts';
import { byRole, holdsDates } from './known-table.ts';
import { type Condition, isTopicColumn, ofKind, type Piece, phrase } from './pieces.ts';
import { AGAINST_THE_REST } from './sides.ts';
import { isSearchFilter, searchOfFilter, textsIn } from './state.ts';

const THOSE = phrase('^(?:with )?(?:them|those|these|us|that (?:one|<category-column>))');
const THAT_ONE = phrase('(?:of|from|in|under|about) (?:it|that|there)|that one');
const DENIES_THAT_TOPIC = phrase(
  '^(?:(?:only|just|in|from|under|part of) ){0,2}(?:that|this)(?: one)? <category-column>',
);
const THE_REST = phrase(
  '(?:everyone|everything|everybody) else|the (?:rest|others|other ones?)(?= [?.,]|$)|the opposite',
);
const NUMBERS_A_THING = phrase('(?:table|slide|figure|page|section|step|by|top|first|last)$');
const MONTHS_IN: Record<string, number> = { month: 1, quarter: 3, year: 12 };
const SHIFT =
  /\b(?:(?<before>previous|prior|following|next) )?(?<unit>month|quarter|year)(?: (?<after>before|earlier|ago|after|later))?\b/gi;

/** "Drop the blanks" is about the column that was last counted, learnt or picked by. */
export function takeBlanks(draft: Draft): void {
  const { last, filters } = draft.context.state;
  const [word] = draft.unused('word').filter(({ text }) => /^(?:blanks?|empty|empties|skipped|unanswered)$/.test(text));
  const isOfText = word && draft.hasBefore(word, phrase('the (?:comments?|answers?|text|box)$'));
  const name = isOfText
    ? draft.request.table.text[0]
    : (textsIn(last?.task.args.group_by ?? last?.task.args.label_column).at(-1) ?? filters.map(partsOf).at(-1)?.column);
  const column = draft.request.table.columns.find((each) => each.name === name && each.hasBlanks);
  if (!word || !column) return;
  const denials = draft.take('negation', ({ end }) => end < word.start);
  draft.conditions.push({ column, operator: denials.length > 0 ? '!=' : '=', values: [''] });
  draft.use(word);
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
          .filter(
            (piece) =>
              draft.hasAfter(piece, THOSE) ||
              / (?:them|those|these) /.test(piece.text) ||
              (piece.text.endsWith("n't") && draft.hasAfter(piece, phrase('^[?.]$|^$'))),
          );
  const filter = draft.context.state.filters
    .map(partsOf)
    .findLast(({ column }) => !other || column === other.column.name);
  const last = draft.context.state.filters.at(-1);
  if (denial && last && isSearchFilter(last)) {
    const { query, kind } = searchOfFilter(last);
    if (kind) draft.doubts.push('I can leave out every row on a subject, but not only its complaints or its praise.');
    if (draft.job === 'search_texts') Object.assign(draft.args, { query, kind: ABSENT, all: true });
    else [draft.subject, draft.kind] = [query, ABSENT];
    draft.use(denial);
  }
  const column = draft.request.table.columns.find(({ name }) => name === filter?.column);
  const opposite =
    (other || denial || (draft.says(THE_REST) && !draft.says(AGAINST_THE_REST))) &&
    filter &&
    column &&
    negate([{ ...filter, column } as Condition]);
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

/** "The August before" is not the time before August. */
export function takeYearBefore(draft: Draft): void {
  const isOne = (piece: Piece<'filter'>): boolean =>
    /^\p{L}+ before$/u.test(piece.text) &&
    piece.conditions[0].column.kind === 'date' &&
    draft.hasBefore(piece, phrase('the$'));
  for (const { conditions } of draft.take('filter', isOne)) {
    const [condition] = conditions;
    const picked = draft.context.state.filters.map(partsOf).find(({ column }) => column === condition.column.name);
    const year = Number.parseInt((picked ?? condition).values[0], 10) - 1;
    draft.conditions.push({ ...condition, operator: '=', values: [`${year}${condition.values[0].slice(4)}`] });
  }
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
  const filter = draft.context.state.filters.map(partsOf).find(({ column }) => holdsDates(draft.request.table, column));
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

/** Once there are topics, the number in "4 looks like a grab bag, can I read some?" may be one, even in an aside. */
export function takeBareTopic(draft: Draft): void {
  const { table, asides = [] } = draft.request;
  const column = byRole(table, 'topic');
  if (!column?.labels || !['read_rows', 'detect_sentiment', 'find_topics'].includes(draft.tool.name)) return;
  if (draft.unused('filter').some(({ conditions }) => isTopicColumn(conditions[0].column))) return;
  const piece = [...ofKind(asides.flat(), 'number'), ...draft.unused('number')].find(({ text }) =>
    Object.hasOwn(column.labels ?? {}, text),
  );
  if (!piece || draft.hasBefore(piece, NUMBERS_A_THING) || !draft.decides('a number is a topic', false)) return;
  draft.conditions.push({ column, operator: '=', values: [piece.text] });
  draft.use(piece);
  draft.dropSlotsOn(piece);
}

/** "That topic" is the one that was last shown or edited. */
export function takeThatTopic(draft: Draft): void {
  const { filters, last } = draft.context.state;
  const [piece] = draft.request.pieces.filter(
    (each) =>
      each.kind === 'column' &&
      isTopicColumn(each.column) &&
      !each.text.endsWith('s') &&
      draft.hasBefore(each, phrase('(?:that|this)(?: one)?$')),
  );
  if (draft.tool.name === 'label_topics') return;
  const [denial] = draft.unused('negation').filter((each) => piece && draft.hasAfter(each, DENIES_THAT_TOPIC));
  const shown = filters.find((filter) => /^(?:topic|theme)=/.test(filter));
  if (shown && !denial) return;
  const [, role = 'topic', value] =
    shown?.match(/^(\w+)=(.*)$/) ??
    // Merged topics take the lowest of their numbers, which the result lists first.
    textsIn(last?.reply.result?.merged ?? last?.task.args.labels ?? last?.task.args.merge)[0]?.match(
      /^(?:(theme) )?(\d+)[=+,]/,
    ) ??
    [];
  const column = byRole(draft.request.table, role);
  if (denial && column && value) {
    // "Not only that topic" takes in the others, and "not in that topic" only them.
    if (!draft.hasAfter(denial, phrase('^(?:only|just)')))
      draft.conditions.push({ column, operator: '!=', values: value.split('|') });
    draft.lifted.add(role);
    draft.use(denial, piece);
    return;
  }
  const isIt =
    !piece &&
    value &&
    draft.says(THAT_ONE) &&
    !draft.unused('filter').some(({ conditions }) => conditions[0].column === column);
  if (!piece && !(isIt && draft.decides('means that topic', draft.tool.name === 'read_rows'))) return;
  if (column && value) draft.conditions.push({ column, operator: '=', values: [value] });
  else draft.doubts.push('I could not tell which topic you mean.');
  if (piece) draft.use(piece);
}
