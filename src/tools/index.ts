import type { z } from 'zod';
import { classifyTexts } from './classify-texts/definition.ts';
import { compareGroups } from './compare-groups/definition.ts';
import { compareQuestions } from './compare-questions/definition.ts';
import { compareStyles } from './compare-styles/definition.ts';
import { detectSarcasm } from './detect-sarcasm/definition.ts';
import { detectSentiment } from './detect-sentiment/definition.ts';
import { findDuplicates } from './find-duplicates/definition.ts';
import { findTopics } from './find-topics/definition.ts';
import { generateText } from './generate-text/definition.ts';
import { guessWord } from './guess-word/definition.ts';
import { inspectFile } from './inspect-file/definition.ts';
import { labelTopics } from './label-topics/definition.ts';
import { measureAmbiguity } from './measure-ambiguity/definition.ts';
import { readRows } from './read-rows/definition.ts';
import { resolvePronoun } from './resolve-pronoun/definition.ts';
import { scoreSimilarity } from './score-similarity/definition.ts';
import { searchTexts } from './search-texts/definition.ts';
import type { Definition, Tool } from './shared/tool.ts';
import { trainClassifier } from './train-classifier/definition.ts';
import { writeReport } from './write-report/definition.ts';

/** A tool's code, with the models that it imports, is loaded only when it is called. */
const tool = <Input extends z.ZodObject, Output extends z.ZodObject>(
  definition: Definition<Input, Output>,
  load: Tool<Input, Output>['load'],
): Tool<Input, Output> => ({ ...definition, load });

/** The server, the command line, the library, the planner, the reference page and the common tests all derive from this list. */
export const TOOLS: readonly Tool[] = [
  tool(inspectFile, () => import('./inspect-file/run.ts')),
  tool(readRows, () => import('./read-rows/run.ts')),
  tool(findTopics, () => import('./find-topics/run.ts')),
  tool(labelTopics, () => import('./label-topics/run.ts')),
  tool(detectSentiment, () => import('./detect-sentiment/run.ts')),
  tool(compareGroups, () => import('./compare-groups/run.ts')),
  tool(writeReport, () => import('./write-report/run.ts')),
  tool(searchTexts, () => import('./search-texts/run.ts')),
  tool(findDuplicates, () => import('./find-duplicates/run.ts')),
  tool(compareQuestions, () => import('./compare-questions/run.ts')),
  tool(scoreSimilarity, () => import('./score-similarity/run.ts')),
  tool(trainClassifier, () => import('./train-classifier/run.ts')),
  tool(classifyTexts, () => import('./classify-texts/run.ts')),
  tool(detectSarcasm, () => import('./detect-sarcasm/run.ts')),
  tool(resolvePronoun, () => import('./resolve-pronoun/run.ts')),
  tool(measureAmbiguity, () => import('./measure-ambiguity/run.ts')),
  tool(guessWord, () => import('./guess-word/run.ts')),
  tool(generateText, () => import('./generate-text/run.ts')),
  tool(compareStyles, () => import('./compare-styles/run.ts')),
];
