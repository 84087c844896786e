import { listNames, UserError } from '../../io/errors.ts';
import { keepResult } from '../../io/results.ts';
import { roundShare } from '../../ml/round.ts';
import { REPORT_EXTENSIONS, renderReport } from '../../report/document/index.ts';
import { explorerFragment } from '../../report/explorer/draw.ts';
import { Destination } from '../../tables/write/destination.ts';
import { maskContacts } from '../../text/masking.ts';
import { explorerOf } from '../shared/explorer.ts';
import { clip, largestThatFits } from '../shared/format.ts';
import { readProse } from '../shared/prose.ts';
import { type Selection, selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import { topicList } from '../shared/topic-rows.ts';
import { codedRowsOf } from './coded-rows.ts';
import { checkColumn } from './comparisons.ts';
import type { Input, Result } from './definition.ts';
import { gather } from './gather.ts';
import { render } from './render.ts';
import { openEarlier, runMissingSteps } from './steps.ts';

export { render };

const STILL_TO_COME = /^(?:sentiment|feedback_kinds)$/;

/** Whatever can be refused is refused before the models run. */
async function check(
  selection: Selection,
  { by = [], explorer, one_page, without_quotes, where, like, label_column }: Input,
  extension: string,
): Promise<void> {
  if (explorer && !extension.startsWith('.htm'))
    throw new UserError(
      'conflicting_arguments',
      'Only an .html report can hold the explorer. Leave it out, or end out in .html.',
    );
  if (one_page && (explorer || extension === '.xlsx'))
    throw new UserError(
      'conflicting_arguments',
      'One page has no room for the explorer, and a workbook has no pages. Leave out one_page, or write an .html, .docx or .md file.',
    );
  if (like && label_column)
    throw new UserError('conflicting_arguments', 'like and label_column each give the topics. Leave one of them out.');
  if (without_quotes && (explorer || extension === '.xlsx'))
    throw new UserError(
      'conflicting_arguments',
      'A workbook and the explorer hold every row. For a report with no quotes, write a plain .html, .docx or .md file.',
    );
  if ((await readProse(selection)).rows.items.length === 0) {
    const cause =
      selection.count > 0 ? `No row has text in ${listNames(selection.textColumnNames)}` : 'There are no rows';
    throw new UserError(
      'unsuitable',
      `${cause}, so there is nothing to report. Check ${where?.length ? 'the filters' : 'the file and its column'}.`,
    );
  }
  for (const name of by.filter((each) => !STILL_TO_COME.test(each))) checkColumn(selection, name);
}

export async function run(input: Input, context: ToolContext): Promise<Result> {
  const earlier = input.like ? await openEarlier(input.like, context) : undefined;
  const otherInputs = earlier?.source.files ?? [];
  const first = await selectRows({ ...input, out: undefined }, context, { otherInputs });
  const inputs = [...first.source.files, ...otherInputs];
  const destination = input.out ? new Destination(input.out, REPORT_EXTENSIONS, { ...context, inputs }) : undefined;
  const extension = destination?.extension ?? '.html';
  await check(first, input, extension);

  const coded = await runMissingSteps(first, input, earlier, context);
  const { facts, topicModel, rows, by, model, usage } = await gather(coded, { first, earlier }, input, context);
  context.progress({ stage: 'Writing the report', fraction: 0 });
  const content = await renderReport(facts, extension, {
    isOnePage: input.one_page,
    codedRows: extension === '.xlsx' ? codedRowsOf(coded.selection, by) : undefined,
    explorer: input.explorer
      ? await explorerFragment(await explorerOf(topicModel, rows, { mask: maskContacts }))
      : undefined,
  });
  await context.checkpoint();
  await destination?.write(content);
  const output = destination?.path ?? (await keepResult(first.provenance, { kind: 'report', extension, content }));

  const codebook = await coded.selection.saveBeside(topicList(topicModel, rows), 'topic-list');
  const { covered, rows: counts, notes } = facts.method;
  const build = (shown: number): Result => ({
    output,
    summary: facts.headlines.map(({ text }) => clip(text, 400)),
    topic_count: facts.topics.length,
    coverage: roundShare(covered / counts.analysed),
    by: by.map((name) => clip(name, 100)),
    topics_output: coded.path,
    topics_table: codebook,
    ...coded.selection.summary(rows.skipped),
    notes: notes.slice(0, shown),
    model,
    usage,
  });
  return largestThatFits(notes.length, build, render);
}
