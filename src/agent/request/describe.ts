// A task in words, so that the user can see how a request was read.
import { escapeMarkdown } from '../../io/markdown.ts';
import { MENTIONS } from '../../tools/compare-groups/definition.ts';
import { raisesAs } from '../../tools/search-texts/render.ts';
import { clip } from '../../tools/shared/format.ts';
import type { Arguments, Task } from '../messages.ts';
import { partsOf } from './conditions/condition.ts';
import { isTopicFilter } from './filters/kinds.ts';
import { byRole, type KnownTable, ratingColumn } from './known-table.ts';
import { BEST, FOUND, searchOfFilter, textsIn } from './state.ts';

const OPERATORS: Record<string, string> = {
  '=': 'is',
  '!=': 'is not',
  '<': 'is under',
  '<=': 'is at most',
  '>': 'is over',
  '>=': 'is at least',
  '~': 'contains',
  '!~': 'does not contain',
};
const OF_DATES: Record<string, string> = {
  '=': 'is in',
  '!=': 'is not in',
  '<': 'is before',
  '<=': 'is up to',
  '>': 'is after',
  '>=': 'is from',
};

const quoted = (value: unknown): string =>
  textsIn(value)
    .map((text) => `“${clip(text, 60)}”`)
    .join(', ');

/** A topic's mentions are more than the rows whose main topic it is, so the reading says which was used. */
const named = (column: string): string =>
  /^(?:topic|theme|predicted_label)$/.test(column) ? `main ${column.replace('predicted_', '')}` : column;

const raising = ({ query, kind }: Arguments): string =>
  `${raisesAs(textsIn(kind)[0], 1)} ${quoted(query) || 'something'}`;
const bestMatches = (search: Arguments): string =>
  `the best matches for ${search.kind ? `a text that ${raising(search)}` : quoted(search.query) || 'something'}`;

function describeAddition(entry: string): string {
  const [name, subject] = entry.split('=');
  return subject ? `called ${quoted(name)} for ${quoted(subject)}` : `for ${quoted(name)}`;
}

/** A number alone would not show that the wrong topic had been taken. */
const withLabel = (topic: string, { topicLabels = {} }: Task): string =>
  Object.hasOwn(topicLabels, topic) ? `${topic} (${clip(topicLabels[topic], 40)})` : topic;

const isOfTopics = (filter: string): boolean => /^(?:topic|all_topics)$/.test(partsOf(filter).column);

/** Keeps the labels of the topics that a task gives by number, for its description. */
export function withTopicLabels(task: Task, table: KnownTable): Task {
  const { labels, merge, remove } = task.tool === 'label_topics' ? task.args : {};
  const numbers = [
    ...task.filters.filter(isOfTopics).flatMap((filter) => partsOf(filter).values),
    ...[labels, merge, remove].flatMap(textsIn).flatMap((edit) => edit.split('=')[0].split('+')),
  ];
  const known = Object.entries(byRole(table, 'topic')?.labels ?? {});
  const own = known.filter(([topic, label]) => label && numbers.includes(topic));
  return own.length > 0 ? { ...task, topicLabels: Object.fromEntries(own) } : task;
}

/** Keeps that the task's rating runs backwards, without which "the worst" would seem to have been misread. */
export function withScale(task: Task, table: KnownTable): Task {
  const rating = ratingColumn(table);
  const { mean, sort } = task.args;
  const used = [mean, textsIn(sort)[0]?.replace(/ desc$/, ''), ...task.filters.map((filter) => partsOf(filter).column)];
  return rating?.isReversed && used.includes(rating.name) ? { ...task, isScaleReversed: true } : task;
}

function describeFilter(filter: string, task: Task): string {
  const { column, operator, values } = partsOf(filter);
  if (column === FOUND) return `the text ${raising(searchOfFilter(filter))}`;
  if (column === BEST) return `the text is among ${bestMatches(searchOfFilter(filter))}`;
  if (column === 'duplicate_of' && values[0] === '') return `it is ${operator === '=' ? 'not ' : ''}a duplicate`;
  const verb = (/^(?:19|20)\d\d(?:-|$)/.test(values[0]) && OF_DATES[operator]) || OPERATORS[operator];
  const shown = values.map((value) => (isOfTopics(filter) ? withLabel(value, task) : value) || 'blank');
  return `${named(column)} ${verb} ${shown.join(' or ')}`;
}

/** What is done, and the arguments that this has told of. */
export function actionOf(task: Task): [string, string[]] {
  const { job, tool, args, filters } = task;
  const labelled = (topic: string): string => withLabel(topic, task);
  const by = args.group_by ? ` by ${textsIn(args.group_by).map(named).join(' and ')}` : '';
  const compared = args.of === MENTIONS ? 'how often it is raised' : (args.of ?? 'topics');
  const actions: Record<string, [string, string[]]> = {
    read_rows: [`show ${args.limit ?? 'the'} rows`, ['limit']],
    discuss: ['summarise the rows', []],
    save: [args.path ? 'save that table' : 'save the rows', ['path']],
    count: [args.mean ? `average ${args.mean}${by}` : `count the rows${by}`, ['mean', 'group_by']],
    inspect_file: ['describe the columns', []],
    find_topics: [
      filters.some((filter) => isTopicFilter(filter) && !filter.includes('!='))
        ? 'find the topics within a topic'
        : `find the ${task.top ? `top ${task.top} ` : ''}topics`,
      [],
    ],
    label_topics: ['name the topics', []],
    rename_topics: [
      `rename ${
        textsIn(args.labels)
          .map((label) => label.replace(/=(.*)/, ' to “$1”').replace(/^\d+/, (topic) => `topic ${labelled(topic)}`))
          .join(' and ') || 'a topic'
      }`,
      ['labels'],
    ],
    merge_topics: [
      `merge topics ${textsIn(args.merge)
        .map((merge) => merge.split('+').map(labelled).join(' + '))
        .join(', and ')}`,
      ['merge'],
    ],
    remove_topics: [
      args.remove ? `remove topic ${textsIn(args.remove).map(labelled).join(' and ')}` : 'remove a topic',
      ['remove'],
    ],
    add_topic: [`add a topic ${textsIn(args.add).map(describeAddition).join(' and one ')}`, ['add']],
    undo: [`undo the last ${task.undoes ?? 'change'} of topics`, ['path']],
    detect_sentiment: ['find the sentiment', []],
    compare_groups: [`compare ${compared}${args.by ? ` by ${args.by}` : ''}`, ['of', 'by']],
    trends: [
      args.of === MENTIONS
        ? 'find whether it is raised more or less over time'
        : `find what is rising or falling in ${compared}`,
      ['of', 'by'],
    ],
    write_report: [
      `write a ${args.one_page ? 'one-page' : 'full'} report${args.label_column ? ' with your labels as its topics' : ''}${args.without_quotes ? ' with no quotes' : ''}`,
      ['one_page', 'without_quotes', 'label_column'],
    ],
    search_texts: [
      `find ${args.all ? `every row that ${raising(args)}` : bestMatches(args)}`.replace('row that is ', 'row '),
      ['all', 'query', 'kind'],
    ],
  };
  return (Object.hasOwn(actions, job) && actions[job]) || [tool.replace('__', ': ').replaceAll('_', ' '), []];
}

export function describeTask(task: Task): string {
  const { file, filters, args } = task;
  const [action, told] = actionOf(task);
  const rows =
    filters.length > 0
      ? `${file}, where ${filters.map((filter) => describeFilter(filter, task)).join(' and ')}`
      : `all of ${file}`;
  const others = Object.entries(args)
    .filter(([name]) => !told.includes(name))
    .map(
      ([name, value]) =>
        `${name.replaceAll('_', ' ')}: ${typeof value === 'object' && !Array.isArray(value) ? '…' : clip(textsIn(value).join(', '), 80)}`,
    );
  const scale = task.isScaleReversed ? ', taking lower scores as better' : '';
  return escapeMarkdown(
    `${action}${file ? ` ${task.tool === 'write_report' ? 'on' : 'in'} ${rows}` : ''}${others.length > 0 ? ` (${others.join('; ')})` : ''}${scale}`,
  );
}
