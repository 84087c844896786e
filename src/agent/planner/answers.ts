// A short message after a question, the planner's own or a tool's, is the answer to it.
import type { Exchange } from '../messages.ts';
import type { AgentTool } from '../toolbox.ts';
import { toValue } from './arguments.ts';
import { ColumnNames } from './columns.ts';
import { type Plan, toPlan } from './plan-step.ts';
import { type Request, unmark, Wording } from './request.ts';
import { triggeredBy } from './route.ts';

const LEAD_IN =
  /^(?:(?:it's|it is|its|use|try|take|the|in|oh|sorry|i meant?|just|both|please|column|sheet|call it|name it|about|for),? )+| (?:column|columns|sheet|one|please)\b/gi;
const LONGEST_ANSWER = 8;

export function planAfterError({ call, reply }: Exchange, tools: readonly AgentTool[]): Plan | undefined {
  const tool = tools.find(({ name }) => name === call.name);
  const { code, argument = '' } = reply.failure ?? {};
  // A word or two cannot mend a filter, or a value of the wrong type.
  const isAnswerable = code !== 'invalid_argument' && argument !== 'where';
  return tool && isAnswerable && argument in tool.schema.properties
    ? { kind: 'missing', tool, args: call.arguments, name: argument }
    : undefined;
}

/** The open plan with the answer put in, or undefined if the message is a new request. */
export function answerPlan(open: Plan, request: Request, tools: readonly AgentTool[]): Plan | undefined {
  if (open.kind !== 'missing') return undefined;
  const { tool, args } = open;
  // Asked for a file, the user may give the text itself.
  const name =
    open.name === 'path' && request.quotes.length > 0
      ? (tool.hints.quoted?.find((slot) => !(slot in args)) ?? 'path')
      : open.name;
  const answer = request.text.replace(LEAD_IN, '').trim();
  const isFreeText = tool.hints.quoted?.includes(name) || name === 'labels';
  if (triggeredBy(request.text, tools).some((other) => other !== tool) && answer.split(' ').length > 2)
    return undefined;
  if (!isFreeText && answer.split(' ').length > LONGEST_ANSWER) return undefined;

  const isFile = name === 'path' || name === 'out' || name === tool.hints.secondFile;
  if (isFile !== request.paths.length > 0)
    return request.paths.length > 0 && !args.path ? toPlan(tool, { ...args, path: request.paths[0].path }) : undefined;
  if (isFile) return toPlan(tool, { ...args, [name]: request.paths[0].path });
  if (name === 'date_order') {
    const order =
      /\b(?:day|dmy|dd|europ\w*|uk|british)\b/i.test(answer.split(/ /)[0]) ||
      !/\b(?:month|mdy|mm|us|american)\b/i.test(answer)
        ? 'dmy'
        : 'mdy';
    return /\b(?:day|dmy|dd|europ\w*|uk|british|month|mdy|mm|us|american)\b/i.test(answer)
      ? toPlan(tool, { ...args, date_order: order })
      : undefined;
  }
  const schema = tool.schema.properties[name];
  if (tool.hints.quoted?.includes(name)) {
    const texts = request.quotes.length > 0 ? request.quotes : [unmark(request.text, request)];
    const slots = tool.hints.quoted.slice(tool.hints.quoted.indexOf(name));
    return toPlan(tool, {
      ...args,
      ...(schema.type === 'array'
        ? { [name]: texts }
        : Object.fromEntries(texts.map((text, index) => [slots[index], text]))),
    });
  }
  return toPlan(tool, {
    ...args,
    [name]: toValue(answer, schema, { request, wording: new Wording(answer), names: new ColumnNames([]) }),
  });
}
