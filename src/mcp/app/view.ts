/// <reference lib="dom" />
// Runs in a client's sandboxed frame. It waits for the report, and then becomes it.
import { App } from '@modelcontextprotocol/ext-apps';

type ToolResult = Awaited<ReturnType<App['callServerTool']>>;
interface Fields {
  job_id?: string;
  progress?: string;
  output?: string;
  summary?: string[];
}

/** A report is far longer than a conversation has room for, so it scrolls in a frame of this height. */
const REPORT_HEIGHT = 640;

const app = new App({ name: 'glossa', version: '1' }, {}, { autoResize: false });
const fieldsOf = (result: ToolResult): Fields => (result.structuredContent ?? {}) as Fields;

function say(...lines: string[]): void {
  document.body.replaceChildren(
    ...lines.map((textContent) => Object.assign(document.createElement('p'), { textContent })),
  );
  void app.sendSizeChanged({ height: document.body.offsetHeight + 40 });
}

async function finished(first: ToolResult): Promise<ToolResult> {
  let result = first;
  for (let { job_id: id } = fieldsOf(result); id; id = fieldsOf(result).job_id) {
    say(`Writing the report. ${fieldsOf(result).progress ?? ''}`);
    result = await app.callServerTool({ name: 'get_job', arguments: { id } });
  }
  return result;
}

async function pageIn({ content }: ToolResult): Promise<string | undefined> {
  const link = content.find((part) => part.type === 'resource_link' && part.mimeType === 'text/html');
  if (link?.type !== 'resource_link') return undefined;
  const { contents = [] } = (await app.readServerResource({ uri: link.uri }).catch(() => undefined)) ?? {};
  return contents.map((part) => ('text' in part ? part.text : '')).join('');
}

async function show(first: ToolResult): Promise<void> {
  const result = await finished(first);
  const page = await pageIn(result);
  const { summary = [], output } = fieldsOf(result);
  if (page) {
    document.body.removeAttribute('style');
    // Unlike innerHTML, this runs the explorer's script.
    const report = document.createRange().createContextualFragment(page);
    // The client sets the frame's content policy.
    report.querySelector('meta[http-equiv]')?.remove();
    document.body.replaceChildren(report);
    await app.sendSizeChanged({ height: REPORT_HEIGHT });
  } else if (output) say(...summary, `The report is in ${output}`);
  else say(...result.content.flatMap((part) => (part.type === 'text' ? part.text : [])));
}

// In a frame that has no address of its own, a link to an anchor would load the client's page.
document.addEventListener('click', (event) => {
  const target = (event.target as Element).closest('a[href^="#"]')?.getAttribute('href');
  if (!target) return;
  event.preventDefault();
  document.getElementById(target.slice(1))?.scrollIntoView();
});

app.ontoolresult = (result) => void show(result).catch((error: unknown) => say(String(error)));
app.ontoolcancelled = () => say('The report was cancelled.');
await app.connect();
say('Writing the report.');
