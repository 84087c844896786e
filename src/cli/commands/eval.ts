import { SUITES } from '../../../eval/suites/index.ts';
import { loadSuite } from '../../eval/load-suite.ts';
import { readRecords, writeRecords } from '../../eval/records.ts';
import { tally, toJunit, toTable } from '../../eval/report.ts';
import { type Outcome, runSuite } from '../../eval/run.ts';
import { UserError } from '../../io/errors.ts';
import { writeWhole } from '../../io/whole-files.ts';
import { BUILTIN } from '../../llm/model-choice.ts';
import { settingsFrom, type UserFlags } from '../../runtime/settings.ts';
import { printJson, printMarkdown, printNotice, printProgress } from '../output.ts';

export interface EvalFlags extends UserFlags {
  limit?: number;
  record?: boolean;
  json?: boolean;
  junit?: string;
}

export async function runEval(names: readonly string[], flags: EvalFlags): Promise<void> {
  const { limit } = flags;
  const settings = settingsFrom(flags);
  const chosen = names.length > 0 ? names : Object.keys(SUITES);
  const suites = await Promise.all(chosen.map((name) => loadSuite(name, SUITES)));
  const isRecordable = (name: string): boolean =>
    Object.hasOwn(SUITES, name) && settings.model === BUILTIN && !settings.encoder;
  if (flags.record && !(limit && chosen.every(isRecordable)))
    throw new UserError(
      'conflicting_arguments',
      '--record needs --limit, built-in suites, and the default model and encoder.',
    );
  const outcomes: Outcome[] = [];
  for (const [index, suite] of suites.entries()) {
    const records = limit && isRecordable(chosen[index]) && !flags.record ? readRecords(suite.name, limit) : undefined;
    const own = await runSuite(suite, { limit, records, settings, progress: printProgress });
    if (limit && flags.record)
      await writeRecords(
        suite.name,
        limit,
        own.filter((outcome) => outcome.status !== 'not run'),
      );
    if (!flags.json) await printMarkdown(toTable(own));
    outcomes.push(...own);
  }
  if (flags.json) printJson({ version: 1, results: outcomes });
  if (flags.junit) await writeWhole(flags.junit, toJunit(outcomes));
  printNotice(tally(outcomes));
  // A run that measured nothing has proved nothing.
  if (outcomes.some(({ status }) => status === 'failed') || outcomes.every(({ status }) => status === 'not run'))
    process.exitCode = 1;
}
