import { describe, expect, test } from 'vitest';
import { Random, range } from '../../src/ml/random.ts';
import { compareCategories } from '../../src/nlp/groups/categories.ts';
import { rowsByValue } from '../../src/nlp/groups/labelled-rows.ts';
import { csvFile, readCsv } from '../support/files.ts';
import { callTool } from '../support/run.ts';
import { FEEDBACK } from '../support/texts.ts';

const compare = (rows, args) => callTool('compare_groups', { path: csvFile(rows), of: 'label', ...args });
/** `count` of the `size` rows are labelled Learning, evenly spread. */
const block = (size, count, others) =>
  range(size).map((row) => ({
    ...others,
    label: (row * count) % size < count ? 'Learning' : ['Pay', 'Tools'][row % 2],
  }));
const about = ({ findings }, label = 'Learning') => findings.filter((finding) => finding.label === label);

describe('by a category', () => {
  test('gives shares within each group, in plain words, and names a tiny group without ranking it', async () => {
    const rows = [
      ...block(100, 20, { level: 'beginners' }),
      ...block(500, 30, { level: 'experts' }),
      ...block(4, 4, { level: 'interns' }),
    ];
    const result = await compare(rows, { by: 'level' });
    expect(about(result)).toMatchObject([
      { group: 'beginners', statement: 'Learning: 20% of beginners, 6% of experts', interval: [0.133, 0.289] },
    ]);
    expect(result.too_small).toEqual([{ group: 'interns', rows: 4 }]);
    expect(readCsv(result.output).find((row) => row.label === 'Learning' && row.group === 'experts')).toMatchObject({
      count: '30',
      group_rows: '500',
      share: '0.06',
    });
  });

  test('one odd group is one finding', async () => {
    const rows = ['a', 'b', 'c', 'd'].flatMap((team) => block(400, team === 'c' ? 200 : 20, { team }));
    expect(about(await compare(rows, { by: 'team' }))).toMatchObject([{ group: 'c', kind: 'more' }]);
  });

  test('a row is in every group that it lists', async () => {
    const rows = [
      ...block(100, 50, { uses: 'web;phone' }),
      ...block(100, 50, { uses: 'phone' }),
      ...block(200, 10, { uses: 'web' }),
    ];
    const result = await compare(rows, { by: 'uses' });
    expect(result.groups).toEqual([
      { group: 'web', rows: 300 },
      { group: 'phone', rows: 200 },
    ]);
    expect(about(result)[0]).toMatchObject({ group: 'phone', share: 0.5, other_share: 0.05 });
  });

  test('says so when no two groups are large enough', async () => {
    const result = await compare(
      range(30).flatMap((id) => block(2, 1, { name: `person ${id}` })),
      { by: 'name' },
    );
    expect(result).toMatchObject({
      findings: [],
      too_small_count: 30,
      markdown: expect.stringContaining('nothing could be compared'),
    });
  });

  test('shuffled groups give findings in no more than about 5% of runs', () => {
    const random = new Random(18);
    const labels = rowsByValue(
      range(600).map(() => range(15).flatMap((label) => (random.next() < 0.02 * (label + 1) ? `${label}` : []))),
    );
    const groups = range(600).map((row) => [`${Math.floor(Math.log2(1 + row / 40))}`]);
    const withFindings = range(300).filter(() => compareCategories(labels, random.shuffle(groups)).findings.length > 0);
    expect(withFindings.length / 300).toBeLessThan(0.06);
  });
});

describe('by a date', () => {
  const months = (sizeOf, countOf) =>
    range(12).flatMap((month) =>
      block(sizeOf(month), countOf(month)).map((row, place) => ({
        ...row,
        date: `2026-${String(month + 1).padStart(2, '0')}-${String(1 + Math.floor((23 * place) / sizeOf(month))).padStart(2, '0')}`,
      })),
    );

  test('more rows are not a rise', async () => {
    const result = await compare(
      months(
        (month) => 50 * (month + 1),
        (month) => 5 * (month + 1),
      ),
    );
    expect(result).toMatchObject({ by: 'date', period: 'month', group_count: 12, findings: [] });
  });

  test('a share that falls while the count rises is falling', async () => {
    expect(
      about(
        await compare(
          months(
            (month) => 50 * (month + 1),
            (month) => 20 + month,
          ),
        ),
      ),
    ).toMatchObject([{ kind: 'falling' }]);
  });

  test('a new label has the period in which it came', async () => {
    expect(
      about(
        await compare(
          months(
            () => 100,
            (month) => (month < 8 ? 0 : 12),
          ),
        ),
      ),
    ).toMatchObject([{ kind: 'new', group: '2026-09 to 2026-12', share: 0.12, other_share: 0 }]);
  });

  test('a spike has its dates, and is no trend', async () => {
    const outage = ['2026-11-26', '2026-11-27', '2026-11-28'].flatMap((date) => block(20, 18, { date }));
    expect(
      about(
        await compare([
          ...months(
            () => 100,
            () => 4,
          ),
          ...outage,
        ]),
      ),
    ).toMatchObject([{ kind: 'spike', group: '2026-11-26 to 2026-11-28' }]);
  });

  test('a rise that came with a new group says so', async () => {
    const rows = months(
      () => 100,
      (month) => (month < 6 ? 5 : 30),
    ).map((row) => ({ ...row, site: row.date < '2026-07' ? 'Leeds' : 'York' }));
    expect((await compare(rows)).notes.join()).toContain('The mix of "site" changed');
  });

  test('one day alone is refused', async () => {
    await expect(compare(block(50, 5, { date: '2026-03-01' }))).rejects.toThrow(/nothing can rise or fall/);
  });
});

test('by a number, gives the mean without each label, as an association', async () => {
  const rows = [...block(50, 40, { rating: 1 }), ...block(50, 10, { rating: 3 }), ...block(100, 0, { rating: 5 })];
  const result = await compare(rows, { by: 'rating' });
  expect(result).toMatchObject({ mean: 3.5, markdown: expect.stringContaining('associations, not causes') });
  expect(result.findings[0]).toMatchObject({ label: 'Learning', group: 'low', mean_with: 1.4, mean_without: 4.2 });
});

test('finds topics first, and uses them, as edited, once the table has them', async () => {
  const rows = Object.values(FEEDBACK).flatMap((lines, subject) =>
    lines.flatMap((text) => range(3).map(() => ({ text, plan: subject === 0 ? 'paid' : 'free' }))),
  );
  const first = await compare(rows, { by: 'plan', of: undefined });
  expect(first.findings[0]).toMatchObject({ group: 'paid', share: 1, other_share: 0 });
  const renamed = await callTool('label_topics', {
    path: first.topics_output,
    labels: [`${first.findings[0].topic}=Post`],
  });
  const second = await callTool('compare_groups', { path: renamed.output, by: 'plan' });
  expect(second.findings[0].statement).toBe('Post: 100% of paid, 0% of free');
  expect(second.topics_output).toBeUndefined();
});

test.each([
  [{}, /Set by to one of .*"team"/],
  [{ by: 'label' }, /same column/],
  [{ by: 'team', period: 'month' }, /period needs dates/],
])('%o is refused', async (args, message) => {
  await expect(compare(block(40, 5, { team: 'a' }), args)).rejects.toThrow(message);
});
