import { expect, test } from 'vitest';
import { faultsOf, trackerReports } from '../../eval/data/trackers.ts';
import { readCsv } from '../support/files.ts';
import { callTool } from '../support/run.ts';

test('among long reports, a chore that is filed again is listed and not merged', async () => {
  const reports = faultsOf(await trackerReports('eclipse'), 0).map(([{ text }]) => text);
  const chores = [
    'The build server has run out of disk space\nthe disk is full',
    'The build server has run out of disk space\nthe disk is full again today',
  ];
  const { output } = await callTool('find_duplicates', { texts: [...reports, ...chores] });
  expect(readCsv(output).at(-1)).toMatchObject({ duplicate_of: '', borderline_with: String(reports.length + 1) });
});
