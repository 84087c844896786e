/** Each trains one model and saves it with `writeWeights`. Later ones read the pair lexicon. The last tunes constants. */
export const TRAINERS: Record<string, () => Promise<void>> = {
  'pair-lexicon': async () => (await import('./pair-lexicon.ts')).trainPairLexicon(),
  'similarity-encoder': async () => (await import('./similarity-encoder.ts')).tuneForSimilarity(),
  'token-table': async () => (await import('./token-table.ts')).trainTokenTable(),
  similarity: async () => (await import('./similarity.ts')).trainSimilarity(),
  questions: async () => (await import('./questions.ts')).trainQuestions(),
  duplicates: async () => (await import('./duplicates.ts')).trainDuplicates(),
  'label-names': async () => (await import('./label-names.ts')).trainLabelNames(),
  'sentiment-encoder': async () => (await import('./sentiment-encoder.ts')).tuneForFeedback(),
  sentiment: async () => (await import('./sentiment.ts')).trainSentiment(),
  'sarcasm-encoder': async () => (await import('./sarcasm-encoder.ts')).tuneForSarcasm(),
  sarcasm: async () => (await import('./sarcasm.ts')).trainSarcasm(),
  'sarcasm-classic': async () => (await import('./sarcasm-classic.ts')).trainClassicSarcasm(),
  'sarcasm-screen': async () => (await import('./sarcasm-screen.ts')).trainSarcasmScreen(),
  'pronoun-encoder': async () => (await import('./pronoun-encoder.ts')).tuneForPronouns(),
  pronouns: async () => (await import('./pronouns.ts')).trainPronouns(),
  senses: async () => (await import('./senses.ts')).trainSenses(),
  definitions: async () => (await import('./definitions.ts')).trainDefinitions(),
  requests: async () => {
    await (await import('./requests/lessons.ts')).trainLessons();
    await (await import('./requests/ranker.ts')).trainChoices();
  },
};
