// Runs the tools whose columns a table still lacks. Each reads the table that the one before it wrote.
import { hasCode, UserError } from '../../io/errors.ts';
import { BUILTIN } from '../../llm/model-choice.ts';
import type { Spending } from '../../llm/structured.ts';
import { joinItems, splitItems } from '../../tables/lists.ts';
import { cellsOf, isBlank, ownColumn } from '../../tables/table.ts';
import { run as detectSentiment } from '../detect-sentiment/run.ts';
import { follow } from '../find-topics/earlier-run.ts';
import type { Outcome } from '../find-topics/jobs.ts';
import { readsOtherText } from '../find-topics/plan.ts';
import { run as findTopics } from '../find-topics/run.ts';
import { run as labelTopics } from '../label-topics/run.ts';
import type { RowsInput, RowsOutput } from '../shared/schemas.ts';
import { Selection, selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { codingOf, hasOwnTopics } from '../shared/topic-columns.ts';
import { saveTopics } from '../shared/topic-rows.ts';
import type { Input } from './definition.ts';
import { saveLabelsAsTopics } from './given-topics.ts';

const DOCUMENT = /\.(?:html?|docx|md)$/i;

export interface Coded {
  /** The rows, with their topics, and their sentiment if it could be read. */
  selection: Selection;
  /** Where they are saved. */
  path: string;
  hasSentiment: boolean;
  changes?: Outcome['changes'];
  /** What naming the topics cost, if a language model did. */
  usage?: Spending;
  notes: string[];
}

/** Whether each row's `topic_sentiments` still go with its topics, which people may have corrected since. */
function hasTopicSentiments({ table, source }: Selection): boolean {
  const [whole, felt, listed] = ['sentiment', 'topic_sentiments', 'all_topics'].map((role) => ownColumn(table, role));
  if (Math.min(whole, felt, listed) < 0 || cellsOf(table, whole).every(isBlank)) return false;
  const { topics } = codingOf(table, source.table, 'The table');
  return table.rows.every(
    (row, place) =>
      isBlank(row[whole]) ||
      (joinItems(topics[place]) === (row[listed] ?? '') && splitItems(row[felt] ?? '').length === topics[place].length),
  );
}

export function openEarlier(like: string, context: ToolContext): Promise<Selection> {
  if (DOCUMENT.test(like))
    throw new UserError(
      'unsuitable',
      'like needs the earlier rows, which a document does not hold. Give the earlier file, or the table of its topics.',
      { argument: 'like' },
    );
  return selectRows({ path: like }, context, { needsText: false });
}

/** Last month's raw file serves as well as its topics, which are the same each time that they are found. */
async function withTopics(
  earlier: Selection,
  { like, column, encoder }: Input,
  context: ToolContext,
): Promise<Selection> {
  if (hasOwnTopics(earlier.table)) return new Selection(earlier.source, {}, context);
  const { output } = await findTopics({ path: like, column, encoder, method: 'best' }, context);
  return selectRows({ path: output }, context);
}

export async function runMissingSteps(
  first: Selection,
  input: Input,
  earlier: Selection | undefined,
  context: ToolContext,
): Promise<Coded> {
  const { path, column, sheet, encoding, where, date_order, encoder } = input;
  const coded: Coded = { selection: first, path: '', hasSentiment: true, notes: [] };
  let rows: RowsInput = { path, column, sheet, encoding, where, date_order };
  const carryOn = async ({ output, notes }: RowsOutput): Promise<void> => {
    rows = { path: output, date_order };
    coded.selection = await selectRows(rows, context);
    coded.path = output;
    coded.notes.push(...notes);
  };

  if (earlier) {
    const outcome = await follow(
      await withTopics(earlier, input, context),
      first,
      { like: input.like, encoder, method: 'best' },
      context,
    );
    coded.changes = outcome.changes;
    await carryOn(await saveTopics(outcome.rows, outcome.model));
  } else if (input.label_column) {
    await carryOn(await saveLabelsAsTopics(first, { column: input.label_column, encoder }, context));
  } else if (!hasOwnTopics(first.table) || readsOtherText(first.source, input)) {
    const found = await findTopics({ ...rows, encoder, method: 'best' }, context);
    await carryOn(found);
    if (context.model !== BUILTIN && found.topic_count > 0) {
      const named = await labelTopics({ ...rows, encoder, offset: 0 }, context);
      coded.usage = named.usage;
      await carryOn(named);
    }
  }

  if (!hasTopicSentiments(coded.selection)) {
    try {
      await carryOn(await detectSentiment(rows, { ...context, encoder, tool: 'detect_sentiment' }));
    } catch (error) {
      if (!hasCode(error, 'unsuitable')) throw error;
      coded.hasSentiment = false;
      coded.notes.push(`Sentiment is left out. ${error.message}`);
    }
  }
  coded.path ||= await first.saveBeside(first.table, 'topics');
  return coded;
}
