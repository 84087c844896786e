// What a filter is about.
import { partsOf } from '../conditions/condition.ts';

export const FEELINGS = ['feedback_kinds', 'sentiment'];
const TOPIC_COLUMN = /^(?:all_)?(?:topic|theme)s?$/;

export const isTopicFilter = (filter: string): boolean => TOPIC_COLUMN.test(partsOf(filter).column);
export const isFeelingFilter = (filter: string): boolean => FEELINGS.includes(partsOf(filter).column);
/** Columns that stand for each other go by one name, so that a filter on one replaces a filter on another. */
export const columnOf = (filter: string): string =>
  isTopicFilter(filter) ? 'topic' : partsOf(filter).column.replace(/^borderline_with$/, 'near_miss_of');
