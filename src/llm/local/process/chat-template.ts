// A conversation in the form that a model was trained on.
import { Template } from '@huggingface/jinja';
import type { LocalMessage } from '../messages.ts';
import type { Model } from './binding.ts';

type Render = (messages: readonly LocalMessage[]) => string;

const turn = ({ role, content }: LocalMessage): string => `<|im_start|>${role}\n${content}<|im_end|>\n`;
const chatMl: Render = (messages) => `${messages.map(turn).join('')}<|im_start|>assistant\n`;

const NO_THINKING = '<think>\n\n</think>\n';

/** SmolLM3's own template with thinking off, less today's date, which would make a reply differ from day to day. */
const smolLm3: Render = (messages) => {
  const hasSystem = messages[0]?.role === 'system';
  const instructions = hasSystem ? messages[0].content : 'You are a helpful AI assistant.';
  const turns = messages
    .slice(hasSystem ? 1 : 0)
    .map(({ role, content }) => ({ role, content: role === 'assistant' ? NO_THINKING + content : content }));
  const header = `<|im_start|>system\n## Metadata\n\nReasoning Mode: /no_think\n\n## Custom Instructions\n\n${instructions}\n\n`;
  return header + chatMl(turns) + NO_THINKING;
};

/** For templates that allow only the user and the assistant, strictly in turn. */
function alternating(messages: readonly LocalMessage[]): LocalMessage[] {
  const turns: LocalMessage[] = [];
  for (const message of messages) {
    const role = message.role === 'assistant' ? 'assistant' : 'user';
    const last = turns.at(-1);
    if (last?.role === role) last.content += `\n\n${message.content}`;
    else turns.push({ role, content: message.content });
  }
  return turns;
}

export function chatTemplate({ architecture, fileInfo, tokens }: Model): Render {
  if (architecture === 'smollm3') return smolLm3;
  const source = fileInfo.metadata.tokenizer?.chat_template;
  if (!source) return chatMl;
  const template = new Template(source);
  const render: Render = (messages) =>
    template.render({
      messages,
      add_generation_prompt: true,
      enable_thinking: false,
      bos_token: tokens.bosString ?? '',
      eos_token: tokens.eosString ?? '',
    });
  return (messages) => {
    try {
      return render(messages);
    } catch {
      return render(alternating(messages));
    }
  };
}
