import { serverAccess } from '../../mcp/allowed-folders.ts';
import { serveOverStdio } from '../../mcp/stdio.ts';
import { Jobs } from '../../runtime/jobs.ts';
import { Runner } from '../../runtime/runner.ts';
import { settingsFrom, type UserFlags } from '../settings.ts';

export interface McpFlags extends UserFlags {
  allow?: string[];
  jobAfter: number;
}

export async function runMcp(flags: McpFlags): Promise<void> {
  const settings = settingsFrom(flags, serverAccess(flags.allow ?? []));
  const runner = new Runner();
  const options = { jobs: new Jobs(runner), settings: () => settings, patienceMs: 1000 * flags.jobAfter };
  await serveOverStdio(options).finally(() => runner.close());
}
