import { type Access, isTooBroad, resolvePath } from '../io/access.ts';
import { readConfig, updateConfig } from '../io/config.ts';
import { isResult } from '../io/results.ts';
import { findMatches } from '../tables/read/find-files.ts';
import type { Arguments, Message } from './messages.ts';
import { findTypedPaths } from './typed-paths.ts';

const RESULT_FIELDS = ['output', 'topics_table', 'classes_table'];

export type ApprovalRequest =
  { kind: 'path'; tool: string; path: string } | { kind: 'plugin'; tool: string; plugin: string; arguments: Arguments };

export type Verdict = 'once' | 'always' | 'no';

export interface PermissionOptions {
  folder: string;
  /** From the command line. */
  allowedPaths?: readonly string[];
  allowedPlugins?: readonly string[];
  /** Left out, as in `ask`, there is nobody to ask and the answer is no. */
  approve?(request: ApprovalRequest, signal: AbortSignal): Promise<Verdict>;
}

/** What the agent may touch: the working folder, the paths that the user typed, and what the user approves. */
export class Permissions {
  readonly #options: PermissionOptions;
  readonly #paths: Set<string>;
  readonly #tools: Set<string>;
  /** Approved for the current call alone. */
  #borrowed: string[] = [];

  constructor(options: PermissionOptions) {
    const { approved_paths = [], approved_tools = [] } = readConfig();
    const { folder, allowedPaths = [], allowedPlugins = [] } = options;
    this.#options = options;
    this.#paths = new Set([folder, ...approved_paths, ...allowedPaths.map((path) => resolvePath(folder, path))]);
    this.#tools = new Set([...approved_tools, ...allowedPlugins]);
  }

  /** False where there is nobody to ask. */
  get canAsk(): boolean {
    return this.#options.approve !== undefined;
  }

  get access(): Access {
    const howToAllow = this.canAsk
      ? 'The user did not approve it.'
      : 'Name it in the question, or pass --allow FOLDER.';
    return { base: this.#options.folder, allowed: [...this.#paths, ...this.#borrowed], howToAllow };
  }

  async allowTyped(text: string): Promise<void> {
    for (const { path } of findTypedPaths(text, this.#options.folder)) {
      const absolute = resolvePath(this.#options.folder, path);
      if (!isTooBroad(absolute)) for (const each of await this.#withMatches(absolute)) this.#paths.add(each);
    }
  }

  /** A chat keeps the results that its own calls gave, wherever their files were. */
  allowResults(message: Message): void {
    if (message.role !== 'tool' || message.name.includes('__')) return;
    for (const field of RESULT_FIELDS) {
      const path = message.result?.[field];
      if (typeof path === 'string' && isResult(path)) this.#paths.add(path);
    }
  }

  async approvePath(tool: string, path: string, signal: AbortSignal): Promise<boolean> {
    if (this.access.allowed?.includes(path)) return false;
    const verdict = (await this.#options.approve?.({ kind: 'path', tool, path }, signal)) ?? 'no';
    if (verdict === 'no') return false;
    const paths = await this.#withMatches(path);
    if (verdict === 'once') this.#borrowed.push(...paths);
    else {
      for (const each of paths) this.#paths.add(each);
      await updateConfig(({ approved_paths = [] }) => ({ approved_paths: [...approved_paths, ...paths] }));
    }
    return true;
  }

  endCall(): void {
    this.#borrowed = [];
  }

  async approvePluginCall(tool: string, plugin: string, args: Arguments, signal: AbortSignal): Promise<boolean> {
    if (this.#tools.has(tool) || this.#tools.has(plugin)) return true;
    const verdict = (await this.#options.approve?.({ kind: 'plugin', tool, plugin, arguments: args }, signal)) ?? 'no';
    if (verdict === 'always') {
      this.#tools.add(tool);
      await updateConfig(({ approved_tools = [] }) => ({ approved_tools: [...approved_tools, tool] }));
    }
    return verdict !== 'no';
  }

  /** A glob approves the files that it matches, not their folder. */
  async #withMatches(path: string): Promise<string[]> {
    const matches = await findMatches({ base: this.#options.folder }, path).catch(() => []);
    return [path, ...matches.map((file) => file.path)];
  }
}
