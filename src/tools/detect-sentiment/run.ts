import { countOf } from '../../io/markdown.ts';
import { round } from '../../ml/round.ts';
import { detectSentiment, type Feeling, type Utterance } from '../../nlp/sentiment/detect.ts';
import { KINDS } from '../../nlp/sentiment/labels.ts';
import { joinItems } from '../../tables/lists.ts';
import { accuracyInWords, keepKnownLanguages, loadReaders } from '../shared/feelings.ts';
import { largestThatFits } from '../shared/format.ts';
import { noteOtherMentions } from '../shared/other-mentions.ts';
import { readProse } from '../shared/prose.ts';
import type { Rows } from '../shared/rows.ts';
import { selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { hasOwnTopics } from '../shared/topic-columns.ts';
import { FEW_TEXTS, type Input, type Result } from './definition.ts';
import { render } from './render.ts';
import { feelingsAboutSubject } from './subject.ts';
import { countSentiments, feelingsByTopic, mostFelt } from './topics.ts';

export { render };

const AT_EACH_END = 3;
const MOST_TOPICS_SHOWN = 40;

/** Every row if there are few, and otherwise the most negative and the most positive, each wording once. */
function examplesOf(
  rows: Rows<Utterance>,
  feelings: readonly Feeling[],
  texts = rows.items.map(({ text }) => text),
): Result['examples'] {
  const distinct = [...new Map([...texts.entries()].reverse().map(([row, text]) => [text, row])).values()];
  const end = (side: Feeling['sentiment']): number[] =>
    distinct
      .filter((row) => feelings[row].sentiment === side)
      .sort((a, b) => Math.abs(feelings[b].score) - Math.abs(feelings[a].score) || a - b)
      .slice(0, AT_EACH_END);
  const shown = feelings.length <= FEW_TEXTS ? [...feelings.keys()] : [...end('negative'), ...end('positive')];
  return shown.map((row) => ({
    ...rows.quote(row, 140, texts[row]),
    sentiment: feelings[row].sentiment,
    sentiment_score: round(feelings[row].score, 3),
    feedback_kinds: feelings[row].kinds,
  }));
}

export async function run(input: Input, context: ToolContext): Promise<Result> {
  const selection = await selectRows(input, context);
  noteOtherMentions(selection, input);
  const rows = await keepKnownLanguages(await readProse(selection));
  const { readers, scores } = await loadReaders(context);
  const byTopic = hasOwnTopics(selection.table) ? await feelingsByTopic(rows, readers, context) : undefined;
  const feelings = byTopic?.wholes ?? (await detectSentiment(rows.items, readers, context.progress));
  const sarcastic = feelings.filter(({ isSarcastic }) => isSarcastic).length;
  if (sarcastic > 0) selection.note(`Probable sarcasm was not counted as praise in ${countOf(sarcastic, 'row')}.`);

  const summary = await rows.annotate({
    sentiment: feelings.map(({ sentiment }) => sentiment),
    sentiment_score: feelings.map(({ score }) => round(score, 3)),
    feedback_kinds: feelings.map(({ kinds }) => joinItems(kinds)),
    ...(byTopic && { topic_sentiments: byTopic.ofRow.map(joinItems) }),
  });
  const topicsTable = byTopic?.topics.length ? await selection.saveBeside(byTopic.table, 'topic-sentiment') : undefined;
  const onSubject = await feelingsAboutSubject(rows, readers, context);
  const examples = examplesOf(rows, onSubject?.feelings ?? feelings, onSubject?.clauses);
  const build = (shown: number): Result => ({
    ...(selection.count === 1 && { sentiment: examples[0]?.sentiment, sentiment_score: examples[0]?.sentiment_score }),
    analysed: feelings.length,
    counts: countSentiments(feelings),
    towards_subject: onSubject && countSentiments(onSubject.feelings),
    kinds: Object.fromEntries(KINDS.map((kind) => [kind, feelings.filter(({ kinds }) => kinds.includes(kind)).length])),
    examples,
    topic_count: byTopic?.topics.length,
    topics: byTopic?.topics.slice(0, shown),
    most_negative: byTopic && mostFelt(byTopic.topics, 'negative'),
    most_positive: byTopic && mostFelt(byTopic.topics, 'positive'),
    topics_table: topicsTable,
    measured: accuracyInWords(scores),
    ...summary,
  });
  return largestThatFits(Math.min(MOST_TOPICS_SHOWN, byTopic?.topics.length ?? 0), build, render);
}
