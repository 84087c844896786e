// What is asked of a subject's rows. Their own topics seldom answer "is parking getting worse?" or "is it a problem?".
import { ABSENT } from '../../../tools/search-texts/definition.ts';
import type { Draft } from '../draft.ts';
import { ratingColumn } from '../known-table.ts';
import { isTopicColumn, namesTopics, ofKind, phrase } from '../pieces.ts';
import { CHANGES } from '../vocabulary.ts';

const HOW_MANY = phrase('how many|count|share|percent\\w*');
const OVER_TIME = phrase(`${CHANGES}|trend`);
const IN_FEELING = phrase('worse|better|improv\\w+|worsen\\w+|feel\\w*');
const ASKS_FOR_TOPICS = phrase("what|what's|why|which|top|main|<order>|kinds?|sorts?|types?|break\\w*");
const ASKS_FOR_A_MEAN = phrase('(?:average|mean)(?: \\S+)? <number-column>');
const ASKS_IF_SCORES_DIFFER = phrase('do .* (?:lower|higher|worse|better) (?:<number-column>|scores?|ratings?|marks)');
const ASKS_HOW_OFTEN = phrase('(?:come|comes|coming|crop) up|mentioned|raised|common\\w*|often');
const ASKS_WHICH_IS_LIKED = phrase(
  'do \\S+ (?:like|love|prefer|rate|enjoy) .* (?:more_|better_)?than|<category-column> (?:with|about) .* than (?:with|about)',
);
const ASKS_WHO = phrase(
  '(?<=^|[,:] )who .* (?:the )?most(?: often)?(?= [?.]|$)|do (?:<category-column>|older|younger) .* (?:more|less)',
);

const ASKS_WHAT_IS_SAID = phrase(
  "what(?! about)|what's|anything|which (?:<filter>|are|of)|things|stuff|subjects|reasons",
);

/** Whether a comparison of a subject's rows is of the topics within them. */
export const asksWhatIsSaid = (draft: Draft): boolean =>
  draft.saysOutsideTexts(ASKS_WHAT_IS_SAID) || namesTopics(draft.request.pieces);

function compareFeelings(draft: Draft, job: string): string {
  draft.args.of = 'sentiment';
  return job;
}

/** The rows that lack a subject have no best matches. */
function jobOnTheOthers(draft: Draft): string {
  if (draft.says(HOW_MANY)) return 'search_texts';
  if (namesTopics(draft.request.pieces)) return 'find_topics';
  return draft.saysOutsideTexts(IN_FEELING) ? 'detect_sentiment' : 'read_rows';
}

/** The job that a request comes to, once its subject is known. */
export function jobOnSubject(draft: Draft): string {
  const { job, kind } = draft;
  const columns = ofKind(draft.request.pieces, 'column').map(({ column }) => column);
  if (kind === ABSENT) return job === 'search_texts' ? jobOnTheOthers(draft) : job;
  if (job === 'detect_sentiment') draft.kind = undefined;
  if (columns.some(isTopicColumn) || job === 'write_report') return job;
  if (job === 'trends' || draft.saysOutsideTexts(OVER_TIME)) {
    const isOfFeelings = !kind && (draft.says(IN_FEELING) || columns.some(({ role }) => role === 'sentiment'));
    return isOfFeelings ? compareFeelings(draft, 'trends') : 'count';
  }
  const rating = ratingColumn(draft.request.table);
  if (rating && draft.says(ASKS_IF_SCORES_DIFFER)) {
    draft.args.by = rating.name;
    draft.take('column', ({ column }) => column === rating);
    return 'compare_groups';
  }
  if (job === 'compare_groups' && draft.saysOutsideTexts(ASKS_HOW_OFTEN)) return job;
  if (job === 'compare_groups') return kind ? 'count' : compareFeelings(draft, job);
  if (job === 'find_topics' && !draft.says(ASKS_FOR_TOPICS)) return 'count';
  if (job !== 'search_texts') return job;
  if (draft.says(ASKS_WHO)) draft.wants = 'group_by';
  return draft.says(ASKS_FOR_A_MEAN) || draft.says(ASKS_WHO) ? 'count' : job;
}

/** A search that reads no more than the subject would leave these questions unanswered. */
export function doubtsAboutSearch(draft: Draft): string[] {
  const tool = draft.tool.name;
  if (['search_texts', 'detect_sentiment'].includes(tool) && draft.says(ASKS_WHICH_IS_LIKED))
    return ['I can say how people feel about one subject at a time.'];
  if (tool !== 'search_texts') return [];
  if (draft.says(ASKS_WHO)) return ['To see who raises it most, count by a column, as in “by region”.'];
  return draft.says(ASKS_IF_SCORES_DIFFER) ? ['I could not tell which column holds the scores.'] : [];
}
