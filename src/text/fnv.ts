// FNV-1a, a quick hash that is taken a character at a time.
export const FNV_START = 0x811c9dc5 | 0;

export const fnvStep = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);
