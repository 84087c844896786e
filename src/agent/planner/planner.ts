// The built-in model. It matches each step of a request to a tool's examples, and answers with the tools' own words.
import type { Access } from '../../io/access.ts';
import { escapeMarkdown } from '../../io/markdown.ts';
import { throttleProgress } from '../../io/progress.ts';
import { type AssistantMessage, exchangesIn, lastQuestionAt } from '../messages.ts';
import { newCallId, type Responder } from '../responder.ts';
import type { AgentTool } from '../toolbox.ts';
import { answerPlan, planAfterError } from './answers.ts';
import { isOnlySaving, type Plan, type Planning, planStep } from './plan-step.ts';
import { replyFor } from './replies.ts';
import { parseRequest, type Request, splitSteps } from './request.ts';
import { triggeredBy } from './route.ts';
import { loadSpeller, type MendSpelling } from './spelling.ts';

/** What is left of the request being worked on. It outlasts a turn that ends in a question. */
interface Agenda {
  request: Request;
  steps: string[];
  /** The step in hand, and what it still lacks. */
  open?: { step: string; plan: Plan };
  /** The conversation's length when it was last worked on. Any other means that the chat was cleared or resumed. */
  length: number;
}

/** "Find the topics and check for duplicates" is two steps, because each half calls for a tool of its own. */
function splitOnAnd(text: string, tools: readonly AgentTool[]): string[] {
  for (const { 0: joint, index } of text.matchAll(
    /,? and (?=(?:find|check|count|show|list|look|flag|search|tell|give|see|detect|label|name|classify|break|split|sort|any|how|what|which)\b)/gi,
  )) {
    const [left, right] = [text.slice(0, index), text.slice(index + joint.length)];
    const [before, after] = [triggeredBy(left, tools), triggeredBy(right, tools)];
    const isNewTool = after.some((tool) => !before.includes(tool)) || /^(?:show|list)\b.*\btopic \d/i.test(right);
    if (before.length > 0 && isNewTool && !left.includes(': ')) return [left, ...splitOnAnd(right, tools)];
  }
  return [text];
}

function stepsOf(request: Request, { tools }: Pick<Planning, 'tools'>): string[] {
  const steps: string[] = [];
  for (const step of splitSteps(request.text).flatMap((each) => splitOnAnd(each, tools))) {
    // "…, then save it as x.xlsx" is the earlier step's `out`.
    steps.push(steps.length > 0 && isOnlySaving(step) ? `${steps.pop()} and ${step}` : step);
  }
  return steps;
}

/** The tool that a reply to "this, or that?" picks. */
function chosenTool({ plan }: NonNullable<Agenda['open']>, reply: string): string | undefined {
  if (plan.kind !== 'undecided' || reply.split(' ').length > 4) return undefined;
  const place = [/\b(?:first|former|1|yes)\b/i, /\b(?:second|latter|2)\b/i].findIndex((pattern) => pattern.test(reply));
  return (
    plan.tools[place] ??
    plan.tools.find(({ name }) => name.split('_').some((word) => reply.toLowerCase().includes(word)))
  )?.name;
}

export function plannerResponder(access: () => Access): Responder {
  let mendSpelling: MendSpelling | undefined;
  let agenda: Agenda | undefined;

  return async (messages, tools, turn) => {
    turn.emit({ type: 'step' });
    mendSpelling ??= await loadSpeller(
      tools,
      throttleProgress((progress) => turn.emit({ type: 'progress', progress })),
    );
    const asked = lastQuestionAt(messages);
    const done = exchangesIn(messages.slice(asked));
    const say = (closing?: string): AssistantMessage => {
      const results = done.map(({ call, reply }) =>
        reply.isError || call.name.includes('__')
          ? reply.text.split('\n').map(escapeMarkdown).join('  \n')
          : reply.text,
      );
      const text = [...results, closing].filter(Boolean).join('\n\n');
      turn.emit({ type: 'text', delta: text });
      return { role: 'assistant', text, calls: [] };
    };

    let plan: Plan | undefined;
    if (!agenda || done.length === 0) {
      const request = parseRequest(messages[asked].text, access().base);
      const waiting = agenda?.length === asked - 1 ? agenda : undefined;
      const choice = waiting?.open && chosenTool(waiting.open, request.text);
      plan = waiting?.open && answerPlan(waiting.open.plan, request, tools);
      if (waiting?.open && choice) waiting.steps.unshift(`${choice} ${waiting.open.step}`);
      agenda = waiting && (plan || choice) ? waiting : { request, steps: stepsOf(request, { tools }), length: 0 };
    }
    agenda.length = messages.length;
    agenda.open = undefined;

    const last = done.at(-1);
    if (last?.reply.isError) {
      const retry = planAfterError(last, tools);
      agenda.open = retry && { step: '', plan: retry };
      return say();
    }
    const step = plan ? '' : agenda.steps.shift();
    if (step === undefined) return say(done.length === 0 ? replyFor({ kind: 'declined' }, tools) : undefined);
    const exchanges = exchangesIn(messages).filter(({ reply }) => !reply.isError);
    plan ??= await planStep(step, { request: agenda.request, tools, exchanges, access: access(), mendSpelling, turn });
    if (plan.kind === 'call')
      return { role: 'assistant', text: '', calls: [{ id: newCallId(), name: plan.tool.name, arguments: plan.args }] };
    agenda.open = { step, plan };
    return say(replyFor(plan, tools));
  };
}
