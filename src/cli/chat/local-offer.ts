// Offers to download the local model. Nothing that large is fetched without a yes.
import { readConfig, updateConfig } from '../../io/config.ts';
import { describeError } from '../../io/errors.ts';
import { escapeMarkdown } from '../../io/markdown.ts';
import { type ReportProgress, throttleProgress } from '../../io/progress.ts';
import { CHECKPOINT_SIZE, DEFAULT_MODEL_NAME, DEFAULT_MODEL_SIZE } from '../../llm/local/catalog.ts';
import { findWeights, isPulled, missingFile } from '../../llm/local/locate.ts';
import { BUILTIN, describeModel, LOCAL, type LocalModel, parseLocalModel } from '../../llm/model-choice.ts';
import type { Entry } from './transcript.ts';

/** What the offer needs of the chat. */
export interface OfferingChat {
  show(...entries: Entry[]): void;
  /** True for Enter, and false for any other key. */
  confirm(): Promise<boolean>;
  showProgress: ReportProgress;
  setModel(name: string): Promise<void>;
}

export const hasChosenModel = (flag: string | undefined): boolean =>
  Boolean(flag || process.env.GLOSSA_MODEL || readConfig().model);

async function downloadQuestion(model: LocalModel): Promise<string> {
  const { source, id } = model;
  if (await findWeights(model)) return 'Install its runtime, node-llama-cpp (about 85 MB, and more for a GPU)?';
  if (source.kind === 'file') throw missingFile(source.path);
  if (source.kind === 'hub') return `Download ${escapeMarkdown(id)}? Such a model may be several gigabytes.`;
  return `Download ${DEFAULT_MODEL_NAME}? It is **${DEFAULT_MODEL_SIZE}**, or ${CHECKPOINT_SIZE} from a mirror that lacks the compact file.`;
}

function ask(chat: OfferingChat, question: string): Promise<boolean> {
  chat.show({ kind: 'markdown', text: question });
  return chat.confirm();
}

async function pull(model: LocalModel, chat: OfferingChat, signal: AbortSignal): Promise<void> {
  const { pullLocalModel } = await import('../../llm/local/pull.ts');
  await pullLocalModel(model, throttleProgress(chat.showProgress), signal);
}

/** Whether the model is ready, after downloading it if it was missing and the user agreed. */
export async function offerPull(model: LocalModel, chat: OfferingChat, signal: AbortSignal): Promise<boolean> {
  if (await isPulled(model)) return true;
  if (!(await ask(chat, await downloadQuestion(model)))) return false;
  await pull(model, chat, signal);
  return true;
}

export function saveModelChoice(model: string, chat: OfferingChat): Promise<void> {
  return updateConfig(() => ({ model })).catch((error: unknown) =>
    chat.show({ kind: 'notice', text: `This choice is not saved. ${describeError(error)}` }),
  );
}

/** A download that fails or is stopped saves no choice, so the next start offers to go on with it. */
export async function offerOnFirstStart(chat: OfferingChat, signal: AbortSignal): Promise<void> {
  const model = parseLocalModel(LOCAL);
  const isReady = await isPulled(model);
  const pitch = 'A language model on this machine understands more requests, and names your topics.';
  const question = isReady ? `Use ${DEFAULT_MODEL_NAME}, which is already downloaded?` : await downloadQuestion(model);
  if (!(await ask(chat, `${pitch} ${question}`))) {
    chat.show({ kind: 'notice', text: 'Staying with builtin. Type /model local if you change your mind.' });
    return saveModelChoice(BUILTIN, chat);
  }
  if (!isReady) await pull(model, chat, signal);
  await chat.setModel(LOCAL);
  await saveModelChoice(LOCAL, chat);
  chat.show({ kind: 'markdown', text: `Model: ${escapeMarkdown(describeModel(model))}` });
}
