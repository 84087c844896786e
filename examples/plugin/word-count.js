// A glossa plugin is any MCP server. This one counts the words of a text.
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

function createServer() {
  const server = new McpServer({ name: 'word-count', version: '1.0.0' });
  server.registerTool(
    'count_words',
    {
      description: 'Count the words in a text.',
      inputSchema: z.object({ text: z.string().describe('The text to count.') }),
      outputSchema: z.object({ words: z.number() }),
      annotations: { readOnlyHint: true },
      // The built-in planner learns from these. A language model reads the description.
      _meta: { 'glossa/examples': ['how many words are in "hello there"?', 'count the words of "a b c"'] },
    },
    ({ text }) => {
      const words = text.split(/\s+/).filter(Boolean).length;
      return {
        content: [{ type: 'text', text: `That text has ${words} words.` }],
        structuredContent: { words },
      };
    },
  );
  return server;
}

// Only the protocol may be written to stdout.
serveStdio(createServer);
