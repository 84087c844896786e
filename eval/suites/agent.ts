import { conversationSuite } from '../../src/eval/conversations/suite.ts';
import { packageFile } from '../../src/io/folders.ts';

/** The planner's rules were written against the first two files, and its ranker learns from them. The third only measures them. */
export const agent = conversationSuite(
  'agent',
  ['development', 'development-2', 'held-out'].map((name) => ({
    path: packageFile('eval', 'conversations', `${name}.yaml`),
  })),
);
