import { packageFile } from '../../src/io/folders.ts';
import { conversationSuite } from '../conversations/suite.ts';

/** The planner's rules were written against the first file. The second only measures them. */
export const agent = conversationSuite(
  'agent',
  ['development', 'held-out'].map((name) => packageFile('eval', 'conversations', `${name}.yaml`)),
);
