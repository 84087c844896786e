import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { listPlugins } from '../../agent/plugins/list.ts';
import { DEFAULT_ENCODER } from '../../encoder/catalog.ts';
import { downloadedBytes } from '../../encoder/checkpoint.ts';
import { configPath, readConfig } from '../../io/config.ts';
import { describeError, UserError } from '../../io/errors.ts';
import { glossaFolders } from '../../io/folders.ts';
import { markdownTable } from '../../io/markdown.ts';
import { makeFolder } from '../../io/whole-files.ts';
import { DEFAULT_MODEL_SIZE } from '../../llm/local/catalog.ts';
import { isPulled } from '../../llm/local/locate.ts';
import { describeModel, LOCAL, parseLocalModel, parseModel } from '../../llm/model-choice.ts';
import { dotProducts } from '../../ml/dot-products.ts';
import { createMatrix } from '../../ml/matrix.ts';
import { runtimeVersion, threadCount } from '../../ml/onnx/session.ts';
import { Runner } from '../../runtime/runner.ts';
import { settingsFrom, type UserFlags } from '../../runtime/settings.ts';
import { printMarkdown } from '../output.ts';

const RUNTIME_NEEDS: Partial<Record<NodeJS.Platform, string>> = {
  linux: 'It needs glibc and libstdc++ (the package libstdc++6), on x64 or arm64. Alpine, which has musl, does not do.',
  win32: "It needs Microsoft's Visual C++ Redistributable, from https://aka.ms/vs/17/release/vc_redist.x64.exe.",
  darwin: 'It needs macOS 14 or later on Apple silicon, and a Node that is built for arm64.',
};

/** Each gives what it found, or throws the cause and the fix. */
const CHECKS: Record<string, (flags: UserFlags) => Promise<string>> = {
  async Node() {
    const [major, minor] = process.versions.node.split('.').map(Number);
    if (major * 100 + minor < 2019)
      throw new UserError('unavailable', `${process.version} is too old. Install Node 20.19 or later.`);
    return process.version;
  },
  async Runtime() {
    await dotProducts(createMatrix(1, 1), createMatrix(1, 1)).catch((error: unknown) => {
      throw new UserError(
        'unavailable',
        `ONNX Runtime does not load (${describeError(error)}). ${RUNTIME_NEEDS[process.platform] ?? 'It runs only on Linux, Windows and macOS.'}`,
      );
    });
    return `ONNX Runtime ${runtimeVersion()}, threads: ${threadCount()}`;
  },
  async Folders() {
    for (const folder of Object.values(glossaFolders())) {
      try {
        makeFolder(folder, 0o700);
        await rm(await mkdtemp(join(folder, 'check-')), { recursive: true });
      } catch (error) {
        throw new UserError(
          'write_failed',
          `${folder} cannot be written to (${describeError(error)}). Set GLOSSA_HOME to a folder that can.`,
        );
      }
    }
    return `Results go to ${glossaFolders().results}`;
  },
  async Config() {
    readConfig();
    return configPath();
  },
  async Encoder(flags) {
    if (!(await downloadedBytes(DEFAULT_ENCODER)))
      return 'Not downloaded yet. The first question fetches it, or run "glossa models pull".';
    const runner = new Runner();
    const call = {
      tool: 'search_texts',
      arguments: { texts: ['A parcel is late.'], query: 'delivery', encoder: DEFAULT_ENCODER },
    };
    await runner.run({ ...call, settings: settingsFrom(flags) }).finally(() => runner.close());
    return `${DEFAULT_ENCODER} runs`;
  },
  async Model(flags) {
    const model = parseModel(settingsFrom(flags).model);
    if (!model) {
      const hint = (await isPulled(parseLocalModel(LOCAL)))
        ? 'The local language model is ready: use --model local.'
        : `"glossa models pull local" fetches a language model (${DEFAULT_MODEL_SIZE}).`;
      return `${describeModel(model)} ${hint}`;
    }
    if (model.provider !== 'local') {
      await (await import('./try-model.ts')).tryToolCall(settingsFrom(flags));
      return `${describeModel(model)} It called a tool, and answered from the result.`;
    }
    const client = (await import('../../llm/open-client.ts')).openClient(model);
    await client
      .complete({ messages: [{ role: 'user', content: 'Say OK.' }], maxTokens: 16 })
      .finally(() => client.close?.());
    return describeModel(model);
  },
  async Plugins() {
    const problems: string[] = [];
    const warn = (text: string): unknown => problems.push(text);
    const plugins = listPlugins(process.cwd(), warn).filter(({ entry }) => entry);
    const { openPlugin } = await import('../../agent/plugins/connect.ts');
    await Promise.all(plugins.map(async ({ entry }) => entry && (await openPlugin(entry, warn)).close()));
    if (problems.length > 0) throw new UserError('unavailable', problems.join(' '));
    return plugins.map(({ name }) => name).join(', ') || 'None';
  },
};

export async function runDoctor(flags: UserFlags): Promise<void> {
  const rows: string[][] = [];
  for (const [name, check] of Object.entries(CHECKS)) {
    rows.push(
      await check(flags).then(
        (found) => [name, 'ok', found],
        (error: unknown) => [name, 'broken', describeError(error)],
      ),
    );
  }
  await printMarkdown(markdownTable(['check', 'state', 'detail'], rows));
  if (rows.some(([, state]) => state === 'broken')) process.exitCode = 1;
}
