// Wordings that mark a fault or a wish in any business. Each word alone is too rare for a few thousand texts to teach.
import type { Matrix } from '../../ml/matrix.ts';

const WISHES = [
  /\b(?:add|include|implement|bring back|allow|provide|support for)\b/i,
  /\b(?:wish|hope|suggest\w*|would (?:be|love|like|prefer|give)|could (?:be|use)|should|if only|needs?|missing|lacks?)\b/i,
  /\b(?:option|ability|feature|way to|able to)\b/i,
  /\b(?:please|pls|plz)\b(?! fix| help)/i,
];
const FAULTS = [
  /\b(?:bugs?|crash\w*|freez\w*|hangs?|broken|fail\w*|unable to|no longer|stopped)\b|n(?:o|')?t (?:work|open|load|respond)/i,
  /(?:error|exception)s?\b|\b(?:throws|times? out|(?:returns?|gives?|gets?|responds with) (?:an? )?[45]\d\d)\b/i,
];
const CUES = [...WISHES, ...FAULTS];

export const namesAFault = (text: string): boolean => FAULTS.some((cue) => cue.test(text));

export const cuesIn = (texts: readonly string[]): Matrix => ({
  data: Float32Array.from(texts.flatMap((text) => CUES.map((cue) => Number(cue.test(text))))),
  rows: texts.length,
  columns: CUES.length,
});
