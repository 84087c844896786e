// One call through each way of reaching glossa, from a cold start, with no cached vectors.
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { measure } from './measure.ts';
import { BIN, type Comparison, freshHome, glossa, scratch, script } from './workbench.ts';

const HOUR_MS = 3_600_000;

export interface Server {
  time(tool: string, args: object): Promise<Comparison['ours']>;
  close(): Promise<void>;
}

export async function openMcp(env: Record<string, string>): Promise<Server> {
  const client = new Client({ name: 'bench', version: '1' });
  const inherited = process.env as Record<string, string>;
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [BIN, 'mcp'],
      cwd: scratch,
      env: { ...inherited, ...env },
    }),
  );
  async function finish(name: string, args: object): Promise<void> {
    const result = await client.callTool({ name, arguments: { ...args } }, { timeout: HOUR_MS });
    if (result.isError) throw new Error(`${name} failed: ${JSON.stringify(result.content)}`);
    const { status, job_id: id } = result.structuredContent as { status: string; job_id?: string };
    if (status === 'running') await finish('get_job', { id });
  }
  return {
    async time(tool, args) {
      const start = performance.now();
      await finish(tool, args);
      return { seconds: (performance.now() - start) / 1000 };
    },
    close: () => client.close(),
  };
}

export interface Request {
  tool: string;
  args: Record<string, string | string[] | true>;
  /** The same in words. */
  wording: string;
}

const flagsOf = ({ tool, args }: Request): string[] => [
  tool.replaceAll('_', '-'),
  ...Object.entries(args).flatMap(([name, value]) => {
    const flag = `--${name.replaceAll('_', '-')}`;
    return value === true ? flag : [value].flat().flatMap((each) => [flag, each]);
  }),
];

/** Each gives the seconds that the request took. */
export const INTERFACES: Record<string, (request: Request) => Promise<number>> = {
  command: async (request) => (await glossa(flagsOf(request), { env: freshHome() })).seconds,
  async chat({ tool, wording }) {
    const { seconds, stdout } = await glossa(['ask', '--json', wording], { env: freshHome(), cwd: scratch });
    if (!stdout.includes(`"${tool}"`)) throw new Error(`"${wording}" did not run ${tool}: ${stdout}`);
    return seconds;
  },
  async MCP({ tool, args }) {
    const start = performance.now();
    const server = await openMcp(freshHome());
    await server.time(tool, args);
    const seconds = (performance.now() - start) / 1000;
    await server.close();
    return seconds;
  },
  library: async ({ tool, args }) =>
    (await measure(script('library-call.js', tool, JSON.stringify(args)), { env: freshHome() })).seconds,
};
