/** Each trains one model and saves it with `writeWeights`. Later ones read the pair lexicon. */
export const TRAINERS: Record<string, () => Promise<void>> = {
  'pair-lexicon': async () => (await import('./pair-lexicon.ts')).trainPairLexicon(),
  similarity: async () => (await import('./similarity.ts')).trainSimilarity(),
  questions: async () => (await import('./questions.ts')).trainQuestions(),
  duplicates: async () => (await import('./duplicates.ts')).trainDuplicates(),
  definitions: async () => (await import('./definitions.ts')).trainDefinitions(),
};
