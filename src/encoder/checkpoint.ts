import { existsSync } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { UserError } from '../io/errors.ts';
import { sha256, sha256OfFile } from '../io/hash.ts';
import { HubRepository, isHubName } from '../io/hub.ts';
import { ignoreProgress, type ReportProgress } from '../io/progress.ts';
import { type Architecture, readArchitecture } from './architecture.ts';
import { PINNED_COMMITS, type Tuning, tuningPath } from './catalog.ts';
import { promptConfig, promptsOf, type Role } from './prompts.ts';

export type Pooling = 'mean' | 'cls' | 'max';

/** A linear layer that some sentence encoders put after the pooling. */
export interface Projection {
  weightsPath: string;
  tanh: boolean;
}

export interface Checkpoint {
  architecture: Architecture;
  /** A large model has several. */
  weightsPaths: string[];
  /** Of changes to add to those weights. */
  changesPath?: string;
  tokenizerPath: string;
  /** Set only when the tokenizer is a bare vocabulary. */
  isUncased?: boolean;
  /** The longest input it was trained on, special tokens included. */
  maxTokens: number;
  lowerCase: boolean;
  pooling: Pooling;
  projections: Projection[];
  prompts: Record<Role, string>;
  /** Changes whenever the weights, the configuration or the tokenizer do. */
  fingerprint: string;
}

type FindFile = (name: string) => Promise<string | undefined>;

const POOLING_BY_FLAG: Record<string, Pooling> = {
  pooling_mode_mean_tokens: 'mean',
  pooling_mode_mean_sqrt_len_tokens: 'mean',
  pooling_mode_cls_token: 'cls',
  pooling_mode_max_tokens: 'max',
};

const anyObject = z.record(z.string(), z.unknown());
const moduleList = z.array(z.object({ type: z.string(), path: z.string().regex(/^[\w-]*$/) }));
const shardIndex = z.object({ weight_map: z.record(z.string(), z.string().regex(/^\w[\w.-]*$/)) });
const sentenceConfig = z.object({ max_seq_length: z.int().min(8).nullish(), do_lower_case: z.boolean().nullish() });

export const isLocalCheckpoint = (name: string, base: string): boolean =>
  !isHubName(name) || existsSync(join(base, name, 'config.json'));

function fileFinder(name: string, progress: ReportProgress): FindFile {
  if (!isHubName(name)) return async (file) => (existsSync(join(name, file)) ? join(name, file) : undefined);
  const repository = new HubRepository(name, PINNED_COMMITS[name], progress);
  return (file) => repository.file(file);
}

async function readJson<T>(path: string, schema: z.ZodType<T>): Promise<T> {
  try {
    return schema.parse(JSON.parse(await readFile(path, 'utf8')));
  } catch {
    throw new UserError(
      'unsuitable',
      `${path} cannot be read as a model's settings. Delete it and fetch the model again.`,
    );
  }
}

/** A blob in the hub cache is named by its hash, which saves reading it. */
async function contentId(path: string): Promise<string> {
  const name = basename(await realpath(path));
  return /^[0-9a-f]{64}$/.test(name) ? name : sha256OfFile(path);
}

function readPooling(name: string, config: Record<string, unknown>): Pooling {
  const flags = Object.keys(config).filter((key) => key.startsWith('pooling_mode_') && config[key] === true);
  const modes = config.pooling_mode ? [config.pooling_mode].flat() : flags.map((flag) => POOLING_BY_FLAG[flag] ?? flag);
  const pooling = Object.values(POOLING_BY_FLAG).find((known) => known === modes[0]);
  if (pooling && modes.length === 1) return pooling;
  throw new UserError(
    'unsuitable',
    `${name} pools by ${modes.join(' and ')}. Choose an encoder with mean, cls or max pooling.`,
  );
}

/** Finds a model's files, in a folder (given by its full path) or on the hub, downloading those that are missing. */
export async function fetchCheckpoint(name: string, progress: ReportProgress, tuning?: Tuning): Promise<Checkpoint> {
  const find = fileFinder(name, progress);
  const changesPath = tuning && tuningPath(tuning);
  const used = changesPath ? [changesPath] : [];
  const need = async (file: string): Promise<string> => {
    const path = await find(file);
    if (!path) {
      throw new UserError(
        'unsuitable',
        `The encoder ${name} has no ${file}. Check the name: it must be a Hugging Face model or a folder ` +
          'with config.json, tokenizer.json and model.safetensors.',
      );
    }
    used.push(path);
    return path;
  };
  const readOptional = async <T>(file: string, schema: z.ZodType<T>): Promise<T | undefined> => {
    const path = await find(file);
    return path ? readJson(path, schema) : undefined;
  };

  // Checkpoints from before tokenizer.json have only their WordPiece vocabulary.
  const findTokenizer = async (): Promise<Pick<Checkpoint, 'tokenizerPath' | 'isUncased'>> => {
    if ((await find('tokenizer.json')) || !(await find('vocab.txt')))
      return { tokenizerPath: await need('tokenizer.json') };
    const config = await readOptional('tokenizer_config.json', anyObject);
    return { tokenizerPath: await need('vocab.txt'), isUncased: config?.do_lower_case !== false };
  };

  const findWeights = async (): Promise<string[]> => {
    const index = (await find('model.safetensors'))
      ? undefined
      : await readOptional('model.safetensors.index.json', shardIndex);
    const paths: string[] = [];
    for (const file of new Set(index ? Object.values(index.weight_map).sort() : ['model.safetensors']))
      paths.push(await need(file));
    return paths;
  };

  const architecture = readArchitecture(name, await readJson(await need('config.json'), anyObject));
  let pooling: Pooling = 'mean';
  const projections: Projection[] = [];
  for (const { type, path } of (await readOptional('modules.json', moduleList)) ?? []) {
    const kind = type.split('.').at(-1);
    if (kind === 'Transformer' || kind === 'Normalize') continue;
    if (kind !== 'Pooling' && kind !== 'Dense') {
      throw new UserError(
        'unsuitable',
        `${name} has a ${kind} module, which glossa cannot run. Choose another encoder.`,
      );
    }
    const config = await readJson(await need(`${path}/config.json`), anyObject);
    if (kind === 'Pooling') pooling = readPooling(name, config);
    else {
      const activation = String(config.activation_function).split('.').at(-1);
      if (activation !== 'Tanh' && activation !== 'Identity') {
        throw new UserError(
          'unsuitable',
          `${name} ends in ${activation}, which glossa cannot run. Choose another encoder.`,
        );
      }
      projections.push({ weightsPath: await need(`${path}/model.safetensors`), tanh: activation === 'Tanh' });
    }
  }
  const sentence = await readOptional('sentence_bert_config.json', sentenceConfig);
  return {
    architecture,
    ...(await findTokenizer()),
    weightsPaths: await findWeights(),
    changesPath,
    maxTokens: Math.min(sentence?.max_seq_length ?? Infinity, architecture.maxTokens),
    lowerCase: sentence?.do_lower_case ?? false,
    pooling,
    projections,
    // The pinned models have none, and asking would need the network.
    prompts: promptsOf(
      name,
      name in PINNED_COMMITS ? undefined : await readOptional('config_sentence_transformers.json', promptConfig),
    ),
    fingerprint: sha256((await Promise.all(used.map(contentId))).join()),
  };
}

/** The size of a hub model's weights, or undefined if they are not in the cache. It never uses the network. */
export async function downloadedBytes(name: string): Promise<number | undefined> {
  const path = await new HubRepository(name, PINNED_COMMITS[name], ignoreProgress).cached('model.safetensors');
  return path ? (await stat(path)).size : undefined;
}
