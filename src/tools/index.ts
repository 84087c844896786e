import { classifyTexts } from './classify-texts.ts';
import { compareQuestions } from './compare-questions.ts';
import { compareStyles } from './compare-styles.ts';
import { detectSarcasm } from './detect-sarcasm.ts';
import { findDuplicates } from './find-duplicates.ts';
import { findTopics } from './find-topics.ts';
import { generateText } from './generate-text.ts';
import { guessWord } from './guess-word.ts';
import { inspectFile } from './inspect-file.ts';
import { labelTopics } from './label-topics.ts';
import { measureAmbiguity } from './measure-ambiguity.ts';
import { readRows } from './read-rows.ts';
import { resolvePronoun } from './resolve-pronoun.ts';
import { scoreSimilarity } from './score-similarity.ts';
import { searchTexts } from './search-texts.ts';
import type { Tool } from './shared/tool.ts';
import { trainClassifier } from './train-classifier.ts';

/** The server, the command line, the planner, the reference page and the common tests all derive from this list. */
export const TOOLS: readonly Tool[] = [
  inspectFile,
  readRows,
  findTopics,
  labelTopics,
  searchTexts,
  findDuplicates,
  compareQuestions,
  scoreSimilarity,
  trainClassifier,
  classifyTexts,
  detectSarcasm,
  resolvePronoun,
  measureAmbiguity,
  guessWord,
  generateText,
  compareStyles,
];
