import type { z } from 'zod';
import type { Encoder, EncoderOptions } from '../../encoder/encoder.ts';
import type { Access } from '../../io/access.ts';
import type { ReportProgress } from '../../io/progress.ts';

/** What the user chose for a run of glossa. None of it is a tool argument, so no language model can set it. */
export interface Settings {
  access: Access;
  overwrite: boolean;
  /** builtin, local, local:FILE.gguf, or a model on a server, such as openai:NAME. */
  model: string;
  contextTokens?: number;
  /** The encoder for calls that name none. Only this one may be remote. */
  encoder?: string;
  /** Tools ask the language model nothing, and use the replies that it has already given. */
  onlySavedReplies?: boolean;
}

export interface ToolContext extends Settings {
  /** The name of the tool that is running. */
  tool: string;
  progress: ReportProgress;
  /** Only in the library. A worker is killed instead. */
  signal?: AbortSignal;
  /** Throws if the call has been cancelled. Nothing is written until this has passed. */
  checkpoint(): Promise<void>;
  /** Loads a Hugging Face model or a local folder, once for each process. */
  loadEncoder(name: string, options?: EncoderOptions): Promise<Encoder>;
}

export interface Definition<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  name: string;
  /** Its first sentence stands alone in lists. */
  description: string;
  /** Requests that it answers, in users' words, with the words that give arguments marked. The planner learns from them. */
  examples: string[];
  /** Sets of arguments, any one of which makes a call. Default: `path`, or `texts`. */
  needs?: Extract<keyof z.input<Input>, string>[][];
  /** True if a call runs on weights trained for one encoder, which the user's default then does not replace. */
  keepsEncoder?(given: Record<string, unknown>): boolean;
  /** True if it writes no file. */
  readOnly?: boolean;
  /** True if an argument or a setting can make it send the user's text to an outside service. */
  reachesOut?: boolean;
  input: Input;
  output: Output;
}

export type InputOf<Tool extends { input: z.ZodObject }> = z.output<Tool['input']>;
export type ResultOf<Tool extends { output: z.ZodObject }> = z.output<Tool['output']>;

export const defineTool = <Input extends z.ZodObject, Output extends z.ZodObject>(
  definition: Definition<Input, Output>,
): Definition<Input, Output> => definition;

/** What a tool's run.ts exports. */
export interface Implementation<Input, Result> {
  run(input: Input, context: ToolContext): Promise<Result>;
  /** A few lines of Markdown that a person or a model can use without the structured result. */
  render(result: Result): string;
}

export interface Tool<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject>
  extends Definition<Input, Output> {
  load(): Promise<Implementation<z.output<Input>, z.output<Output>>>;
}
