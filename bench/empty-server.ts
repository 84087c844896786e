// The least that an MCP server can be, to time glossa's start against.
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

serveStdio(() => new McpServer({ name: 'empty', version: '1' }, { capabilities: { tools: {} } }));
