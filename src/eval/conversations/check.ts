// Holds a turn against what was expected of it.
import { describeCall } from '../../agent/export.ts';
import { type Exchange, exchangesIn, lastQuestionAt, type Message, type ToolCall } from '../../agent/messages.ts';
import type { ToolFacts } from '../../agent/toolbox.ts';
import { unfoundedNumbers } from '../../text/unfounded-numbers.ts';
import type { ExpectedCall, ExpectedTurn } from './format.ts';

const plain = (value: unknown): string =>
  String(value)
    .toLowerCase()
    .replace(/\s*([=<>~])\s*/g, '$1')
    .replace(/^\.\/|[.?!]$| asc$/g, '')
    .trim();

function matches(expected: unknown, actual: unknown, outputs: readonly unknown[]): boolean {
  const isAbsent =
    actual === undefined || actual === null || actual === '' || (Array.isArray(actual) && actual.length === 0);
  if (typeof expected === 'object' && expected && 'any_of' in expected)
    return [expected.any_of].flat().some((each) => matches(each, actual, outputs));
  if (expected === null || isAbsent) return expected === null && isAbsent;
  if (typeof expected === 'object' && 'has' in expected) return plain(actual).includes(plain(expected.has));
  if (expected === '$any') return true;
  if (expected === '$output') return outputs.includes(actual);
  if (!Array.isArray(expected) && !Array.isArray(actual)) return plain(expected) === plain(actual);
  const [wanted, given] = [[expected].flat(), [actual].flat()];
  return wanted.length === given.length && wanted.every((each) => given.some((other) => matches(each, other, outputs)));
}

/** An argument that was not expected is a fault, unless it is the default, or spells out the text column. */
export function isRightCall(
  expected: ExpectedCall,
  call: ToolCall,
  tools: readonly ToolFacts[],
  outputs: readonly unknown[],
): boolean {
  const properties = tools.find(({ name }) => name === call.name)?.schema.properties ?? {};
  const isRight = (name: string): boolean => {
    const [value, preset = null] = [call.arguments[name], properties[name]?.default];
    if (name in expected.arguments)
      return (
        matches(expected.arguments[name], value, outputs) || matches(expected.arguments[name], value ?? preset, outputs)
      );
    return name === 'column' || matches({ any_of: [null, preset] }, value, outputs);
  };
  return call.name === expected.tool && Object.keys({ ...expected.arguments, ...call.arguments }).every(isRight);
}

export interface Faults {
  calls?: string;
  answer?: string;
}

/** `messages` is the conversation up to the end of the turn. */
export function checkTurn(expected: ExpectedTurn, messages: readonly Message[], tools: readonly ToolFacts[]): Faults {
  const outputs = exchangesIn(messages)
    .flatMap(({ call, reply }) => [reply.result?.output, call.arguments.out])
    .filter(Boolean);
  // Looking at a file first is never wrong.
  const isWanted = ({ call }: Exchange): boolean =>
    call.name !== 'inspect_file' || Boolean(expected.calls?.some(({ tool }) => tool === call.name));
  const made = exchangesIn(messages.slice(lastQuestionAt(messages))).filter(isWanted);
  const areRight =
    expected.calls?.length === made.length &&
    expected.calls.every((call, index) => isRightCall(call, made[index].call, tools, outputs));
  const faults: Faults = {};
  if (expected.calls && !areRight)
    faults.calls = `made ${made.map(({ call }) => describeCall(call.name, call.arguments)).join(', ') || 'no call'}`;

  const answer = messages[messages.length - 1].text.replaceAll('\\', '');
  const said = messages.flatMap((message) =>
    message.role === 'assistant' ? [] : [message.text, message.role === 'tool' ? message.result : ''],
  );
  const unfounded = unfoundedNumbers(
    answer,
    JSON.stringify([said, tools.map(({ examples, schema }) => [examples[0], made.length === 0 && schema])]).replace(
      /\\[nt]/g,
      ' ',
    ),
  );
  const missing = expected.facts.filter(
    (fact) =>
      !answer
        .replace(/(?<=\d),(?=\d{3})/g, '')
        .toLowerCase()
        .includes(fact.replace(/(?<=\d),(?=\d{3})/g, '').toLowerCase()),
  );
  const failed = made.at(-1)?.reply;
  if (failed?.isError) faults.answer = `${failed.name} failed: ${failed.text}`;
  else if (missing.length > 0) faults.answer = `the answer lacks ${missing.join(', ')}`;
  else if (unfounded.length > 0) faults.answer = `no tool gave ${unfounded.join(', ')}`;
  return faults;
}
