import { loadSuite } from '../../../eval/load-suite.ts';
import { tally, toJunit, toTable } from '../../../eval/report.ts';
import { type Outcome, runSuite } from '../../../eval/run.ts';
import { SUITES } from '../../../eval/suites/index.ts';
import { writeWhole } from '../../io/whole-files.ts';
import { printJson, printMarkdown, printNotice, printProgress } from '../output.ts';
import { settingsFrom, type UserFlags } from '../settings.ts';

export interface EvalFlags extends UserFlags {
  limit?: number;
  json?: boolean;
  junit?: string;
}

export async function runEval(names: readonly string[], flags: EvalFlags): Promise<void> {
  const suites = await Promise.all((names.length > 0 ? names : Object.keys(SUITES)).map(loadSuite));
  const outcomes: Outcome[] = [];
  for (const suite of suites) {
    const own = await runSuite(suite, { limit: flags.limit, settings: settingsFrom(flags), progress: printProgress });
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
