import { readFileSync } from 'node:fs';
import { type CallToolResult, McpServer, type ServerContext } from '@modelcontextprotocol/server';
import { describeError, failureOf } from '../io/errors.ts';
import { packageFile, packageVersion } from '../io/folders.ts';
import { withoutControls } from '../io/markdown.ts';
import { describeProgress, type ReportProgress } from '../io/progress.ts';
import type { Job, Jobs } from '../runtime/jobs.ts';
import { readManifest } from '../tools/manifest.ts';
import { parseArguments, toJsonSchema } from '../tools/shared/arguments.ts';
import type { Settings } from '../tools/shared/tool.ts';
import { REPORT_VIEW, registerReportView } from './app/resource.ts';
import { advertise, EXAMPLES_KEY, FAILURE_KEY, getJob, NEEDS_KEY, withJobFields } from './descriptors.ts';
import type { LinkedFiles } from './linked-files.ts';
import { registerPrompts } from './prompts.ts';
import { askForRoots } from './roots.ts';

export interface ServerOptions {
  jobs: Jobs;
  /** Asked at each call: in a chat, the approved paths and the model change. */
  settings(): Settings;
  /** How long a call may run before it answers with a job id. Left out, calls wait. */
  patienceMs?: number;
  /** Left out, results name their files and link to none. */
  files?: LinkedFiles;
  /** Hears the client's open folders before each call. Left out, they are not asked for. */
  onRoots?(folders: string[]): void;
}

/** The protocol wants a number that only grows, so each stage counts for 100. */
function progressSender({ mcpReq }: ServerContext): ReportProgress {
  const progressToken = mcpReq._meta?.progressToken;
  let stage = '';
  let stageStart = -100;
  let sent = -1;
  return (report) => {
    if (report.stage !== stage) [stage, stageStart] = [report.stage, stageStart + 100];
    const progress = stageStart + Math.floor(99 * report.fraction);
    if (progressToken === undefined || progress <= sent || mcpReq.signal.aborted) return;
    sent = progress;
    const params = { progressToken, progress, message: describeProgress(report) };
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => {});
  };
}

const answer = (text: string, structuredContent: Record<string, unknown>, files?: LinkedFiles): CallToolResult => ({
  content: [{ type: 'text', text }, ...(files?.linksIn(structuredContent) ?? [])],
  structuredContent,
});

async function awaitJob(
  job: Job,
  { patienceMs, files }: ServerOptions,
  context: ServerContext,
): Promise<CallToolResult> {
  const result = await job.wait(patienceMs, progressSender(context));
  if (result) return answer(result.text, result.structured, files);
  const progress = describeProgress(job.progress);
  return answer(`${job.tool} is still running (${progress}). Call get_job with id "${job.id}" to wait for it.`, {
    status: 'running',
    job_id: job.id,
    progress,
  });
}

async function reportingErrors<Result>(work: () => Promise<Result>): Promise<Result | CallToolResult> {
  try {
    return await work();
  } catch (error) {
    const text = withoutControls(describeError(error));
    const failure = failureOf(error);
    return { isError: true, content: [{ type: 'text', text }], _meta: { [FAILURE_KEY]: failure } };
  }
}

export function createServer(options: ServerOptions): McpServer {
  const { jobs, settings, patienceMs, files } = options;
  const instructions = readFileSync(packageFile('prompts', 'mcp-instructions.md'), 'utf8');
  const server = new McpServer({ name: 'glossa', version: packageVersion }, { instructions });

  registerPrompts(server);
  registerReportView(server);
  files?.serveOn(server, () => settings().access);
  const { overwrite, encoder } = settings();
  for (const tool of readManifest()) {
    const descriptor = {
      description: tool.description,
      inputSchema: advertise(tool.input),
      outputSchema: advertise(withJobFields(tool.output.properties)),
      annotations: {
        readOnlyHint: tool.readOnly,
        destructiveHint: !tool.readOnly && overwrite,
        idempotentHint: true,
        openWorldHint:
          tool.reachesOut || ('encoder' in tool.input.properties && Boolean(encoder?.startsWith('openai:'))),
      },
      _meta: {
        [EXAMPLES_KEY]: tool.examples,
        [NEEDS_KEY]: tool.needs,
        ...(tool.name === 'write_report' && { ui: { resourceUri: REPORT_VIEW } }),
      },
    };
    server.registerTool(tool.name, descriptor, (args, context) =>
      reportingErrors(async () => {
        const roots = options.onRoots ? await askForRoots(server, context) : [];
        if (!Array.isArray(roots)) return roots;
        options.onRoots?.(roots);
        context.mcpReq.signal.throwIfAborted();
        const job = jobs.start({ tool: tool.name, arguments: args, settings: settings() });
        const cancel = (): void => job.cancel();
        context.mcpReq.signal.addEventListener('abort', cancel);
        return awaitJob(job, options, context).finally(() =>
          context.mcpReq.signal.removeEventListener('abort', cancel),
        );
      }),
    );
  }

  if (patienceMs === undefined) return server;
  const descriptor = {
    description: getJob.description,
    inputSchema: advertise(toJsonSchema(getJob.input, 'input')),
    outputSchema: advertise(withJobFields()),
    annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: false },
  };
  server.registerTool(getJob.name, descriptor, (args, context) =>
    reportingErrors(async () => {
      const { id, cancel } = parseArguments(getJob, args);
      const job = jobs.find(id);
      if (!cancel || job.isFinished) return awaitJob(job, options, context);
      job.cancel();
      return answer(`${job.tool} was cancelled.`, { status: 'done', progress: 'Cancelled' });
    }),
  );
  return server;
}
