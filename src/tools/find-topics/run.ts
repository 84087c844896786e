import { roundShare } from '../../ml/round.ts';
import { explorerPage } from '../../report/explorer/draw.ts';
import { Destination } from '../../tables/write/destination.ts';
import { explorerOf } from '../shared/explorer.ts';
import { clip, largestThatFits } from '../shared/format.ts';
import { openSource, Selection, selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { saveTopics, topicList } from '../shared/topic-rows.ts';
import type { Input, Result } from './definition.ts';
import { follow } from './earlier-run.ts';
import { find, findClassically, keep, type Outcome, split } from './jobs.ts';
import { planFor } from './plan.ts';
import { render } from './render.ts';
import { countThemes, describeTopics } from './summary.ts';

export { render };

const MOST_CHANGES = 10;

export async function run(input: Input, context: ToolContext): Promise<Result> {
  const source = await openSource(input, context);
  const plan = planFor(source, input, context.encoder);
  const earlier = input.like ? await selectRows({ path: input.like }, context) : undefined;
  // A split changes one topic, and gives back every row.
  const where = plan.job === 'split' ? undefined : input.where;
  const selection = new Selection(source, { ...input, where }, context, { otherInputs: earlier?.source.files });
  const page = input.map
    ? new Destination(input.map, ['.html', '.htm'], { ...context, inputs: source.files })
    : undefined;
  let outcome: Outcome;
  if (earlier) outcome = await follow(earlier, selection, input, context);
  else if (plan.job === 'split') outcome = await split(plan.topic, selection, input, context);
  else outcome = await { find, keep, classic: findClassically }[plan.job](selection, input, context);

  const { model, rows, changes } = outcome;
  const summary = await saveTopics(rows, model, outcome.keptScores);
  const changeOf = changes && ((topic: number) => changes.find((each) => each.topic === topic)?.change);
  const topicsTable = await selection.saveBeside(topicList(model, rows, changeOf), 'topic-list');
  await page?.write(await explorerPage(await explorerOf(model, rows)));
  const covered = model.mentions.filter(({ length }) => length > 0).length;
  const themes = countThemes(outcome);
  const build = (shown: number): Result => ({
    topic_count: model.topics.length,
    split: outcome.split,
    themes,
    topics: describeTopics(outcome, shown),
    coverage: roundShare(covered / (rows.items.length || 1)),
    no_topic: rows.items.length - covered,
    change_count: changes?.length,
    changes: changes?.slice(0, MOST_CHANGES),
    ...summary,
    topics_table: topicsTable,
    map: page?.path,
    encoder: clip(outcome.options.encoder.name, 200),
  });
  return largestThatFits(model.topics.length, build, render);
}
