import { expect, test } from 'vitest';
import { faultsOf, trackerReports } from '../../eval/data/trackers.ts';
import { csvFile, readCsv } from '../support/files.ts';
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

test('a fault that is told in a paragraph of other words is likely reported before', async () => {
  const report =
    'Updater fills the disk with logs\nWhile it waits for the editor to close, the updater appends a line to a setup log in the temp folder every second. After some weeks these logs take gigabytes.';
  const reports = faultsOf(await trackerReports('firefox'), 0).map(([{ text }]) => ({ text }));
  const paragraph =
    'Yesterday my laptop warned me that the drive was almost full. After digging around I found huge setup text files in my temp directory. It seems that when an upgrade is pending it keeps writing that it is waiting for me to quit, and since I never do, the files grow without end.';
  const against = csvFile([{ text: report }, ...reports.slice(0, 300)]);
  const { output } = await callTool('find_duplicates', { texts: [paragraph], against });
  expect(readCsv(output)[0].duplicate_of).toBe('1');
});
