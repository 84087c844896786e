// A language model's sentence or two on each of the largest topics.
import { z } from 'zod';
import { countOf } from '../../io/markdown.ts';
import { fenceData, renderPrompt } from '../../llm/prompts.ts';
import type { Prompter } from '../../llm/structured.ts';
import type { TopicModel } from '../../nlp/topics/model.ts';
import type { TopicFacts } from '../../report/facts.ts';
import { maskContacts } from '../../text/masking.ts';
import { unfoundedNumbers } from '../../text/unfounded-numbers.ts';
import { excerpt } from '../shared/format.ts';
import type { Rows } from '../shared/rows.ts';
import type { ToolContext } from '../shared/tool.ts';

const MOST = { topics: 8, rowLength: 200, summaryLength: 400, tokens: 150 };
const reply = z.object({ summary: z.string().min(1).max(MOST.summaryLength) });

/** The topics, of which the largest have gained a summary. One that holds a number is dropped, since no tool gave it. */
export async function withSummaries(
  topics: readonly TopicFacts[],
  { model, rows, prompter }: { model: TopicModel; rows: Rows<string>; prompter: Prompter },
  { progress }: ToolContext,
): Promise<TopicFacts[]> {
  const wanted = topics.filter(({ isGeneral }) => !isGeneral).slice(0, MOST.topics);
  const summarise = async ({ topic, label, quotes }: TopicFacts): Promise<string> => {
    const { examples = [] } = model.topics.find((each) => each.topic === topic) ?? {};
    const passages = [...quotes, ...examples].map(({ text }) => excerpt(maskContacts(text), MOST.rowLength));
    const prompt = renderPrompt('summarise-topic', { data: fenceData({ topic: label, rows: [...new Set(passages)] }) });
    const { summary } = await prompter.ask(prompt, reply, MOST.tokens);
    return unfoundedNumbers(summary, label, { inWords: true }).length > 0 ? '' : maskContacts(summary.trim());
  };
  const onProgress = (fraction: number): void => progress({ stage: 'Summarising topics', fraction });
  const written = (await prompter.map(wanted, summarise, onProgress)).map((each) =>
    each instanceof Error ? '' : each,
  );
  const missing = written.filter((summary) => !summary).length;
  if (missing > 0) rows.selection.note(`The language model gave no usable summary of ${countOf(missing, 'topic')}.`);
  return topics.map((topic) => ({ ...topic, summary: written[wanted.indexOf(topic)] || undefined }));
}
