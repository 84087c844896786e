// The commands and their flags. Each command's code is loaded only when it runs.

import { Command, InvalidArgumentError } from 'commander';
import { UserError } from '../io/errors.ts';
import { packageVersion } from '../io/folders.ts';
import { readManifest } from '../tools/manifest.ts';
import { configureToolCommand, hyphenate } from './commands/tool.ts';

function positiveInteger(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(value);
}

function wholeNumber(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('Give a whole number.');
  return Number(value);
}

function port(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65_535) throw new InvalidArgumentError('Give a port from 0 to 65535.');
  return Number(value);
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function createProgram(): Command {
  const program = new Command('glossa')
    .description('Ask questions of a pile of text. With no command, opens the chat.')
    .version(packageVersion)
    .option(
      '--model <model>',
      'builtin (the default), local, local:FILE.gguf, or PROVIDER:NAME at openai, anthropic, google or ollama.',
    )
    .option('--encoder <name>', 'The encoder: a Hugging Face model, a local folder or openai:NAME.')
    .option('--overwrite', 'Let out or map replace an existing file (never an input).')
    .option(
      '--allow <folder>',
      'A folder that a model may use, for the chat, ask and mcp. Repeat for several.',
      collect,
    )
    .option(
      '--allow-plugin <name>',
      "Run a plugin's calls, or one tool's, without asking. Repeat for several.",
      collect,
    )
    .option('--resume [chat]', 'Go on with the latest chat, or the one named.')
    .configureHelp({ showGlobalOptions: true })
    .exitOverride()
    .helpCommand(true);

  program
    .command('chat', { isDefault: true, hidden: true })
    .allowExcessArguments()
    .action(async (_, command: Command) => {
      if (command.args.length > 0)
        throw new UserError(
          'invalid_argument',
          `There is no command "${command.args[0]}". See glossa --help, or ask: glossa ask "…"`,
        );
      await (await import('./commands/chat.ts')).runChat(command.optsWithGlobals());
    });

  program
    .command('ask')
    .description('Answer one question, and exit.')
    .argument('[question...]', 'Default: read from stdin.')
    .option('--json', 'Print each event as a line of JSON.')
    .option('--dry-run', 'Stop at the first tool call, without running it.')
    .action(async (words: string[], _, command: Command) =>
      (await import('./commands/ask.ts')).runAsk(words, command.optsWithGlobals()),
    );

  const mcp = program
    .command('mcp')
    .description('Serve the tools to an IDE assistant.')
    .option('--http <port>', 'Serve over HTTP instead of stdio. 0 takes a free port.', port)
    .option('--host <address>', 'The address that --http listens on.', '127.0.0.1')
    .option('--job-after <seconds>', 'When a running call answers with a job id.', positiveInteger, 45)
    .action(async (_, command: Command) => (await import('./commands/mcp.ts')).runMcp(command.optsWithGlobals()));
  mcp
    .command('install')
    .description("Add glossa to a client's settings.")
    .argument('<client>', 'claude-code, claude-desktop, cursor, vscode, gemini or codex.')
    .option('--global', "Use the client's settings for all projects, not this folder's.")
    .option('--print', 'Only show the entry.')
    .action(async (client: string, _, command: Command) =>
      (await import('./commands/mcp-install.ts')).installInClient(client, command.optsWithGlobals()),
    );

  const models = program.command('models').description('List and download models.');
  models
    .command('list', { isDefault: true })
    .description('Show which are downloaded.')
    .action(async () => (await import('./commands/models.ts')).showModels());
  models
    .command('pull')
    .description('Download models ahead, for offline use.')
    .argument('[name...]', 'Such as local, the language model. Default: the small models that glossa picks by itself.')
    .action(async (names: string[]) => (await import('./commands/models.ts')).pullModels(names));

  const results = program.command('results').description('List and prune the tables that tools have saved.');
  results
    .command('list', { isDefault: true })
    .description('List them, newest first.')
    .option('--json', 'Print the list as JSON.')
    .action(async (flags) => (await import('./commands/results.ts')).showResults(flags));
  results
    .command('prune')
    .description('Remove old results. Those that you have edited are kept.')
    .option('--older-than <days>', 'Default: 30.', wholeNumber)
    .option('--all', 'Remove them whatever their age.')
    .option('--dry-run', 'Only list what would be removed.')
    .action(async (flags) => (await import('./commands/results.ts')).pruneResults(flags));

  program
    .command('doctor')
    .description('Check what works, and say how to mend what does not.')
    .action(async (_, command: Command) => (await import('./commands/doctor.ts')).runDoctor(command.optsWithGlobals()));

  program
    .command('eval')
    .description('Measure the models on public data, or on your own.')
    .argument('[suite...]', 'Built-in suites by name, or YAML files. Default: every built-in suite.')
    .option('--limit <rows>', 'Use a sample of each data set.', positiveInteger)
    .option('--record', 'With --limit, keep these scores as the ones that later runs must hold.')
    .option('--json', 'Print the scores as JSON.')
    .option('--junit <file>', 'Also write a JUnit report.')
    .action(async (suites: string[], _, command: Command) =>
      (await import('./commands/eval.ts')).runEval(suites, command.optsWithGlobals()),
    );

  const plugins = program.command('plugins').description("Manage the MCP servers that add to the agent's tools.");
  const loadPlugins = (): Promise<typeof import('./commands/plugins.ts')> => import('./commands/plugins.ts');
  plugins
    .command('add')
    .description('Add a plugin: glossa plugins add NAME -- COMMAND [ARGUMENT]..., or NAME URL.')
    .argument('<name>')
    .argument('<command...>')
    .option('--env <NAME=VALUE>', 'An environment variable for the command. Repeat for several.', collect)
    .option('--header <NAME:VALUE>', 'An HTTP header for the URL. Repeat for several.', collect)
    .action(async (name: string, words: string[], flags) => (await loadPlugins()).addPlugin(name, words, flags));
  plugins
    .command('list', { isDefault: true })
    .description('Start each plugin, and list its tools.')
    .action(async () => (await loadPlugins()).showPlugins());
  plugins
    .command('login <name>')
    .description('Log in to a remote plugin through the browser.')
    .action(async (name: string) => (await loadPlugins()).logInToPlugin(name));
  plugins
    .command('remove <name>')
    .description('Remove a plugin, its approvals and its login.')
    .action(async (name: string) => (await loadPlugins()).removePlugin(name));
  plugins
    .command('trust')
    .description("Let this folder's glossa.json start its plugins.")
    .action(async () => (await loadPlugins()).trustPlugins());

  program.commandsGroup('Tools:');
  for (const tool of readManifest()) {
    configureToolCommand(program.command(hyphenate(tool.name)).summary(tool.description.replace(/[.:] .*/, '.')), tool);
  }
  return program;
}
