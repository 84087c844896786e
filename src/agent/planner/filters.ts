// Turns "open tickets rated below 3 since March 2024" into `where` filters.
import { dateSpan } from '../../tables/dates.ts';
import { looseName } from './columns.ts';
import { unmark } from './request.ts';
import { listArgument, type Step } from './step.ts';

const OPERATOR_WORDS: [words: string, operator: string][] = [
  ['(?:is |are |of )?(?:at least|no less than|since|from)', '>='],
  ['(?:is |are |of )?(?:at most|no more than|up to|until)', '<='],
  ['(?:is |are |of )?(?:(?:greater|more|higher|larger|later) than|above|over|after|exceeds)', '>'],
  ['(?:is |are |of )?(?:(?:less|lower|smaller|fewer|earlier) than|below|under|before)', '<'],
  ["is not|isn't|are not|does not equal|other than", '!='],
  ['contains?|containing|includes?|has the word', '~'],
  ['is equal to|equal to|equals|is set to|is|are|was', '='],
];

const MONTH =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)';
const DATE = `(?:\\d{4}-\\d\\d(?:-\\d\\d)?|\\d{4}-?Q[1-4]|Q[1-4] \\d{4}|(?:\\d\\d? )?${MONTH}(?: \\d\\d?,)? \\d{4}|(?:19|20)\\d\\d)(?![\\d-])`;
const VALUE = `§q\\d+§|${DATE}|[^\\s,;?]*[^\\s,;?.]`;
const DATE_OPERATORS: Record<string, string> = { since: '>=', after: '>', before: '<', until: '<=' };

/** "March 2024" as 2024-03. */
function isoDate(typed: string): string {
  if (/^Q/i.test(typed)) return typed.replace(/(Q\d) (\d+)/i, '$2-$1').toUpperCase();
  const span = /^\d{4}/.test(typed) ? undefined : dateSpan(typed);
  return span ? new Date(span[0]).toISOString().slice(0, /\b\d\d?\b/.test(typed) ? 10 : 7) : typed;
}

function topicFilters({ wording, names, previous }: Step): string[] {
  const numbered = wording.takeAll(
    /\b(?:(?:from|in|of|for|within|under) )?(topic|theme) (?:number |no\.? |#|= ?|is )?(-?\d+)\b/,
  );
  const filters = numbered.map(([role, number]) => `${names.byRole(role.toLowerCase())}=${number}`);
  if (wording.take(/\b(?:outliers|unassigned|(?:with no|without a) topic)\b/))
    filters.push(`${names.byRole('topic')}=-1`);
  if (wording.take(/\b(?:(?:from|in|of) )?the (?:largest|biggest|top|first|main) topic\b/))
    filters.push(`${names.byRole('topic')}=0`);

  // "The refund topic" is the one with that word in its label.
  const topics = (previous?.reply.result?.topics ?? []) as { topic: number; label: string }[];
  const [, subject] = wording.text.match(/\b(?:the|about) ([\p{L} ]{3,40}?) (?:topic|ones)\b/iu) ?? [];
  const word = subject?.split(' ').at(-1);
  const meant =
    word && Array.isArray(topics)
      ? topics.filter(({ label }) => new RegExp(`\\b${looseName(word)}\\b`, 'iu').test(label))
      : [];
  if (meant.length === 1 && wording.take(`\\b${subject} (?:topic|ones)`))
    filters.push(`${names.byRole('topic')}=${meant[0].topic}`);
  return filters;
}

function columnFilters({ wording, names, request }: Step): string[] {
  const column = `(${names.pattern})(?: column)?`;
  // With no table to go by, any word could be a column, so only a "where" makes it one.
  const lead = `(?:\\b(?:where|whose|with|when|if|and|have|has|having) (?:the |an? )?)${names.columns.length > 0 ? '?' : ''}`;
  const name = (typed: string): string => names.resolve(unmark(typed, request));
  const filter = (typed: string, operator: string, value: string): string =>
    `${name(typed)}${operator}${names.find(typed)?.kind === 'date' ? isoDate(unmark(value, request)) : unmark(value, request)}`;

  const symbolic = wording.takeAll(`(${names.pattern}|\\p{L}[\\p{L}\\p{N}_.]*) ?(!=|<=|>=|==?|<|>|~) ?(${VALUE})`);
  const blank = wording.takeAll(`${lead}${column} (?:is|are) (not )?(?:blank|empty|missing)`);
  const absent =
    names.columns.length > 0
      ? wording.takeAll(`\\b(?:with no|without an?|have no|has no|with an? (?:blank|empty|missing)) ${column}`)
      : [];
  const open = wording.takeAll(
    `${lead}${column} (?:of |is )?(\\d+(?:\\.\\d+)?) (?:or|and) (more|higher|above|up|less|lower|below|fewer)\\b`,
  );
  const worded = OPERATOR_WORDS.flatMap(([words, operator]) => {
    // "How many reviews are there" compares nothing, though "review" may be a column.
    const value =
      operator === '='
        ? `(?!(?:there|in|the|an?|about|on|for|from|by|per|this|that|it)\\b)(?:${VALUE})`
        : operator.includes('=') || operator === '~'
          ? VALUE
          : `${DATE}|-?\\d+(?:\\.\\d+)?`;
    const strictLead = operator === '=' ? lead.replace(/\?$/, '') : lead;
    const numeric = /^[<>]=$/.test(operator) ? `${DATE}|-?\\d+(?:\\.\\d+)?` : value;
    return wording
      .takeAll(`${strictLead}${column} (?:${words}) (${numeric})`)
      .map(([typed, given]) => filter(typed, operator, given));
  });
  const exact =
    names.columns.length > 0
      ? wording.takeAll(`\\b(?:with|have|has|having|where) (?:the |an? )?${column} (?:of )?(\\d+|§q\\d+§)`)
      : [];
  return [
    ...symbolic.map(([typed, operator, value]) => filter(typed, operator.replace('==', '='), value)),
    ...blank.map(([typed, not]) => `${name(typed)}${not ? '!=' : '='}`),
    ...absent.map(([typed]) => `${name(typed)}=`),
    ...open.map(([typed, value, side]) => filter(typed, /more|higher|above|up/i.test(side) ? '>=' : '<=', value)),
    ...worded,
    ...exact.map(([typed, value]) => filter(typed, '=', value)),
  ];
}

function dateFilters({ wording, names }: Step): string[] {
  const column = names.dateColumn;
  if (!column) return [];
  const ranges = wording.takeAll(`\\b(?:between|from) (${DATE}) (?:and|to) (${DATE})`);
  const points = wording.takeAll(`\\b(since|after|before|until|in|during|from|for|on) (${DATE})`);
  return [
    ...ranges.flatMap(([start, end]) => [`${column}>=${isoDate(start)}`, `${column}<=${isoDate(end)}`]),
    ...points.map(([word, date]) => `${column}${DATE_OPERATORS[word.toLowerCase()] ?? '='}${isoDate(date)}`),
  ];
}

const ROW_NOUN =
  '(?:rows|tickets|reviews|issues|messages|ones|records|entries|answers|responses|comments|requests|complaints)';

/** A category counts only where it narrows rows: "the email tickets", "from chat", "priority high". */
function valueFilters({ wording, names }: Step): string[] {
  const stars = names.columns.find(
    ({ name, kind }) => kind === 'number' && /rating|star|score/i.test(name) && !name.includes('topic'),
  );
  const rated = stars ? wording.take(/\b(\d)[- ]stars?\b|\brated (\d)\b(?! or| and)/) : undefined;
  const filters = stars && rated ? [`${stars.name}=${rated[0] ?? rated[1]}`] : [];
  if (stars)
    wording.text = wording.text.replace(
      /\b(?:rated|scored)(?= (?:above|over|below|under|at |more|less|higher|lower|\d+ (?:or|and)))/i,
      stars.name,
    );
  for (const { name, values, role } of names.columns) {
    if (role === 'topic_label' || role === 'theme_label') continue;
    const value = values.find((each) => {
      const [typed, column] = [looseName(each), looseName(name)];
      return wording.take(
        `\\b(?<!(?:not|isn't|than|=) ?)(?:(?:where |whose )?${column} (?:is )?${typed}|${typed} ${column}|${typed}(?= ${ROW_NOUN})|(?:from|via|through|marked|labell?ed|are|is|were|only|just|(?:came|sent|arrived|submitted)(?: in)? (?:by|on|over|as)) (?:as |the )?${typed})(?![\\p{L}\\p{N}_])`,
      );
    });
    if (value) filters.push(`${name}=${value}`);
  }
  return filters;
}

export function takeFilters(step: Step): string[] {
  const values = valueFilters(step);
  return [...topicFilters(step), ...columnFilters(step), ...dateFilters(step), ...values];
}

/** A follow-up keeps the earlier filters, but for those on a column that it filters anew. */
export function mergeFilters(earlier: unknown, later: readonly string[]): string[] {
  const columnOf = (filter: string): string => filter.split(/[!=<>~]/)[0];
  return [
    ...listArgument(earlier).filter((filter) => !later.some((other) => columnOf(other) === columnOf(filter))),
    ...later,
  ];
}
