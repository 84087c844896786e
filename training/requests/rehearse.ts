// Goes through labelled conversations as if every turn had been read rightly, and gathers each turn's readings.
// No tool is run: the planner needs only to know that a table was made.
import type { Arguments, Message, Task } from '../../src/agent/messages.ts';
import { nextCall } from '../../src/agent/request/calls.ts';
import { type KnownTable, peekTable, UNKNOWN_TABLE } from '../../src/agent/request/known-table.ts';
import { interpret } from '../../src/agent/request/readings.ts';
import { type Context, readRequest } from '../../src/agent/request/request.ts';
import type { Interpretation } from '../../src/agent/request/signs.ts';
import { stateOf, textsIn } from '../../src/agent/request/state.ts';
import { onWholeSubject } from '../../src/agent/request/subjects/whole.ts';
import { wordingsOf } from '../../src/agent/request/wordings.ts';
import type { Decision } from '../../src/ml/choice-model.ts';
import { range } from '../../src/ml/random.ts';
import { tableOfRecords, withColumns } from '../../src/tables/table.ts';
import { Destination } from '../../src/tables/write/destination.ts';
import { saveTo } from '../../src/tables/write/save.ts';
import { isMeant, type LabelledTurn, type Tables, taskMeant } from './meant.ts';

const MOST_CALLS = 5;
const TOPIC_COUNT = 8;

export type Stage = Omit<Context, 'state'>;

/** The names that a conversation has given, which later turns may use. */
interface Names {
  topics: string[];
  classes: string[];
}

function noteNames({ labels, label_column }: Arguments, tool: string, own: KnownTable, names: Names): void {
  if (tool === 'find_topics' && names.topics.length === 0)
    names.topics = range(TOPIC_COUNT).map((topic) => `Unnamed${topic}`);
  if (tool === 'label_topics')
    for (const [topic, name] of textsIn(labels).map((label) => label.split('='))) names.topics[Number(topic)] = name;
  if (tool === 'classify_texts' && labels) names.classes = textsIn(labels);
  if (tool === 'train_classifier') names.classes = own.columns.find(({ name }) => name === label_column)?.values ?? [];
}

let tablesWritten = 0;

/** A table with no rows of the user's, only the names. */
async function writeNames({ topics, classes }: Names, { access }: Stage): Promise<string> {
  const name = `table-${tablesWritten++}.csv`;
  const rows = range(Math.max(topics.length, classes.length));
  const columns = [
    ...(topics.length > 0
      ? [
          { role: 'topic', values: [...topics.keys()] },
          { role: 'topic_label', values: topics },
        ]
      : []),
    ...(classes.length > 0 ? [{ role: 'predicted_label', values: classes }] : []),
  ];
  const table = withColumns(tableOfRecords(rows.map((row) => ({ row }))), columns);
  if (rows.length > 0) await saveTo(new Destination(name, ['.csv'], { access, overwrite: false, inputs: [] }), table);
  return name;
}

async function pretendToRun(task: Task, messages: Message[], names: Names, stage: Stage): Promise<void> {
  const own = task.file ? await peekTable(task.file, stage.access) : UNKNOWN_TABLE;
  for (let calls = 0, isPreparing = true; isPreparing && calls < MOST_CALLS; calls++) {
    const { name, arguments: args, ...next } = nextCall(task, stateOf(messages), own, stage.tools);
    noteNames(args, name, own, names);
    const id = String(messages.length);
    const result = {
      output: name === 'read_rows' ? undefined : await writeNames(names, stage),
      topics_table: name.endsWith('_topics') ? `codebook-${id}.csv` : undefined,
      topics_output: name === 'write_report' ? `topics-${id}.csv` : undefined,
      topic_count: name === 'find_topics' ? (args.topics ?? TOPIC_COUNT) : undefined,
      classifier: name === 'train_classifier' ? (args.name ?? 'trained') : undefined,
      next_offset: Number(args.offset ?? 0) + Number(args.limit ?? 10),
      groups: args.group_by,
      by: args.by,
    };
    isPreparing = next.isPreparing;
    messages.push(
      { role: 'assistant', text: '', calls: [{ id, name, arguments: args }], agenda: { task, isPreparing } },
      { role: 'tool', id, name, text: '', isError: false, result },
    );
  }
}

/** Where the rules' usual reading will do, no departure from it is taught, though it would do too. */
function withoutNeedlessDepartures(all: readonly Interpretation[], areMeant: readonly boolean[]): boolean[] {
  return all.map(({ job, wording }, place) => {
    const usual = all.findIndex((other) => other.job === job && other.wording === wording);
    return areMeant[place] && (place === usual || !areMeant[usual]);
  });
}

export async function rehearse(turns: readonly LabelledTurn[], stage: Stage, tables: Tables): Promise<Decision[]> {
  const [messages, rehearsed]: [Message[], Decision[]] = [[], []];
  const names: Names = { topics: [], classes: [] };
  for (const { user, means, awaits } of turns) {
    messages.push({ role: 'user', text: user });
    const context = { ...stage, state: stateOf(messages) };
    const request = await readRequest(user, context);
    const { interpretations, options } = await interpret(await wordingsOf(request, context), context);
    const areMeant = interpretations.map(({ reading }) => {
      if (awaits) return reading?.task.tool === awaits && reading.wants !== undefined;
      // Where no call is meant, a question does as well as talk.
      if (!reading || means.length === 0)
        return means.length === 0 && (!reading || reading.doubts.length > 0 || Boolean(reading.wants));
      return means.some((meaning) => isMeant(reading.task, meaning, request, context, tables));
    });
    const areRight = withoutNeedlessDepartures(interpretations, areMeant);
    rehearsed.push({ options, areRight: [...areRight, !areRight.includes(true)] });
    if (means.length === 0) messages.push({ role: 'assistant', text: '', calls: [], agenda: { file: request.file } });
    else {
      const task = interpretations[areRight.indexOf(true)]?.reading?.task ?? taskMeant(means[0], context);
      await pretendToRun(onWholeSubject(task, context.state), messages, names, stage);
    }
  }
  return rehearsed;
}
