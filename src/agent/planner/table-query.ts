// read_rows' own arguments, from wording such as "average rating by channel" or "the five newest".
import type { Arguments } from '../messages.ts';
import { mergeFilters } from './filters.ts';
import { unmark } from './request.ts';
import { listArgument, type Step, withoutBlanks } from './step.ts';

const PERIOD_BY_ADVERB: Record<string, string> = {
  daily: 'day',
  weekly: 'week',
  monthly: 'month',
  quarterly: 'quarter',
  yearly: 'year',
  annual: 'year',
};
const DESCENDING = 'desc|descending|highest|largest|biggest|newest|latest|best|most recent';
const ASCENDING = 'asc|ascending|lowest|smallest|oldest|earliest|worst';
const GROUP_LEAD =
  'by|per|each|every|across|(?:breakdown|distribution|split|counts?|share|frequency|tally|cross-?tab(?:ulate)?) of|cross-?tab(?:ulate)?|tally|count|(?:most common|commonest|most frequent|most popular)|which';
/** "Break that down by month" goes on from the last answer. "Count by month" starts afresh. */
const BUILDS_ON_LAST = /\b(?:that|those|them|these|it|same|also|too)\b|^(?:and|now|what about|how about|only|just)\b/;

function takePeriod({ wording }: Step): string | undefined {
  const [noun] =
    wording.take(
      /\b(?:by|per|each|every|and|which|over the|across|a|vs\.?|against) (day|week|month|quarter|year)s?\b/,
    ) ?? [];
  const [adverb] = wording.take(`\\b(${Object.keys(PERIOD_BY_ADVERB).join('|')})\\b`) ?? [];
  const isTrend = wording.take(/\b(?:over time|trends?|timeline)\b/);
  return noun?.toLowerCase() ?? PERIOD_BY_ADVERB[adverb?.toLowerCase() ?? ''] ?? (isTrend && 'month');
}

export function takeSort({ wording, names, request }: Step): string[] {
  const key = (typed: string, word = ''): string =>
    `${names.resolve(unmark(typed, request))}${new RegExp(DESCENDING, 'i').test(word) ? ' desc' : ''}`;
  const [named, direction] =
    wording.take(
      `\\b(?:sort|order|rank)(?:ed|ing)?\\b(?: \\S+){0,3}? (?:by|on) (?:the |their )?(${names.pattern}|count|mean|\\p{L}+)(?:,? (?:in |from |with the )?(${DESCENDING}|${ASCENDING}))?`,
    ) ?? [];
  if (named) return [key(/^date$/i.test(named) ? (names.dateColumn ?? named) : named, direction)];
  const [age] = (names.dateColumn && wording.take(/\b(newest|latest|most recent|oldest|earliest)\b/)) || [];
  if (age && names.dateColumn) return [key(names.dateColumn, age)];
  const rating = names.columns.find(({ name, role }) => !role && /rating|star|score/i.test(name))?.name;
  const [extreme, column] =
    wording.take(`\\b(highest|largest|best|lowest|smallest|worst)[ -](?!average|mean)(${names.pattern}|rated)`) ?? [];
  if (extreme) return [key(/^rated$/i.test(column) ? (rating ?? 'rating') : column, extreme)];
  return wording.take(/\b(?:most )?(?:typical|representative)\b/) ? [`${names.byRole('topic_score')} desc`] : [];
}

function takeGroups({ wording, names, request }: Step, isSplit: boolean): string[] {
  const joined = `(?: column)?(?:(?:,| and| by| per| vs\\.?| versus| against| x|/) ?(?:by |per |the )?(${names.pattern}))?`;
  const isGroupable = (typed: string): boolean =>
    isSplit || names.find(typed)?.kind !== 'text' || (names.find(typed)?.values.length ?? 0) > 0;
  const lead = names.columns.length > 0 ? GROUP_LEAD : 'by|per|for each|in each';
  const before = wording.take(`(${names.pattern}) (?:vs\\.?|versus|against) (${names.pattern})`) ?? [];
  const found = wording.takeAll(`\\b(${lead}) (?:the |their |each )?(${names.pattern})${joined}`);
  const after =
    names.columns.length > 0
      ? (wording.take(`(${names.pattern}) (?:breakdown|distribution|distributed|counts|split)\\b`) ?? [])
      : [];
  // In "count the reviews by country", "reviews" names the rows, even if a column has that name.
  const led = found.flatMap(([word, ...typed]) =>
    typed.filter((each) => each && (/^(?:by|per)$/i.test(word) || isGroupable(each))),
  );
  const groups = [...before, ...led, ...after].map((typed) => names.resolve(unmark(typed, request)));
  const [unknown] =
    groups.length === 0
      ? (wording.take(/\b(?<!\b(?:came|sent|in|separated) )(?:by|per|for each) (?:the )?(\p{L}[\p{L}\p{N}_]*)/u) ?? [])
      : [];
  // "Features has several options. How often was each picked?" names its column apart from its question.
  const isCounting =
    groups.length === 0 &&
    wording.take(/\bhow (?:often|many times|popular|common)\b|\b(?:count|tally|frequenc\w+)\b|\beach\b/);
  const mentioned =
    isCounting && names.columns.length > 0
      ? wording
          .takeAll(`(${names.pattern})`)
          .flat()
          .filter((typed) => names.find(typed) && isGroupable(typed))
      : [];
  return [
    ...new Set(
      unknown ? [unknown] : [...groups, ...mentioned.slice(0, 1).map((typed) => names.resolve(unmark(typed, request)))],
    ),
  ].slice(0, 2);
}

/** What parts a cell's several answers: the separator that is named, or "auto" if it is only said that there are several. */
function takeSeparator({ wording, request }: Step): string | undefined {
  const named = wording.take(
    /\b(?:(?:separat\w+|delimit\w+|split\w*)(?: \p{L}+){0,3}? (?:by|on|with|at) (?:the |an? )?)?(§q\d+§(?<=(?:by|on|with|at) §q\d+§)|commas?\b|semi-?colons?\b)|\b(?:by|on|with|at) [;|]/u,
  );
  const implied = wording.take(
    /\b(?:multi-?(?:select|choice)|tick[ -]?box|check-?box|(?:multiple|several) (?:answers|options|values)|separately|ticked)/,
  );
  if (!named && !implied) return undefined;
  return unmark(named?.[0] ?? 'auto', request)
    .replace(/^commas?$/i, ',')
    .replace(/^semi-?colons?$/i, ';');
}

/** Empty if the step asks nothing about rows, order or counts. */
export function takeTableQuery(step: Step): Arguments {
  const { wording, names, request } = step;
  const [extreme, ranked] = new RegExp(`^which ${names.pattern}`, 'iu').test(wording.text)
    ? (wording.take(`\\b(${DESCENDING}|${ASCENDING}) (?:average |mean )?(${names.pattern})`) ?? [])
    : [];
  // "Which channel has the worst rating?" ranks groups by their means.
  const sort = extreme ? [new RegExp(DESCENDING, 'i').test(extreme) ? 'mean desc' : 'mean'] : takeSort(step);
  const [averaged] = wording.take(`\\b(?:average|mean|avg)(?: of)?(?: the)? (${names.pattern})`) ?? [ranked];
  const period = takePeriod(step);
  const separator = takeSeparator(step);
  const groups = takeGroups(step, separator !== undefined);
  // In "topics by month" and "rating per week", the column before "by" is grouped too.
  const [subject] =
    (period || groups.length === 1) && names.columns.length > 0 ? (wording.take(`(${names.pattern})`) ?? []) : [];
  const column = subject ? names.find(subject) : undefined;
  if (
    column &&
    !averaged &&
    (column.kind === 'category' || column.role === 'topic' || column.role === 'theme') &&
    !groups.includes(column.name)
  )
    groups.unshift(column.name);
  const [offset] = wording.take(/\b(?:skip(?:ping)?|after|offset) (?:the first )?(\d+)/) ?? [];
  const [first, last] = wording.take(/\brows (\d+) ?(?:to|-|through) ?(\d+)/) ?? [];
  const [number] = wording.take(/\brow (?:number |#)?(\d+)/) ?? [];
  const [tail] = sort.length === 0 ? (wording.take(/\blast (\d+)\b(?! (?:day|week|month|year))/) ?? []) : [];
  const [limit] = wording.take(/(?<![\w§.-])(\d{1,4})(?![\w§%]|\.\d)/) ?? [tail];
  return withoutBlanks({
    where: number ? [`${names.byRole('source_row')}=${number}`] : undefined,
    sort: tail ? [`${names.byRole('source_row')} desc`] : sort,
    limit: first ? Number(last) - Number(first) + 1 : limit && Number(limit),
    offset: first ? Number(first) - 1 : offset && Number(offset),
    group_by: groups,
    period,
    split: separator,
    mean: averaged && names.resolve(unmark(averaged, request)),
  });
}

const isSummary = (args: Arguments): boolean => Boolean(args.group_by ?? args.period ?? args.mean);

/** Fills in what a follow-up leaves unsaid, from the call before it. `text` is the step as it was typed. */
export function continueQuery(
  args: Arguments,
  text: string,
  { names, previous }: Pick<Step, 'names' | 'previous'>,
  hasNewFile: boolean,
): Arguments {
  const last = hasNewFile ? undefined : previous;
  const earlier: Arguments = last?.call.name === 'read_rows' ? { ...last.call.arguments, out: undefined } : {};
  if (
    earlier.path &&
    /\b(?:more|next|continue|keep going|rest|another|after)\b/i.test(text) &&
    !args.where &&
    !isSummary(args)
  ) {
    return withoutBlanks({
      ...earlier,
      limit: args.limit ?? earlier.limit,
      offset: last?.reply.result?.next_offset ?? last?.reply.result?.rows,
    });
  }
  const query = { ...args };
  if (last && (new RegExp(BUILDS_ON_LAST.source, 'i').test(text) || /^(?:by|per) /i.test(text))) {
    const isNewTopic = listArgument(args.where).some((filter) => /^(?:glossa_)?(?:topic|theme)=/.test(filter));
    const wantsRows = /\b(?:show|list|print|see|examples?)\b/i.test(text) && !isSummary(args);
    if (earlier.path)
      Object.assign(query, { path: earlier.path, where: mergeFilters(earlier.where, listArgument(args.where)) });
    if (!isSummary(args) && !wantsRows && earlier.path)
      Object.assign(query, { ...earlier, offset: undefined, ...args, path: query.path, where: query.where });
    // Topics that were just found or counted are what "that" is, when it is split another way.
    const kept =
      last.call.name === 'find_topics'
        ? [names.byRole('topic')]
        : listArgument(earlier.group_by).filter((name) => name !== names.dateColumn);
    const asked = listArgument(args.group_by);
    const isCrossed =
      isSummary(args) && asked.length + Number(Boolean(args.period)) <= 1 && !isNewTopic && !/\binstead\b/i.test(text);
    const keepsGroups =
      last.call.name === 'find_topics' ||
      /topic|theme/.test(kept[0] ?? '') ||
      !/^(?:now|what about|how about)\b/i.test(text) ||
      args.mean;
    if (isCrossed && keepsGroups && kept.length > 0) query.group_by = [...new Set([kept[0], ...asked])];
  }
  const groups = listArgument(query.group_by);
  if (
    query.period &&
    names.dateColumn &&
    groups.length < 2 &&
    !groups.some((name) => names.find(name)?.kind === 'date')
  ) {
    query.group_by = [...groups, names.dateColumn];
  }
  return withoutBlanks(query);
}
