import { packageFile } from '../io/folders.ts';

export const DEFAULT_ENCODER = 'sentence-transformers/all-MiniLM-L6-v2';
export const MULTILINGUAL_ENCODER = 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2';
export const MPNET = 'sentence-transformers/all-mpnet-base-v2';
export const DISTILBERT = 'distilbert/distilbert-base-uncased';
export const ROBERTA = 'FacebookAI/roberta-base';
export const CROSS_ENCODER = 'cross-encoder/stsb-roberta-base';
export const MULTILINGUAL_STARS = 'nlptown/bert-base-multilingual-uncased-sentiment';

/** The models that glossa picks by itself are pinned, so that an upload to the hub cannot change a result. */
export const PINNED_COMMITS: Record<string, string> = {
  [DEFAULT_ENCODER]: '1110a243fdf4706b3f48f1d95db1a4f5529b4d41',
  [MULTILINGUAL_ENCODER]: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
  [MPNET]: 'e8c3b32edf5434bc2275fc9bab85f82640a19130',
  [DISTILBERT]: '12040accade4e8a0f71eabdb258fecc2e7e948be',
  [MULTILINGUAL_STARS]: '8f6f4e3a8f70be4b65d3a4a8762b6d781cda240d',
  [CROSS_ENCODER]: 'd576534b67143e2c70ee9966d7fdbf5835728d13',
  [ROBERTA]: 'e2da8e2f811d1448a5b465c236feacd80ffbac7b',
};

/** glossa ships small changes that tune an encoder to a job of its own. */
export const TUNED_ENCODERS = { feedback: ROBERTA, sarcasm: ROBERTA, pronouns: ROBERTA, similarity: CROSS_ENCODER };

export type Tuning = keyof typeof TUNED_ENCODERS;

export const tuningPath = (tuning: Tuning): string => packageFile('weights', `${tuning}.safetensors`);
