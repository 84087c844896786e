// The prompting strategies, for an assistant to carry out with its own model.
import type { GetPromptResult, McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { fenceData, renderPrompt, STRATEGIES } from '../llm/prompts.ts';

const userMessage = (text: string): GetPromptResult => ({
  messages: [{ role: 'user', content: { type: 'text', text } }],
});

export function registerPrompts(server: McpServer): void {
  const topicArguments = z.object({ path: z.string().describe('An output of find_topics.') });
  const wordArguments = z.object({ definition: z.string().describe('What the word means.') });
  for (const strategy of STRATEGIES) {
    const labelling = `label-topics-${strategy}`;
    server.registerPrompt(
      labelling,
      { description: `Name the topics of a file, ${strategy}.`, argsSchema: topicArguments },
      ({ path }) => {
        const prompt = renderPrompt(labelling, { data: "<data>\n(one topic's evidence)\n</data>" });
        return userMessage(renderPrompt('mcp-label-topics', { arguments: JSON.stringify({ path, strategy }), prompt }));
      },
    );
    const guessing = `guess-word-${strategy}`;
    server.registerPrompt(
      guessing,
      { description: `Guess a word from its definition, ${strategy}.`, argsSchema: wordArguments },
      ({ definition }) => userMessage(renderPrompt(guessing, { data: fenceData([definition]) })),
    );
  }
}
