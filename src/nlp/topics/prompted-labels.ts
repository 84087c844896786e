import { z } from 'zod';
import { describeError, hasCode } from '../../io/errors.ts';
import { estimateTokens } from '../../llm/model-choice.ts';
import { fenceData, renderPrompt, type Strategy } from '../../llm/prompts.ts';
import { type Prompter, replyShape } from '../../llm/structured.ts';
import type { Evidence } from './evidence.ts';

const REPLY_TOKENS = { plain: 60, reasoned: 300 };
/** How much of a topic is shown, fullest first. The first that fits the context is used. */
const EVIDENCE_SIZES = [
  { rows: 8, length: 300 },
  { rows: 5, length: 160 },
  { rows: 2, length: 100 },
  { rows: 0, length: 0 },
];

const label = z
  .string()
  .trim()
  .min(2)
  .max(60)
  .regex(/^[^\n]*\p{L}[^\n]*$/u, 'must be a few words on one line');

export interface TopicToName extends Evidence {
  /** The label that it keeps if the model fails. */
  label: string;
}

export interface Naming {
  label: string;
  /** Why the model's label was not taken. */
  failure?: string;
}

export function trimEvidence({ keywords, rows }: Evidence, size: { rows: number; length: number }): Evidence {
  return {
    keywords,
    rows: rows
      .slice(0, size.rows)
      .map((row) => [...row.slice(0, 4 * size.length).replace(/\s+/g, ' ')].slice(0, size.length).join('')),
  };
}

/** Asks with as much evidence as the model's context takes, and with less if the server says that it was too much. */
async function askWithin<T>(
  prompter: Prompter,
  promptFor: (size: (typeof EVIDENCE_SIZES)[number]) => string,
  shape: z.ZodType<T>,
  replyTokens: number,
): Promise<T> {
  const prompts = EVIDENCE_SIZES.map(promptFor);
  for (const prompt of prompts
    .slice(0, -1)
    .filter((each) => estimateTokens(each) + replyTokens <= prompter.model.contextTokens)) {
    try {
      return await prompter.ask(prompt, shape, replyTokens);
    } catch (error) {
      if (!hasCode(error, 'context_overflow')) throw error;
    }
  }
  return prompter.ask(prompts[prompts.length - 1], shape, replyTokens);
}

const identity = (text: string): string =>
  (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [])
    .map((word) => word.replace(/s$/, ''))
    .sort()
    .join(' ');

function collisions(namings: readonly Naming[]): number[][] {
  const groups = new Map<string, number[]>();
  for (const [topic, naming] of namings.entries())
    groups.set(identity(naming.label), [...(groups.get(identity(naming.label)) ?? []), topic]);
  return [...groups.values()].filter((group) => group.length > 1);
}

async function renameTogether(prompter: Prompter, shared: string, topics: readonly TopicToName[]): Promise<string[]> {
  const promptFor = ({ rows, length }: (typeof EVIDENCE_SIZES)[number]): string => {
    const data = {
      shared_label: shared,
      topics: topics.map((topic) => trimEvidence(topic, { rows: Math.min(rows, 3), length })),
    };
    return renderPrompt('rename-topics', { count: String(topics.length), data: fenceData(data) });
  };
  return (
    await askWithin(
      prompter,
      promptFor,
      z.object({ labels: z.array(label).length(topics.length) }),
      30 * (topics.length + 1),
    )
  ).labels;
}

/** A label for each topic, no two alike unless they were before. */
export async function promptForLabels(
  topics: readonly TopicToName[],
  strategy: Strategy,
  prompter: Prompter,
  onProgress?: (fraction: number) => void,
): Promise<Naming[]> {
  const replyTokens = strategy === 'chain-of-thought' ? REPLY_TOKENS.reasoned : REPLY_TOKENS.plain;
  const ask = (topic: TopicToName): Promise<{ label: string }> =>
    askWithin(
      prompter,
      (size) => renderPrompt(`label-topics-${strategy}`, { data: fenceData(trimEvidence(topic, size)) }),
      replyShape(strategy, { label }),
      replyTokens,
    );
  const namings = (await prompter.map(topics, ask, onProgress)).map(
    (reply, topic): Naming =>
      reply instanceof Error
        ? { label: topics[topic].label, failure: describeError(reply) }
        : { label: reply.label.replace(/\.$/, '') },
  );

  const groups = collisions(namings).filter((group) => group.some((topic) => !namings[topic].failure));
  const rename = (group: number[]): Promise<string[]> =>
    renameTogether(
      prompter,
      namings[group[0]].label,
      group.map((topic) => topics[topic]),
    );
  const renamed = await prompter.map(groups, rename).catch(() => []);
  renamed.forEach((labels, index) => {
    if (!(labels instanceof Error))
      for (const [place, topic] of groups[index].entries()) namings[topic] = { label: labels[place] };
  });
  // One label on two topics would merge them in every count, so those that still collide go back to their own.
  for (let clashing = [0]; clashing.length > 0; ) {
    clashing = collisions(namings)
      .flat()
      .filter((topic) => !namings[topic].failure);
    for (const topic of clashing)
      namings[topic] = { label: topics[topic].label, failure: 'the model gave another topic the same label' };
  }
  return namings;
}
