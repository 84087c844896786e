// Fits a conversation and its tools into a model's context.
import { type AgentMiddleware, createMiddleware } from 'langchain';
import { hasCode } from '../../io/errors.ts';
import { estimateTokens } from '../../llm/model-choice.ts';
import type { Turn } from '../events.ts';
import { fromLangChain, toLangChain } from '../langchain-messages.ts';
import { factsOf } from '../langchain-tools.ts';
import { lastQuestionAt, type Message } from '../messages.ts';
import { withStructuredContent } from '../models/plugin-context.ts';
import { toWire } from '../models/wire.ts';
import { unwrapped } from './errors.ts';
import { chooseTools, sizeOfTools } from './offered-tools.ts';

const SHARE_FOR_TOOLS = 0.4;
const SHARE_FOR_REPLY = 0.15;
const SMALLEST_CONTEXT = 1024;

const sizeOfMessages = (messages: readonly Message[]): number => estimateTokens(JSON.stringify(toWire(messages)));

/** Keeps both ends: a result's totals are at its start, and the path of its table at its end. */
function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, Math.ceil(0.7 * length))}\n[…cut to fit…]\n${text.slice(-Math.floor(0.3 * length))}`.replace(
    /\p{Surrogate}/gu,
    '',
  );
}

/** Shortens earlier turns' results, then drops whole turns from the start, and only then shortens this turn's results. */
function fitHistory(messages: readonly Message[], budget: number): Message[] {
  const current = lastQuestionAt(messages);
  const starts = [...messages.keys()].filter((index) => messages[index].role === 'user');
  const attempts = [
    [0, Infinity, Infinity],
    ...starts.map((start) => [start, 600, Infinity]),
    ...[4000, 2000, 1000, 500].map((length) => [current, 0, length]),
  ];
  let kept: Message[] = [];
  for (const [start, earlierLength, currentLength] of attempts) {
    kept = messages.slice(start).map((message, index) => {
      const length = start + index < current ? earlierLength : currentLength;
      return message.role === 'tool' ? { ...message, text: shorten(message.text, length) } : message;
    });
    if (sizeOfMessages(kept) <= budget) break;
  }
  return kept;
}

/** `context.tokens` is lowered when the model says that a request was too long, and stays so for the rest of the chat. */
export const trimming = (context: { tokens: number }, turn: Turn): AgentMiddleware =>
  createMiddleware({
    name: 'trimming',
    async wrapModelCall(request, handler) {
      const history = fromLangChain(request.messages).map(withStructuredContent);
      for (;;) {
        const tools = await chooseTools(factsOf(request.tools), history, SHARE_FOR_TOOLS * context.tokens, turn);
        const fixed = sizeOfTools(tools) + estimateTokens(request.systemMessage.text);
        const messages = fitHistory(history, (1 - SHARE_FOR_REPLY) * context.tokens - fixed);
        const offered = tools.flatMap(({ name }) => request.tools.filter((tool) => tool.name === name));
        try {
          return await handler({ ...request, messages: messages.map(toLangChain), tools: offered });
        } catch (error) {
          const smaller = Math.floor(0.6 * Math.min(context.tokens, fixed + sizeOfMessages(messages)));
          if (!hasCode(unwrapped(error), 'context_overflow') || smaller < SMALLEST_CONTEXT) throw error;
          context.tokens = smaller;
        }
      }
    },
  });
