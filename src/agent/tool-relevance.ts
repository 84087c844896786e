import { DEFAULT_ENCODER } from '../encoder/catalog.ts';
import { type Encoder, loadEncoder } from '../encoder/encoder.ts';
import { throttleProgress } from '../io/progress.ts';
import { dot, rowOf } from '../ml/matrix.ts';
import type { Turn } from './events.ts';
import type { AgentTool } from './toolbox.ts';

const FILE_NAME = /(?: (?:in|of|from|on|at|inside))? ?(?:\S+\.(?:csv|tsv|xlsx|jsonl?|parquet|txt|md|html)\b|§p\d+§)/g;
const QUOTED = /"[^"]*"|“[^”]*”|§q\d+§/g;

/** A file's name and a quoted text are what a request is about, not what it asks for. */
export const withoutSubjects = (request: string): string => request.replace(QUOTED, 'this').replace(FILE_NAME, '');

export const examplesOf = (tool: AgentTool): string[] =>
  tool.examples.length > 0 ? tool.examples : [tool.description.split(/(?<=\.)\s/)[0] || tool.name.replace(/_+/g, ' ')];

let encoder: Encoder | undefined;

/** How near a request is to each group of examples: mostly the nearest one's cosine, steadied by the next. */
export async function nearnessToExamples(
  request: string,
  groups: readonly (readonly string[])[],
  { emit }: Turn,
): Promise<number[]> {
  encoder ??= await loadEncoder(
    DEFAULT_ENCODER,
    throttleProgress((progress) => emit({ type: 'progress', progress })),
    { threads: 1 },
  );
  const examples = await encoder.embed(groups.flat().map(withoutSubjects));
  const asked = rowOf(await encoder.embed([withoutSubjects(request).slice(0, 1000)]), 0);
  let row = 0;
  return groups.map((group) => {
    const [nearest, next = nearest] = group.map(() => dot(asked, rowOf(examples, row++))).sort((a, b) => b - a);
    return 0.7 * nearest + 0.3 * next;
  });
}
