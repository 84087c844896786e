// The planner's next message. All that it has to remember is in the messages, so it can take up any conversation.
import type { Access } from '../../io/access.ts';
import { escapeMarkdown } from '../../io/markdown.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { paragraphs } from '../../tools/shared/format.ts';
import {
  type Agenda,
  type AssistantMessage,
  type Exchange,
  exchangesIn,
  lastQuestionAt,
  type Message,
  newCallId,
  type Task,
} from '../messages.ts';
import type { Reading } from '../request/build.ts';
import { nextCall } from '../request/calls.ts';
import { NO_COLUMN } from '../request/check.ts';
import { TAKES_BACK } from '../request/cues.ts';
import { withScale, withTopicLabels } from '../request/describe.ts';
import { peekTable, UNKNOWN_TABLE } from '../request/known-table.ts';
import { learnFrom } from '../request/learning/learn.ts';
import { withOwnLabels } from '../request/own-labels.ts';
import { ofKind, says } from '../request/pieces.ts';
import { type Context, isTooLong, type Request, readRequest } from '../request/request.ts';
import { stateOf, textsIn } from '../request/state.ts';
import { firstStep } from '../request/steps.ts';
import { onWholeSubject } from '../request/subjects/whole.ts';
import { CHANCE, type Understanding } from '../request/understand.ts';
import type { ToolFacts } from '../toolbox.ts';
import { afterTask, answered, changedChoice, isAssent, isRefusal, withoutNeither } from './answers.ts';
import { askAbout, askFor, askWhich, NO_SUMMARY, NOTHING_UNDONE, readAs, reportOn, talk } from './replies.ts';
import { withTop } from './topic-lists.ts';
import { understandAfter } from './unanswered.ts';

export interface PlannerOptions {
  access: Access;
  progress: ReportProgress;
  /** Have a language model name the topics that are found, once they have been shown. */
  namesTopics?: boolean;
  hasLanguageModel?: boolean;
  today?: Date;
  /** Gives a second opinion on a request that the planner cannot wholly account for. */
  consult?(understanding: Understanding): Promise<Understanding>;
}

export interface Plan {
  message: AssistantMessage;
  /** What a language model could do better: read the request, or answer in words after `report`. */
  needs?: 'reading' | 'words';
  report?: string;
}

/** What one message of the planner's is made from. */
interface Planning {
  context: Context;
  options: PlannerOptions;
  /** The results of this turn so far. */
  report: string;
}

const say = ({ report }: Planning, text: string, agenda?: Agenda, needs?: Plan['needs']): Plan => ({
  message: { role: 'assistant', text: paragraphs(report, text), calls: [], agenda },
  needs,
  report,
});

const call = (name: string, args: Task['args'], agenda: Agenda, text = ''): Plan => ({
  message: { role: 'assistant', text, calls: [{ id: newCallId(), name, arguments: args }], agenda },
});

async function carryOut(task: Task, rest: string | undefined, planning: Planning): Promise<Plan> {
  const { context } = planning;
  const sheet = textsIn(task.args.sheet ?? context.state.settings.get(task.file ?? '')?.sheet)[0];
  const own = task.file ? await peekTable(task.file, context.access, { sheet, encoding: undefined }) : UNKNOWN_TABLE;
  const next = nextCall(task, context.state, own, context.tools);
  const isOfFile = next.isPreparing && next.arguments.path === task.file;
  if (isOfFile && !next.arguments.column && own.text.length === 0 && own.textCandidates.length > 1)
    return say(planning, paragraphs(readAs(task), askFor('column', task, own, context)), {
      task,
      wants: 'column',
      rest,
    });
  const before = context.state.exchanges.at(-1)?.call;
  if (
    next.isPreparing &&
    JSON.stringify([before?.name, before?.arguments]) === JSON.stringify([next.name, next.arguments])
  )
    return say(planning, `I could not make the column that this needs from what ${escapeMarkdown(next.name)} gave.`);
  return call(next.name, next.arguments, { task, isPreparing: next.isPreparing || undefined, rest });
}

function settled(task: Task, { pieces, table }: Request, { context: { state } }: Planning): Task {
  const whole = withTop(withOwnLabels(onWholeSubject(task, state), pieces, state), pieces);
  return withScale(withTopicLabels(whole, table), table);
}

function actOn(
  { task: read, doubts, wants }: Reading,
  request: Request,
  rest: string | undefined,
  planning: Planning,
): Promise<Plan> | Plan {
  const task = settled(read, request, planning);
  // "Per hotel" found no column, so the columns are offered.
  const isOnlyOfGroup = wants === 'group_by' && doubts.length === 1 && doubts[0].startsWith(NO_COLUMN);
  if (doubts.length > 0 && !isOnlyOfGroup)
    return say(
      planning,
      askAbout(doubts, task, !wants),
      { task, options: wants ? undefined : [task], rest, trust: 0 },
      'reading',
    );
  if (!wants) return carryOut(task, rest, planning);
  const question = paragraphs(doubts[0] ?? readAs(task), askFor(wants, task, request.table, planning.context));
  return say(planning, question, { task, wants, rest }, wants === 'path' || wants === 'column' ? undefined : 'reading');
}

function decide(
  { request, candidates, footing, isSure }: Understanding,
  rest: string | undefined,
  planning: Planning,
): Promise<Plan> | Plan {
  const [best] = candidates;
  const { file } = request;
  const replyTo = (job: string): string =>
    says(request.pieces, TAKES_BACK)
      ? NOTHING_UNDONE
      : talk(job, planning.context.tools, planning.options.hasLanguageModel);
  if (isSure && best.reading) return actOn(best.reading, request, rest, planning);
  // "Just July", after a refusal, belongs to the request that was refused and not to the answer before it.
  const isRefused = best.job === 'none' && ofKind(request.pieces, 'filter').length > 0;
  const afterTalk = { file, trust: isRefused ? 0 : undefined };
  if (isSure) return say(planning, replyTo(best.job), afterTalk, best.job === 'discuss' ? 'words' : undefined);
  // These lead to a question in any case, and one that says more.
  if (best.reading?.doubts.length || (best.reading?.wants && best.chance >= CHANCE.sure / 2))
    return actOn(best.reading, request, rest, planning);
  const near = candidates.slice(0, 2).filter(({ chance }) => chance >= CHANCE.worthAsking);
  const options = near.flatMap(({ reading }) =>
    reading?.doubts.length === 0 ? settled(reading.task, request, planning) : [],
  );
  const isTalk = !best.reading && best.chance >= CHANCE.worthAsking;
  const isFarAhead = !best.reading && best.chance > 2 * (candidates[1]?.chance ?? 0);
  if (options.length === 0 || isFarAhead)
    return say(planning, replyTo(isTalk ? best.job : 'lost'), best.reading ? { file, trust: 0 } : afterTalk, 'reading');
  // To follow up on one suggestion is to take it, but a choice of two is still open.
  const trust = best.reading && options.length === 1 ? Math.min(1, (footing * best.chance) / CHANCE.sure) : 0;
  return say(planning, askWhich(options), { options, file, rest, trust }, 'reading');
}

async function takeUp(message: string, before: Agenda | undefined, planning: Planning): Promise<Plan> {
  const waiting = before?.task || before?.options ? before : undefined;
  const changed = waiting && changedChoice(message, waiting);
  if (changed) return takeUp(...changed, planning);
  const typed = waiting ? withoutNeither(message) : message;
  if (isTooLong(typed))
    return say(
      planning,
      'That is too long to be a request. Put a text to work on in quotes, or save it as a file and name that.',
    );
  const whole = await readRequest(typed, planning.context);
  if (waiting && isRefusal(typed)) return say(planning, talk('chat', []));
  if (waiting?.options && waiting.options.length > 1 && isAssent(typed))
    return say(planning, askWhich(waiting.options), waiting);
  const answer = waiting && (await answered(waiting, whole, planning.context));
  if (answer) return actOn(answer, whole, waiting.rest, planning);

  const unfinished = waiting?.task ?? waiting?.options?.[0];
  const context = unfinished ? afterTask(unfinished, planning.context) : planning.context;
  const [step, rest] = await firstStep(whole, context);
  const request = rest ? await readRequest(step, context, whole.file) : whole;
  const understanding = await understandAfter(before ?? {}, request, planning.context);
  const own = await decide(understanding, rest, planning);
  const { consult } = planning.options;
  if (own.needs !== 'reading' || !consult) return own;
  return decide(await consult(understanding), rest, planning);
}

/** A word or two can mend a column's name, but not a filter or a value of the wrong type. */
function afterError({ call: failed, reply }: Exchange, { task, rest }: Agenda, planning: Planning): Plan {
  const { code, argument } = reply.failure ?? {};
  const properties = planning.context.tools.find(({ name }) => name === failed.name)?.schema.properties ?? {};
  const isAnswerable = argument && argument in properties && argument !== 'where' && code !== 'invalid_argument';
  return say(planning, '', isAnswerable ? { task, wants: argument, rest } : { task });
}

function goOn(last: Exchange, agenda: Agenda, planning: Planning): Promise<Plan> | Plan {
  const { task, isPreparing, isNaming, rest } = agenda;
  if (last.reply.isError) return afterError(last, agenda, planning);
  if (task && isPreparing) return carryOut(task, rest, planning);
  const { tables } = planning.context.state;
  const source = tables.find(({ path }) => path === last.call.arguments.path);
  const areNewTopics =
    last.call.name === 'find_topics' &&
    !task?.args.like &&
    (!source?.madeBy.includes('find_topics') || !tables.at(-1)?.hasEdits || last.reply.result?.split);
  if (planning.options.namesTopics && areNewTopics && !isNaming && !task?.args.out && !task?.args.map)
    return call('label_topics', { path: last.reply.result?.output }, { task, isNaming: true, rest }, planning.report);
  if (rest) return takeUp(rest, undefined, planning);
  // A language model's summary takes the place of the rows.
  return task?.job === 'discuss'
    ? { ...say(planning, NO_SUMMARY, undefined, 'words'), report: readAs(task) }
    : say(planning, '');
}

export async function plan(
  messages: readonly Message[],
  tools: readonly ToolFacts[],
  options: PlannerOptions,
): Promise<Plan> {
  const asked = lastQuestionAt(messages);
  const turn = messages.slice(asked + 1);
  const context = {
    tools,
    state: stateOf(messages),
    learnt: await learnFrom(tools, options.progress),
    access: options.access,
    today: options.today ?? new Date(),
  };
  const planning = { context, options, report: reportOn(turn) };
  const agendaOf = (message: Message | undefined): Agenda | undefined =>
    message?.role === 'assistant' ? message.agenda : undefined;
  const last = exchangesIn(turn).at(-1);
  if (last) return goOn(last, agendaOf(turn.findLast(({ role }) => role === 'assistant')) ?? {}, planning);
  return takeUp(messages[asked].text, agendaOf(messages[asked - 1]), planning);
}
