import { addTopic } from './add-topic.ts';
import { classify, train } from './classify.ts';
import { count } from './count.ts';
import { duplicates } from './duplicates.ts';
import { compareGroups, trends } from './groups.ts';
import type { Job } from './job.ts';
import { pairs } from './pairs.ts';
import { report } from './report.ts';
import { showMore, showRows } from './rows.ts';
import { save } from './save.ts';
import { search } from './search.ts';
import { sentiment } from './sentiment.ts';
import { generate, styles } from './styles.ts';
import { labelTopics, mergeTopics, removeTopics, renameTopics } from './topic-edits.ts';
import { findTopics } from './topics.ts';
import { ambiguity, pronoun } from './words.ts';

/** A job that is not here, such as a plugin's, needs only the general rules. */
export const JOBS = new Map<string, Job>(
  Object.entries({
    read_rows: showRows,
    discuss: showRows,
    more: showMore,
    save,
    count,
    find_topics: findTopics,
    label_topics: labelTopics,
    rename_topics: renameTopics,
    merge_topics: mergeTopics,
    remove_topics: removeTopics,
    add_topic: addTopic,
    compare_groups: compareGroups,
    trends,
    write_report: report,
    search_texts: search,
    detect_sentiment: sentiment,
    classify_texts: classify,
    train_classifier: train,
    find_duplicates: duplicates,
    compare_questions: pairs,
    score_similarity: pairs,
    compare_styles: styles,
    measure_ambiguity: ambiguity,
    resolve_pronoun: pronoun,
    generate_text: generate,
  }),
);
