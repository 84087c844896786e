// The default local model, pinned so that an upload to the hub cannot change a result.

export interface PinnedModel {
  repository: string;
  commit: string;
  /** By file: SHA-256 for a large one, and git's object id for a small one. */
  hashes: Record<string, string>;
}

export const DEFAULT_MODEL_NAME = 'SmolLM3-3B';
export const DEFAULT_MODEL_SIZE = '1.9 GB';
export const PUBLISHED_FILE = 'SmolLM3-Q4_K_M.gguf';

export const PUBLISHED: PinnedModel = {
  repository: 'ggml-org/SmolLM3-3B-GGUF',
  commit: '4965cb60b150737b68a0408c36aeefb65078f894',
  hashes: { [PUBLISHED_FILE]: '8334b850b7bd46238c16b0c550df2138f0889bf433809008cc17a8b05761863e' },
};

export const CHECKPOINT_SIZE = '6.2 GB';
/** What glossa writes from the checkpoint. A change to the conversion needs a new name. */
export const CONVERTED_FILE = 'SmolLM3-3B-Q4_0.v1.gguf';

export const CHECKPOINT: PinnedModel = {
  repository: 'HuggingFaceTB/SmolLM3-3B',
  commit: 'fcdab600285a1a9288ed2b08a38e2499bb9cca79',
  hashes: {
    'config.json': '89ad848b8bbebe0ae085847b7b2e010a4aa1b408',
    'tokenizer.json': '7b6a500b662a34eb3f0374db856ba4ad7de4c81040571d78dc0d357238930005',
    'tokenizer_config.json': '61910c2db5cbdc9e6a6f37e14aaf00584cc6ad47',
    'model-00001-of-00002.safetensors': 'e5eed4113a925264c33e3cdf76cd9f547c06a207ef2270914a7274a2bf685ffd',
    'model-00002-of-00002.safetensors': '6c3ad90646457295723e4da5ee8afac47006e20407b122df5174693dd8d68a43',
  },
};
