import type { Suite } from '../../src/eval/suite.ts';

/** Loaded on demand, so that one suite does not pay for the others' imports. */
export const SUITES: Record<string, () => Promise<Suite>> = {
  agent: async () => (await import('./agent.ts')).agent,
  requests: async () => (await import('./requests.ts')).requests,
  search: async () => (await import('./search.ts')).search,
  topics: async () => (await import('./topics.ts')).topics,
  coding: async () => (await import('./coding.ts')).coding,
  sentiment: async () => (await import('./sentiment.ts')).sentiment,
  groups: async () => (await import('./groups.ts')).groups,
  similarity: async () => (await import('./similarity.ts')).similarity,
  questions: async () => (await import('./questions.ts')).questions,
  duplicates: async () => (await import('./duplicates.ts')).duplicates,
  classify: async () => (await import('./classify.ts')).classify,
  sarcasm: async () => (await import('./sarcasm.ts')).sarcasm,
  pronouns: async () => (await import('./pronouns.ts')).pronouns,
  senses: async () => (await import('./senses.ts')).senses,
  definitions: async () => (await import('./definitions.ts')).definitions,
  ngrams: async () => (await import('./ngrams.ts')).ngrams,
  prompting: async () => (await import('./prompting.ts')).prompting,
};
