// What the planner says when it makes no call.
import { escapeMarkdown } from '../../io/markdown.ts';
import type { AgentTool } from '../toolbox.ts';
import type { Plan } from './plan-step.ts';

const firstSentence = (text: string): string => text.split(/(?<=[.:])\s/)[0].replace(/[.:]$/, '');
const inLowerCase = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

export function listAbilities(tools: readonly AgentTool[]): string {
  return tools
    .map(
      ({ name, description, examples: [example] }) =>
        `- **${escapeMarkdown(name)}**: ${escapeMarkdown(example ? `“${example}”` : firstSentence(description))}`,
    )
    .join('\n');
}

export function replyFor(plan: Exclude<Plan, { kind: 'call' }>, tools: readonly AgentTool[]): string {
  if (plan.kind === 'undecided') {
    const [first, second] = plan.tools.map(
      ({ name, description }) => `${inLowerCase(escapeMarkdown(firstSentence(description)))} (${escapeMarkdown(name)})`,
    );
    return `I am not sure which you mean. Should I ${first}, or ${second}?`;
  }
  if (plan.kind === 'missing') {
    if (plan.name === 'path')
      return `Which file should I read? Give its path, such as tickets.csv${plan.tool.hints.quoted?.includes('texts') ? ', or a text in quotes' : ''}.`;
    const { description = '' } = plan.tool.schema.properties[plan.name];
    return `What should I use for ${escapeMarkdown(plan.name)}? ${escapeMarkdown(description)}`.trim();
  }
  return [
    "I cannot help with that. I am glossa's built-in planner, not a language model: I match a request to one of these tools.",
    listAbilities(tools),
    'For free conversation, connect a model with `--model openai:NAME` or `--model ollama:NAME`.',
  ].join('\n\n');
}
