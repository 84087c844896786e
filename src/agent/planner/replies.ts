// What the planner says: how it read a request, the tools' own words, and its questions.
import { codeSpan, countOf, escapeMarkdown } from '../../io/markdown.ts';
import { parseExample } from '../../tools/shared/examples.ts';
import { paragraphs } from '../../tools/shared/format.ts';
import { exchangesIn, type Message, type Task, type ToolReply } from '../messages.ts';
import { isColumnArgument } from '../request/arguments.ts';
import { describeTask } from '../request/describe.ts';
import { isIdentifier, type KnownTable } from '../request/known-table.ts';
import { tablesIn } from '../request/named-files.ts';
import type { Context } from '../request/request.ts';
import type { ToolFacts } from '../toolbox.ts';
import { inChatWords } from './hints.ts';
import { withFewerTopics } from './topic-lists.ts';

const MOST_CHOICES = 12;
const QUESTIONS: Record<string, string> = {
  by: 'Which column should I compare by? Give its name or its number.',
  group_by: 'Which column should I count by? Give its name or its number.',
  mean: 'Which column should I average? Give its name or its number.',
};
const TRY_THESE =
  'You could ask “what do people raise?”, “how many mention delivery?”, “how do they feel?”, “who differs?”, “what is growing?” or “write this up”. Ask “what can you do?” for the whole list.';
const GET_A_MODEL = 'Type `/model local` in the chat, or pass `--model`, to use one.';

const firstSentence = (text: string): string => text.split(/(?<=[.:])\s/)[0].replace(/[.:]$/, '');
export const readAs = (task: Task): string => `*Read as: ${describeTask(task)}.*`;

export function listAbilities(tools: readonly ToolFacts[]): string {
  return tools
    .map(
      ({ name, description, examples: [example] }) =>
        `- **${escapeMarkdown(name)}**: ${escapeMarkdown(example ? `“${parseExample(example).text}”` : firstSentence(description))}`,
    )
    .join('\n');
}

/** With no language model, label_topics gives a prompt, which is for an assistant and not for a person. */
function withoutPrompt({ text }: ToolReply): string {
  const evidence = text.split('\n').filter((line) => /^(?:- Topic | {2}- “)/.test(line));
  return paragraphs(
    `No name was changed, because making up names needs a language model. ${GET_A_MODEL} Or name them yourself, as in “rename topic 3 to Billing”. This is what each holds:`,
    evidence.join('\n'),
  );
}

/** Whoever asks how many wants the number, and not a page of the rows. */
function withoutPage(text: string): string {
  const [count, ...others] = text.split('\n\n');
  const notes = others.filter((paragraph) => !/^(?:\||For more, )/.test(paragraph));
  return paragraphs(count.replace(/ selected(?:; these are [\d,]+ to [\d,]+)?/, ''), ...notes);
}

function resultText(reply: ToolReply, task: Task | undefined): string {
  if (reply.isError || reply.name.includes('__')) return reply.text.split('\n').map(escapeMarkdown).join('  \n');
  if (task?.job === 'save')
    return `Saved ${countOf(Number(reply.result?.rows), 'row')} as ${codeSpan(String(task.args.out))}.`;
  if (reply.result?.labelled_by === 'nobody') return withoutPrompt(reply);
  if (task?.job === 'count' && reply.result?.page) return withoutPage(reply.text);
  const topicCount = Number(reply.result?.label_count ?? reply.result?.topic_count);
  return task?.tool === reply.name ? withFewerTopics(reply.text, task, topicCount) : reply.text;
}

/** Of a step on the way, the opening lines are enough. Everyone's sentiment would mislead above an answer about complaints. */
const onTheWay = ({ name, text }: ToolReply): string => (name === 'detect_sentiment' ? '' : text.split('\n\n')[0]);

/** The results of a turn that the user has not been shown, each under its reading. */
export function reportOn(turn: readonly Message[]): string {
  const unshown = turn.slice(
    Math.max(
      0,
      turn.findLastIndex(({ role, text }) => role === 'assistant' && text !== ''),
    ),
  );
  const exchanges = exchangesIn(unshown);
  const parts: string[] = [];
  let isOpen = false;
  for (const message of unshown) {
    if (message.role !== 'assistant') continue;
    const { task, isPreparing = false, isNaming } = message.agenda ?? {};
    const reply = exchanges.find(({ call }) => call.id === message.calls[0]?.id)?.reply;
    if (!reply) continue;
    if (task && !isOpen && !isNaming) parts.push(readAs(task));
    parts.push(isPreparing && !reply.isError ? onTheWay(reply) : inChatWords(resultText(reply, task)));
    isOpen = isPreparing;
  }
  return paragraphs(...parts);
}

export function askFor(name: string, task: Task, table: KnownTable, { tools, access }: Context): string {
  const { properties = {} } = tools.find((tool) => tool.name === task.tool)?.schema ?? {};
  const listOf = (names: readonly string[]): string =>
    names
      .slice(0, MOST_CHOICES)
      .map((each, place) => `${place + 1}. ${escapeMarkdown(each)}`)
      .join('\n');
  if (name === 'add') return 'What should the topic be about? Say it in full, as in “add a topic for parking”.';
  if (task.tool === 'label_topics' && name !== 'path')
    return 'Which topics? Say it in full, as in “rename topic 3 to Billing”, “merge topics 3 and 5” or “remove topic 4”. “Undo” takes back the last change.';
  if (name === 'path')
    return paragraphs(
      `Which file should I read? Give its path${'texts' in properties ? ', or a text in quotes' : ''}.`,
      listOf(tablesIn(access.base)),
    );
  if (name === 'column')
    return paragraphs(
      'Which column of text should I read? Give its name or its number, or say “both”.',
      listOf(choicesFor(name, table)),
    );
  const question = Object.hasOwn(QUESTIONS, name)
    ? QUESTIONS[name]
    : `What should I use for ${escapeMarkdown(name)}? ${escapeMarkdown(properties[name]?.description ?? '')}`.trim();
  return paragraphs(question, isColumnArgument(name) && listOf(choicesFor(name, table)));
}

export const choicesFor = (name: string, { columns, textCandidates }: KnownTable): string[] =>
  name === 'column'
    ? textCandidates
    : columns
        .filter((column) => !column.role && column.kind !== 'text' && !isIdentifier(column))
        .map((column) => column.name);

export const askWhich = (options: readonly Task[]): string =>
  options.length === 1
    ? `I am not sure what you mean. Should I ${describeTask(options[0])}? Say “yes”, or put it another way.`
    : paragraphs(
        'I am not sure which you mean. Give its number, or put it another way.',
        options.map((task, place) => `${place + 1}. ${describeTask(task)}`).join('\n'),
      );

export const askAbout = (doubts: readonly string[], task: Task, canGoOn: boolean): string =>
  `${doubts.slice(0, 3).join(' ')} ${canGoOn ? `Should I ${task.job === 'undo' ? '' : 'leave that aside, and '}${describeTask(task)}? Say “yes”, or put it another way.` : 'Could you put it another way?'}`;

export function talk(job: string, tools: readonly ToolFacts[], hasLanguageModel = false): string {
  if (job === 'chat') return 'All right. What would you like to know?';
  if (job === 'help')
    return paragraphs('Name a file, and ask for any of these in your own words.', listAbilities(tools));
  if (job === 'discuss')
    return `Explaining a result needs a language model, and I am only glossa's built-in planner. ${GET_A_MODEL} I can show you the rows behind it, as in “show me five from topic 3”.`;
  return paragraphs(
    `${job === 'none' ? 'I cannot do that' : 'I did not understand that'}, so I have done nothing.`,
    TRY_THESE,
    !hasLanguageModel && `I am glossa's built-in planner, and a language model understands more. ${GET_A_MODEL}`,
  );
}

export const NO_SUMMARY = `These are the topic's rows. Summarising them needs a language model. ${GET_A_MODEL}`;
export const NOTHING_UNDONE =
  'I have undone nothing, since the last answer changed no topic. To take back an earlier change, name it, as in “undo the merge”.';
