// The part of node-llama-cpp that glossa uses. It is installed only on request, so its own types are not at hand.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export type Token = number;

export interface Sequence {
  readonly contextSize: number;
  readonly nextTokenIndex: number;
  eraseContextTokenRanges(ranges: { start: number; end: number }[]): Promise<void>;
  evaluateWithoutGeneratingNewTokens(tokens: Token[]): Promise<void>;
  controlledEvaluate(
    input: (Token | [Token, { generateNext: object }])[],
  ): Promise<({ next: { probabilities?: Map<Token, number> } } | undefined)[]>;
  evaluate(tokens: Token[], options: { temperature: number; grammarEvaluationState?: object }): AsyncIterable<Token>;
}

export interface Model {
  readonly architecture: string;
  readonly trainContextSize: number;
  readonly fileInfo: { metadata: { tokenizer?: { chat_template?: string } } };
  readonly tokens: {
    bos: Token | null;
    bosString: string | null;
    eosString: string | null;
    shouldPrependBosToken: boolean;
  };
  tokenize(text: string, specialTokens: boolean, options?: 'trimLeadingSpace'): Token[];
  detokenize(tokens: readonly Token[], specialTokens?: boolean): string;
  getTokenAttributes(token: Token): { userDefined: boolean; control: boolean };
  createContext(options: {
    contextSize: number;
    batchSize: number;
    threads: number;
    flashAttention: boolean | 'auto';
  }): Promise<{ getSequence(): Sequence }>;
}

export interface Llama {
  readonly gpu: string | false;
  readonly cpuMathCores: number;
  maxThreads: number;
  loadModel(options: { modelPath: string; onLoadProgress(fraction: number): void }): Promise<Model>;
  createGrammar(options: { grammar: string }): Promise<object>;
}

export interface Binding {
  getLlama(options: { build: 'never'; skipDownload: true; progressLogs: false }): Promise<Llama>;
  LlamaGrammarEvaluationState: new (options: { model: Model; grammar: object }) => object;
}

export function loadBinding(runtimeFolder: string): Promise<Binding> {
  const entry = createRequire(join(runtimeFolder, 'package.json')).resolve('node-llama-cpp');
  return import(pathToFileURL(entry).href);
}
