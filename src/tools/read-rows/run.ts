import { UserError } from '../../io/errors.ts';
import { SUMMARY_FORMATS } from '../../tables/write/formats.ts';
import { selectRows } from '../shared/selection.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input, Result } from './definition.ts';
import { showPage } from './page.ts';
import { render } from './render.ts';
import { showSummary } from './summary.ts';

export { render };

export async function run(input: Input, context: ToolContext): Promise<Result> {
  const isSummary = Boolean(input.group_by?.length || input.period || input.mean);
  if (input.split && !input.group_by?.length)
    throw new UserError('missing_argument', 'split needs a column to split. Set group_by.', { argument: 'group_by' });
  const outExtensions = isSummary ? Object.keys(SUMMARY_FORMATS) : undefined;
  const selection = await selectRows(input, context, { needsText: false, outExtensions });
  return isSummary ? showSummary(selection, input, context) : showPage(selection, input);
}
