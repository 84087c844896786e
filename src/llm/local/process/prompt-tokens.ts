// Only the template may hold special tokens. So it is filled with marks, and the messages are tokenised apart from it.
import type { LocalMessage } from '../messages.ts';
import type { Model, Token } from './binding.ts';
import { chatTemplate } from './chat-template.ts';

const markFor = (index: number): string => `\ue000${index}\ue000`;
const MARK = /\ue000(\d+)\ue000/;

/** llama.cpp matches added tokens such as <think> even in plain text, so those are spelt out. */
export function plainTokens(model: Model, text: string): Token[] {
  const tokenize = (part: string): Token[] => model.tokenize(part, false, 'trimLeadingSpace');
  return tokenize(text).flatMap((token) => {
    const { userDefined, control } = model.getTokenAttributes(token);
    const spelling = userDefined || control ? model.detokenize([token], true) : '';
    return spelling.trim() ? [...spelling].flatMap(tokenize) : [token];
  });
}

/** With the token that some models want at the start of every text. */
export const opened = ({ tokens: { bos, shouldPrependBosToken } }: Model, tokens: Token[]): Token[] =>
  shouldPrependBosToken && bos !== null && tokens[0] !== bos ? [bos, ...tokens] : tokens;

export function promptTokenizer(model: Model): (messages: readonly LocalMessage[]) => Token[] {
  const render = chatTemplate(model);
  return (messages) => {
    const tokens = render(messages.map(({ role }, index) => ({ role, content: markFor(index) })))
      .split(MARK)
      .flatMap((part, place) =>
        place % 2 === 1
          ? plainTokens(model, messages[Number(part)].content)
          : model.tokenize(part, true, place > 0 ? 'trimLeadingSpace' : undefined),
      );
    return opened(model, tokens);
  };
}
