// What every tool must do, now and later.
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { UserError } from '../../src/io/errors.ts';
import { Random } from '../../src/ml/random.ts';
import { TOOLS } from '../../src/tools/index.ts';
import { csvFile, folderWith, readCsv } from '../support/files.ts';
import { callTool } from '../support/run.ts';
import { sampleFor } from './samples/index.ts';

describe.each(TOOLS)('$name', (tool) => {
  let sample: Awaited<ReturnType<typeof sampleFor>>;
  let rows: Record<string, string>[];
  beforeAll(async () => {
    sample = await sampleFor(tool.name);
    rows = sample.rows.map((row, index) => ({ key: `00${index}`, ...row }));
  });

  async function call(fileRows, extra = {}) {
    const result = await callTool(tool.name, {
      path: csvFile(fileRows, Object.keys(fileRows[0] ?? rows[0])),
      // With no out, read_rows only refers to its rows.
      ...(tool.name === 'read_rows' && { out: join(folderWith(), 'rows.csv') }),
      ...sample.args,
      ...extra,
    });
    const { status, ...fields } = result;
    expect(status).toBe('done');
    expect(tool.output.strict().safeParse(fields).error).toBeUndefined();
    expect(JSON.stringify(result).length).toBeLessThan(8000);
    expect(result.markdown.length).toBeLessThan(8000);
    expect(result.markdown).not.toMatch(/undefined|NaN|\[object/);
    if (result.output && sample.writesRows) {
      expect(readCsv(result.output).map((row) => [row.key, row.source_row])).toEqual(
        fileRows.map(({ key }, index) => [key, `${index + 1}`]),
      );
    }
    return result;
  }

  async function refusal(promise) {
    const error = await promise.then(
      () => undefined,
      (thrown) => thrown,
    );
    expect(error).toBeInstanceOf(UserError);
    expect(error.message).not.toContain('\n');
    return error.message;
  }

  test('describes itself and every argument', () => {
    expect(tool.description.length).toBeGreaterThan(30);
    expect(tool.examples.length).toBeGreaterThanOrEqual(4);
    expect(Object.keys(tool.input.shape).filter((name) => !tool.input.shape[name].description)).toEqual([]);
  });

  test.each([0, 1])('takes %i rows', async (count) => {
    if (sample.needsRows === 'one' ? count === 0 : sample.needsRows)
      expect(await refusal(call(rows.slice(0, count)))).toMatch(/\. [A-Z]/);
    else await call(rows.slice(0, count));
  });

  test('keeps rows with blank cells', async () => {
    await call(
      rows.map((row, index) => (index % 4 === 1 ? { ...row, [sample.textField]: index === 1 ? ' ' : '' } : row)),
    );
  });

  test('gives each row the same answer after a shuffle', async () => {
    const answers = ({ [sample.table]: output, status, ...rest }) => {
      if (!output) return { status, rows: rest.rows };
      const table = readCsv(output).map((row) =>
        Object.entries(row).filter(([name]) => !['source_row', ...sample.unstable].includes(name)),
      );
      return table.map((row) => JSON.stringify(row)).sort();
    };
    expect(answers(await call(new Random(1).shuffle([...rows])))).toEqual(answers(await call(rows)));
  });

  test('stays small, and prints no control characters, on huge and hostile cells', async () => {
    const wide = Object.fromEntries(
      Array.from({ length: 120 }, (_, index) => [`extra ${index} ${'x'.repeat(80)}`, `${index}`]),
    );
    const hostile = rows.map((row, index) => ({
      ...row,
      ...wide,
      [sample.textField]: `\x1b[2J\x07 ![x](y) ${`${row[sample.textField]} "|*" `.repeat(index < 3 ? 40 : 1)}`,
    }));
    const { markdown } = await call(hostile);
    expect(markdown).not.toMatch(/[^\P{Cc}\n]|!\[x\]/u);
  });

  test('names a missing file', async () => {
    expect(await refusal(callTool(tool.name, { ...sample.args, path: 'no-such-file.csv' }))).toContain(
      'no-such-file.csv',
    );
  });

  test('names a missing column and lists those there are', async () => {
    expect(await refusal(call(rows, { [sample.columnArg]: 'nonesuch' }))).toMatch(/nonesuch.*"key"/);
  });
});
