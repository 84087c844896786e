// What is asked of a subject's rows. Their own topics seldom answer "is parking getting worse?" or "is it a problem?".
import type { Draft } from '../draft.ts';
import { isTopicColumn, ofKind, phrase } from '../pieces.ts';
import { CHANGES } from '../vocabulary.ts';

const OVER_TIME = phrase(`${CHANGES}|trend`);
const IN_FEELING = phrase('worse|better|improv\\w+|worsen\\w+|feel\\w*');
const ASKS_FOR_TOPICS = phrase("what|what's|why|which|top|main|<order>|kinds?|sorts?|types?|break\\w*");
const ASKS_FOR_A_MEAN = phrase('(?:average|mean)(?: \\S+)? <number-column>');

const namesColumn = (draft: Draft, test: (role?: string) => boolean): boolean =>
  ofKind(draft.request.pieces, 'column').some(({ column }) => test(column.role));

function compareFeelings(draft: Draft, job: string): string {
  draft.args.of = 'sentiment';
  return job;
}

/** The job that a request comes to, once its subject is known. */
export function jobOnSubject(draft: Draft): string {
  const { job, kind } = draft;
  const speaksOfTopics = ofKind(draft.request.pieces, 'column').some(({ column }) => isTopicColumn(column));
  if (job === 'detect_sentiment') draft.kind = undefined;
  if (speaksOfTopics || job === 'write_report') return job;
  if (job === 'trends' || draft.saysOutsideTexts(OVER_TIME)) {
    const isOfFeelings = !kind && (draft.says(IN_FEELING) || namesColumn(draft, (role) => role === 'sentiment'));
    return isOfFeelings ? compareFeelings(draft, 'trends') : 'count';
  }
  if (job === 'compare_groups') return kind ? 'count' : compareFeelings(draft, job);
  if (job === 'find_topics' && !draft.says(ASKS_FOR_TOPICS)) return 'count';
  return job === 'search_texts' && draft.says(ASKS_FOR_A_MEAN) ? 'count' : job;
}
