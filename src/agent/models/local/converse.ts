// The local model's answers in words, about the last result or a topic's rows.

import type { LocalClient } from '../../../llm/local/client.ts';
import { literal } from '../../../llm/local/schema-grammar.ts';
import { fenceData, renderPrompt } from '../../../llm/prompts.ts';
import { unfoundedNumbers } from '../../../text/unfounded-numbers.ts';
import { clip, paragraphs } from '../../../tools/shared/format.ts';
import { progressOf, type Turn } from '../../events.ts';
import { type Exchange, exchangesIn, lastQuestionAt, type Message } from '../../messages.ts';
import { textsIn } from '../../request/state.ts';

const MOST = { result: 1800, rows: 12, row: 180, question: 400, tokens: 160 };
const NOTHING_SURE = 'I cannot say that from the results so far. Ask me to count or to show the rows.';
const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });

const pageOf = (exchange?: Exchange): Record<string, unknown>[] | undefined =>
  (exchange?.reply.result?.page as Record<string, unknown>[] | undefined)?.slice(0, MOST.rows);

/** A page of rows goes as its texts. Any other result goes as its summary, less the paths of its tables. */
function evidenceOf(exchange: Exchange): unknown {
  const [{ result, text }, page] = [exchange.reply, pageOf(exchange)];
  if (!page?.length)
    return clip(
      text
        .replace(/^.*`.*\.\w+`$/gm, '')
        .replaceAll('\\', '')
        .trim(),
      MOST.result,
    );
  const textOf = (row: Record<string, unknown>): string =>
    textsIn(result?.text_columns)
      .flatMap((name) => textsIn(row[name]))
      .join(' ');
  return page.map((row) => `row ${row.source_row}: ${clip(textOf(row).replace(/\s+/g, ' '), MOST.row)}`);
}

/** A summary of rows is a few sentences, each of which opens with rows that it was shown. Citing last makes it ramble. */
function citingGrammar(exchange: Exchange | undefined): string | undefined {
  const rows = (pageOf(exchange) ?? []).map(({ source_row }) => literal(String(source_row)));
  if (rows.length === 0) return undefined;
  return [
    'root ::= sentence (" " sentence){1,2}',
    'sentence ::= "Row" ("s " row (", " row){1,3} | " " row) ": " [A-Za-z] [^.:\\n]{15,160} "."',
    `row ::= ${rows.join(' | ')}`,
  ].join('\n');
}

/** Shows each sentence once it is whole, and only if every number in it came from the evidence. */
export async function converse(
  messages: readonly Message[],
  opening: string,
  client: LocalClient,
  turn: Turn,
): Promise<string> {
  const question = clip(messages[lastQuestionAt(messages)].text, MOST.question);
  const last = exchangesIn(messages).findLast(({ reply }) => !reply.isError);
  const isSummary = messages.at(-1)?.role === 'tool';
  const data = fenceData(last ? evidenceOf(last) : 'Nothing has been run yet.');
  const sources = `${data} ${question}`.replace(/\\[nt]/g, ' ');
  let [written, said, checked] = ['', '', 0];
  const say = (delta: string): void => {
    said += delta;
    turn.emit({ type: 'text', delta });
  };
  const sayWhole = (isDone: boolean): void => {
    const sentences = [...SENTENCES.segment(written)].map(({ segment }) => segment);
    for (; checked < sentences.length - Number(!isDone); checked++)
      if (unfoundedNumbers(sentences[checked], sources, { inWords: true }).length === 0) say(sentences[checked]);
  };
  say(`${opening}\n\n`);
  const reply = await client.complete({
    messages: [
      { role: 'system', content: renderPrompt('converse') },
      { role: 'user', content: paragraphs(data, isSummary ? renderPrompt('summarise-rows', { question }) : question) },
    ],
    grammar: isSummary ? citingGrammar(last) : undefined,
    maxTokens: MOST.tokens,
    lane: 'converse',
    signal: turn.signal,
    onProgress: progressOf(turn),
    onText(delta) {
      written += delta;
      sayWhole(false);
    },
  });
  turn.emit({ type: 'step', usage: reply.usage });
  sayWhole(!reply.isTruncated);
  if (said.trim() === opening.trim()) say(NOTHING_SURE);
  return said.trim();
}
