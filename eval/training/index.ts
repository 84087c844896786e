/** Each trains one model and saves it with `writeWeights`. */
export const TRAINERS: Record<string, () => Promise<void>> = {
  definitions: async () => (await import('./definitions.ts')).trainDefinitions(),
};
