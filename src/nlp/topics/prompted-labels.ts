import { z } from 'zod';
import { describeError, hasCode } from '../../io/errors.ts';
import { estimateTokens } from '../../llm/model-choice.ts';
import { fenceData, renderPrompt, type Strategy } from '../../llm/prompts.ts';
import { type Prompter, replyShape } from '../../llm/structured.ts';
import type { Evidence } from './evidence.ts';

/** The closest to the true names in the prompting suite, with the local model. */
export const DEFAULT_STRATEGY: Strategy = 'zero-shot';

const REPLY_TOKENS = { plain: 120, reasoned: 360 };

interface EvidenceSize {
  rows: number;
  outside: number;
  length: number;
}

/** How much of a topic is shown, fullest first. The first that fits the context is used. */
export const EVIDENCE_SIZES: EvidenceSize[] = [
  { rows: 8, outside: 3, length: 300 },
  { rows: 8, outside: 2, length: 130 },
  { rows: 2, outside: 1, length: 100 },
  { rows: 0, outside: 0, length: 0 },
];

const label = z
  .string()
  .trim()
  .min(2)
  .max(60)
  .regex(/^[^\n]*\p{L}[^\n]*$/u, 'must be a few words on one line');

/** A label is worth having even without one. */
const description = z.string().trim().max(200).catch('');

export interface TopicToName extends Evidence {
  /** The label that it keeps if the model fails. */
  label: string;
}

export interface Naming {
  label: string;
  description?: string;
  /** Why the model's label was not taken. */
  failure?: string;
}

function startOf(row: string, length: number): string {
  const characters = [...row.slice(0, 4 * length).replace(/\s+/g, ' ')];
  const start = characters.slice(0, length).join('');
  return characters.length > length ? start.replace(/ \S{0,20}$/, '') : start;
}

/** A small model leans on what it read last, so the rows outside come first. */
export function trimEvidence({ keywords, rows, outside }: Evidence, size: EvidenceSize): Evidence {
  return {
    outside: outside.slice(0, size.outside).map((row) => startOf(row, size.length)),
    rows: rows.slice(0, size.rows).map((row) => startOf(row, size.length)),
    keywords,
  };
}

/** Asks with as much evidence as the model's context takes, and with less if the server says that it was too much. */
async function askWithin<T>(
  prompter: Prompter,
  promptFor: (size: EvidenceSize) => string,
  shape: z.ZodType<T>,
  replyTokens: number,
): Promise<T> {
  // On a CPU, each line that the local model reads costs half a second.
  const prompts = EVIDENCE_SIZES.slice(prompter.model.provider === 'local' ? 1 : 0).map(promptFor);
  for (const prompt of prompts
    .slice(0, -1)
    .filter((each) => estimateTokens(each) + replyTokens <= prompter.model.contextTokens)) {
    try {
      return await prompter.ask(prompt, shape, replyTokens);
    } catch (error) {
      // Where only saved replies count, the one that was saved may be to a shorter prompt.
      if (!hasCode(error, 'context_overflow') && !hasCode(error, 'cancelled')) throw error;
    }
  }
  return prompter.ask(prompts[prompts.length - 1], shape, replyTokens);
}

/** Leaves a first word such as "iPhone" as it is. */
const capitalised = (text: string): string => text.replace(/^\p{Ll}(?!\S*\p{Lu})/u, (letter) => letter.toUpperCase());

const tidy = (text: string): string => capitalised(text.replace(/\.$/, '').replace(/[\s_]+/g, ' '));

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
  const promptFor = ({ rows, length }: EvidenceSize): string => {
    const data = {
      shared_label: shared,
      topics: topics.map((topic) => ({
        ...trimEvidence(topic, { rows: Math.min(rows, 3), outside: 0, length }),
        outside: undefined,
      })),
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

interface LabellingOptions {
  /** Labels that are in use already. */
  taken?: readonly string[];
  /** Their keywords are then the labels of their topics. */
  areThemes?: boolean;
  onProgress?(fraction: number): void;
}

/** A label for each topic, no two alike unless they were before, and none like one that is `taken`. */
export async function promptForLabels(
  topics: readonly TopicToName[],
  strategy: Strategy,
  prompter: Prompter,
  { taken = [], areThemes, onProgress }: LabellingOptions = {},
): Promise<Naming[]> {
  const replyTokens = strategy === 'chain-of-thought' ? REPLY_TOKENS.reasoned : REPLY_TOKENS.plain;
  const afterData = areThemes ? `\n\n${renderPrompt('label-theme')}` : '';
  const ask = (topic: TopicToName): Promise<{ label: string; description: string }> =>
    askWithin(
      prompter,
      (size) => renderPrompt(`label-topics-${strategy}`, { data: fenceData(trimEvidence(topic, size)) + afterData }),
      replyShape(strategy, { label, description }),
      replyTokens,
    );
  const namings = (await prompter.map(topics, ask, onProgress)).map(
    (reply, topic): Naming =>
      reply instanceof Error
        ? { label: topics[topic].label, failure: describeError(reply) }
        : { label: tidy(reply.label), description: capitalised(reply.description.replace(/\s+/g, ' ')) },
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
      for (const [place, topic] of groups[index].entries())
        namings[topic] = { label: tidy(labels[place]), description: namings[topic].description };
  });
  // One label on two topics would merge them in every count, so those that still collide go back to their own.
  for (let clashing = [0]; clashing.length > 0; ) {
    clashing = collisions([...namings, ...taken.map((each) => ({ label: each }))])
      .flat()
      .filter((topic) => topic < namings.length && !namings[topic].failure);
    for (const topic of clashing)
      namings[topic] = { label: topics[topic].label, failure: "the model's label was in use already" };
  }
  return namings;
}
