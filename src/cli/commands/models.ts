import { stat } from 'node:fs/promises';
import {
  CROSS_ENCODER,
  DEFAULT_ENCODER,
  DISTILBERT,
  MPNET,
  MULTILINGUAL_ENCODER,
  MULTILINGUAL_STARS,
  ROBERTA,
} from '../../encoder/catalog.ts';
import { downloadedBytes, fetchCheckpoint } from '../../encoder/checkpoint.ts';
import { hubCacheFolder } from '../../io/hub.ts';
import { codeSpan, markdownTable } from '../../io/markdown.ts';
import { DEFAULT_MODEL_NAME, DEFAULT_MODEL_SIZE } from '../../llm/local/catalog.ts';
import { findWeights, hasRuntime, localFolder } from '../../llm/local/locate.ts';
import { pullLocalModel } from '../../llm/local/pull.ts';
import { isLocalId, LOCAL, parseLocalModel } from '../../llm/model-choice.ts';
import { printMarkdown, printNotice, printProgress } from '../output.ts';

const USES: Record<string, string> = {
  [DEFAULT_ENCODER]: 'English text, and the built-in planner',
  [MULTILINGUAL_ENCODER]: 'Other languages',
  [ROBERTA]: 'Sentiment, sarcasm and pronouns',
  [MULTILINGUAL_STARS]: 'Sentiment in other languages',
  [MPNET]: 'Duplicate questions, short look-ups, and senses in a context',
  [CROSS_ENCODER]: 'Similarity',
  [DISTILBERT]: 'Sarcasm, classic method',
};

const onDisk = (bytes: number | undefined): string => (bytes ? `${Math.round(bytes / 1e6)} MB` : 'not downloaded');

async function localRow(): Promise<string[]> {
  const weights = hasRuntime() ? await findWeights(parseLocalModel(LOCAL)) : undefined;
  const bytes = weights ? (await stat(weights)).size : undefined;
  return [`${LOCAL} (${DEFAULT_MODEL_NAME})`, 'The chat and naming topics, with --model local', onDisk(bytes)];
}

export async function showModels(): Promise<void> {
  const rows = Object.entries(USES).map(async ([name, use]) => [name, use, onDisk(await downloadedBytes(name))]);
  const table = markdownTable(['model', 'used for', 'on disk'], await Promise.all([...rows, localRow()]));
  await printMarkdown(
    `${table}\n\nThey are kept in ${codeSpan(hubCacheFolder())}. The small ones are fetched on first use, or by \`glossa models pull\`. ` +
      `The language model (${DEFAULT_MODEL_SIZE}) is fetched only by \`glossa models pull local\`, and uses ${codeSpan(localFolder())} too.`,
  );
}

export async function pullModels(names: readonly string[]): Promise<void> {
  for (const name of names.length > 0 ? names : Object.keys(USES)) {
    if (isLocalId(name)) await pullLocalModel(parseLocalModel(name), printProgress);
    else await fetchCheckpoint(name, printProgress);
    printNotice(`${name} is ready for offline use.`);
  }
}
