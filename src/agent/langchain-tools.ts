import type { ToolCall, ToolMessage } from '@langchain/core/messages';
import { StructuredTool } from '@langchain/core/tools';
import type { JSONSchema } from '@langchain/core/utils/json_schema';
import type { Turn } from './events.ts';
import { toToolMessage } from './langchain-messages.ts';
import type { Arguments } from './messages.ts';
import type { AgentTool, CallOutcome, ToolFacts } from './toolbox.ts';

/** A tool of an MCP server, glossa's or a plugin's, as LangChain's. */
export class McpTool extends StructuredTool {
  readonly name: string;
  readonly description: string;
  readonly schema: JSONSchema;
  readonly facts: ToolFacts;
  readonly #call: (args: Arguments) => Promise<CallOutcome>;

  constructor(tool: AgentTool, turn: Turn) {
    super();
    this.name = tool.name;
    this.description = tool.description;
    this.schema = tool.schema as JSONSchema;
    this.facts = tool;
    this.#call = (args) => tool.call(args, turn);
  }

  protected override _call(args: Arguments): Promise<CallOutcome> {
    return this.#call(args);
  }

  /** Skips LangChain's check of the arguments. The server's is more forgiving, and words its errors for a model. */
  override async invoke<Output = ToolMessage>(input: unknown): Promise<Output> {
    const { id = '', args } = input as ToolCall;
    return toToolMessage({ id, name: this.name, ...(await this._call(args)) }) as Output;
  }
}

export const factsOf = (tools: readonly unknown[]): ToolFacts[] =>
  tools.flatMap((tool) => (tool instanceof McpTool ? tool.facts : []));
