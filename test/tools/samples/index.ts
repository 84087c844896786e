// What the common suite needs to know to call a tool on a file. A tool that takes no more than a text column
// needs nothing; any other has a file here, named after it, whose default export gives some of:
//   rows        objects to use as the file's rows, instead of tickets with a `text` column
//   args        its arguments besides `path`, or an async function that gives them
//   columnArg   the argument that names a column, if not `column`
//   textField   the field of `rows` to make blank or huge, if not `text`
//   needsRows   true if it rightly refuses a file with one row or none, and 'one' if only a file with none
//   unstable    output columns that rightly change with the order of the rows
//   writesRows  false if its output is not the selected rows
//   table       the field of its result that names a table, if not `output`
import { readCsv, TICKETS } from '../../support/files.ts';

const samples = import.meta.glob(['./*.ts', '!./index.ts'], { eager: true, import: 'default' });

export async function sampleFor(toolName) {
  const sample = samples[`./${toolName.replaceAll('_', '-')}.ts`] ?? {};
  const tickets = readCsv(TICKETS).filter(({ body }) => body.length > 20);
  return {
    rows: tickets.slice(0, 40).map(({ body }) => ({ text: body })),
    columnArg: 'column',
    textField: 'text',
    unstable: [],
    writesRows: true,
    table: 'output',
    ...sample,
    args: typeof sample.args === 'function' ? await sample.args() : (sample.args ?? {}),
  };
}
