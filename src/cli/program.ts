// The commands and their flags. Each command's code is loaded only when it runs.
import { Command, InvalidArgumentError } from 'commander';
import { packageVersion } from '../io/folders.ts';
import { TOOLS } from '../tools/index.ts';
import { configureToolCommand, hyphenate } from './commands/tool.ts';

function positiveInteger(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(value);
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function createProgram(): Command {
  const program = new Command('glossa')
    .description('Ask questions of a pile of text. With no command, opens the chat.')
    .version(packageVersion)
    .option('--overwrite', 'Let out replace an existing file (never an input).')
    .configureHelp({ showGlobalOptions: true })
    .exitOverride();

  program
    .command('mcp')
    .description('Serve the tools to an IDE assistant.')
    .option(
      '--allow <folder>',
      'A folder that tools may use. Repeat for several. Default: the project folder.',
      collect,
    )
    .option('--job-after <seconds>', 'When a running call answers with a job id.', positiveInteger, 45)
    .action(async (_, command: Command) => (await import('./commands/mcp.ts')).runMcp(command.optsWithGlobals()));

  program
    .command('eval')
    .description('Measure the models on public data, or on your own.')
    .argument('[suite...]', 'Built-in suites by name, or YAML files. Default: every built-in suite.')
    .option('--limit <rows>', 'Use a sample of each data set.', positiveInteger)
    .option('--json', 'Print the scores as JSON.')
    .option('--junit <file>', 'Also write a JUnit report.')
    .action(async (suites: string[], _, command: Command) =>
      (await import('./commands/eval.ts')).runEval(suites, command.optsWithGlobals()),
    );

  program.commandsGroup('Tools:');
  for (const tool of TOOLS) {
    configureToolCommand(program.command(hyphenate(tool.name)).summary(tool.description.replace(/[.:] .*/, '.')), tool);
  }
  return program;
}
