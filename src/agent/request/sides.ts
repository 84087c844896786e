// Comparisons that do not spell out their sides, or that they are comparisons at all.
import { MENTIONS } from '../../tools/compare-groups/definition.ts';
import { partsOf } from './conditions/condition.ts';
import { MORE_IN } from './cues.ts';
import type { Draft } from './draft.ts';
import { ageColumn } from './known-table.ts';
import { type Piece, phrase } from './pieces.ts';
import { isSearchFilter } from './state.ts';
import { ROW_NOUN } from './vocabulary.ts';

const AGAINST =
  '(?:compar\\w+(?: (?:to|with|against))?|vs|against|(?:\\w+_)?than|differ\\w*(?: things| topics)? (?:from|to)|stacks? up against)';
export const AGAINST_THE_REST = phrase(
  `${AGAINST} (?:(?:in|at|for) )?(?:the (?:rest|others|other ones)|every(?:one|body|where|thing) else)`,
);
const SETS_THAT_AGAINST = phrase(
  `(?:(?:that|this|it|they|those|these) ${AGAINST}|^(?:and )?compared (?:to|with))(?: the| our)?$`,
);
const FACES_ANOTHER = phrase(`^${AGAINST}(?: in| at| the)? <filter>`);
const COMPARES_TWO = phrase('compare <filter> (?:with|to|and) <filter>');
const FEELS_MORE = phrase(
  '(?:are|is|were|was)(?: the| our)? <filter>(?: \\S+)? (?:any )?(?:<category-column>|(?:more|less) <filter>)(?= [?.]|$)',
);
const AN_AGE = /^(?:older|younger|elderly|young|old)\b/;
const NAMES_PEOPLE = phrase(`^${ROW_NOUN}`);
const EACH = phrase('(?:each|every)$');
const ASKS_WHAT_EACH_SAYS = phrase(
  'what (?:do|does|did) (?:\\S+ (?:at|in) )?each|(?:main|top|<order>) <filter> (?:at|in|for|of) each',
);
const ON_A_SEARCH = ['search_texts', 'count', 'read_rows'];
const ASKS_FOR_ROWS = phrase('how many|show|list|any|see');
const DESCRIBE_ROWS = ['find_topics', 'detect_sentiment', 'compare_groups'];

const isSide = ({ conditions: [{ column, operator }] }: Piece<'filter'>): boolean =>
  !column.role && operator !== '!=' && column.kind !== 'date';

const isOfAKind = ({ conditions }: Piece<'filter'>): boolean => conditions[0].column.role === 'feedback_kinds';

function compareBy(draft: Draft, column: string): void {
  if (draft.job === 'detect_sentiment') draft.args.of = 'sentiment';
  // What is compared is then the topics of those complaints, and not how many complain.
  else draft.conditions.push(...draft.take('filter', isOfAKind).flatMap(({ conditions }) => conditions));
  [draft.job, draft.args.by, draft.slots] = ['compare_groups', column, []];
}

/** "What do the one-star people say, compared to the rest?" needs every row. */
function takeSideAgainstRest(draft: Draft): void {
  const [side, ...others] = draft.unused('filter').filter(isSide);
  if (!side || others.length > 0 || !draft.says(AGAINST_THE_REST)) return;
  const { name } = side.conditions[0].column;
  draft.use(side);
  draft.take('column', ({ column }) => column.name === name);
  draft.lifted.add(name);
  compareBy(draft, name);
}

/** "How does that compare to the south?", after the north, is about both. */
function takeSecondSide(draft: Draft): void {
  const side = draft.unused('filter').find((piece) => isSide(piece) && draft.hasBefore(piece, SETS_THAT_AGAINST));
  const [condition] = side?.conditions ?? [];
  const first = draft.context.state.filters
    .map(partsOf)
    .find(({ column, operator }) => column === condition?.column.name && operator === '=');
  if (!side || !first || condition.operator !== '=') return;
  draft.use(side);
  draft.conditions.push({ ...condition, values: [...new Set([...first.values, ...condition.values])] });
  compareBy(draft, first.column);
}

/** "How does that compare with the spring?", after the summer, needs both periods. */
function takeSecondPeriod(draft: Draft): void {
  const inHand = draft.context.state.filters.map((filter) => partsOf(filter).column);
  const [side] = draft.take(
    'filter',
    (piece) =>
      piece.conditions.some(({ column }) => column.kind === 'date' && inHand.includes(column.name)) &&
      draft.hasBefore(piece, SETS_THAT_AGAINST),
  );
  if (!side) return;
  const { name } = side.conditions[0].column;
  draft.lifted.add(name);
  compareBy(draft, name);
}

/** "January to June against July to December" is one stretch, to be compared within. No row is in both. */
function takeTwoPeriods(draft: Draft): void {
  const spans = draft
    .unused('filter')
    .filter(({ conditions }) => conditions.length === 2 && conditions[0].column.kind === 'date');
  if (spans.length !== 2 || !(draft.hasAfter(spans[0], FACES_ANOTHER) || draft.says(COMPARES_TWO))) return;
  const bounds = spans.flatMap(({ conditions }) => conditions).sort((a, b) => a.values[0].localeCompare(b.values[0]));
  draft.use(...spans);
  draft.conditions.push(bounds[0], bounds[bounds.length - 1]);
  const { of } = draft.earlier?.args ?? {};
  compareBy(draft, bounds[0].column.name);
  draft.args.of ??= of;
}

/** "What is their score against everyone else's?", after a search, is a comparison by the score. */
function takeScoreAgainstRest(draft: Draft): void {
  const [score] = draft.says(AGAINST_THE_REST) ? draft.take('column', ({ column }) => column.kind === 'number') : [];
  if (!score) return;
  compareBy(draft, score.column.name);
  draft.args.of = MENTIONS;
}

/** "Are the lunch customers happier?" and "complaints this year vs last" compare, with no word for it. */
function takeComparative(draft: Draft): void {
  const sides = draft.unused('filter').filter(({ conditions }) => !conditions[0].column.role);
  const pair = sides.find(
    (piece, place) =>
      piece.text.includes(' vs ') ||
      (draft.hasAfter(piece, FACES_ANOTHER) && piece.conditions[0].column === sides[place + 1]?.conditions[0].column),
  );
  if (pair && draft.job !== 'compare_groups') compareBy(draft, pair.conditions[0].column.name);
  else if (draft.job === 'detect_sentiment' && sides.some(isSide) && draft.says(FEELS_MORE))
    [draft.job, draft.args.of, draft.slots] = ['compare_groups', 'sentiment', []];
}

/** "Older people" has no bound, so it is answered for every age. */
function takeVagueAge(draft: Draft): void {
  const column = ageColumn(draft.request.table);
  const [word] = draft.leftOver.filter(
    (piece) =>
      AN_AGE.test(piece.text) &&
      (piece.text.includes(' ') || draft.hasAfter(piece, NAMES_PEOPLE)) &&
      piece.kind !== 'comparison',
  );
  if (!column || !word) return;
  draft.use(word);
  compareBy(draft, column.name);
}

/** "What does each branch get praised for?" asks for topics, and not for a count of praise. */
function takeEachGroup(draft: Draft): void {
  const group = draft.unused('column').find((piece) => !piece.column.role && draft.hasBefore(piece, EACH));
  if (group && draft.says(ASKS_WHAT_EACH_SAYS)) compareBy(draft, group.column.name);
}

/** "Is that worse on tablets?" is not answered by the tablets alone. */
export function takeMoreIn(draft: Draft): boolean {
  const sides = draft.unused('filter').filter(isSide);
  const side = sides.find((piece) => draft.hasBefore(piece, MORE_IN));
  const column = side?.conditions[0].column;
  if (column?.kind !== 'category' || draft.says(ASKS_FOR_ROWS)) return false;
  const own = sides.filter(({ conditions }) => conditions[0].column === column);
  if (own.length === 1) draft.use(...own);
  draft.lifted.add(column.name);
  compareBy(draft, column.name);
  return true;
}

export function takeSides(draft: Draft): void {
  if (['count', 'compare_groups'].includes(draft.job)) takeEachGroup(draft);
  if (draft.context.state.filters.some(isSearchFilter) && draft.pointsBack) {
    if (ON_A_SEARCH.includes(draft.job)) takeMoreIn(draft);
    if ([...ON_A_SEARCH, 'compare_groups'].includes(draft.job)) takeScoreAgainstRest(draft);
  }
  if ([...DESCRIBE_ROWS, 'trends'].includes(draft.job)) {
    takeTwoPeriods(draft);
    takeSecondPeriod(draft);
  }
  if (!DESCRIBE_ROWS.includes(draft.job)) return;
  takeVagueAge(draft);
  takeComparative(draft);
  takeSideAgainstRest(draft);
  takeSecondSide(draft);
}
