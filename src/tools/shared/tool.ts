import type { z } from 'zod';
import type { Encoder, EncoderOptions } from '../../encoder/encoder.ts';
import type { Access } from '../../io/access.ts';
import type { ReportProgress } from '../../io/progress.ts';

/** What the user chose for a run of glossa. None of it is a tool argument, so no language model can set it. */
export interface Settings {
  access: Access;
  overwrite: boolean;
}

export interface ToolContext extends Settings {
  progress: ReportProgress;
  /** Loads a Hugging Face model or a local folder, once for each process. */
  loadEncoder(name: string, options?: EncoderOptions): Promise<Encoder>;
}

export interface Tool<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  name: string;
  /** Its first sentence stands alone in lists. */
  description: string;
  /** Requests that it answers, in users' words. The built-in planner matches requests against them. */
  examples: string[];
  /** For the planner: patterns whose first group is the value of one of this tool's own arguments. */
  cues?: { [Name in keyof z.input<Input>]?: RegExp[] };
  /** True if it writes no file. */
  readOnly?: boolean;
  /** True if an argument or a setting can make it send the user's text to an outside service. */
  reachesOut?: boolean;
  input: Input;
  output: Output;
  run(input: z.output<Input>, context: ToolContext): Promise<z.output<Output>>;
  /** A few lines of Markdown that a person or a model can use without the structured result. */
  render(result: z.output<Output>): string;
}

export function defineTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  tool: Tool<Input, Output>,
): Tool<Input, Output> {
  return tool;
}
