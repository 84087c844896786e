// Results go to stdout. Progress and notices go to stderr.
import { fstatSync, writeFileSync } from 'node:fs';
import { withoutControls } from '../io/markdown.ts';
import { describeProgress, type Progress, throttleProgress } from '../io/progress.ts';

const CLEAR_LINE = '\r\x1b[K';

let lastStage = '';

function clearProgress(): void {
  if (process.stderr.isTTY && lastStage) process.stderr.write(CLEAR_LINE);
  lastStage = '';
}

/** One line that rewrites itself in a terminal; in a log, a line for each stage. */
export const printProgress = throttleProgress((progress: Progress) => {
  if (process.stderr.isTTY) {
    process.stderr.write(
      CLEAR_LINE + withoutControls(describeProgress(progress)).slice(0, (process.stderr.columns || 80) - 1),
    );
  } else if (progress.stage !== lastStage) process.stderr.write(`${withoutControls(progress.stage)}…\n`);
  lastStage = progress.stage;
});

export function printNotice(text: string): void {
  clearProgress();
  process.stderr.write(`${withoutControls(text)}\n`);
}

export function printText(text: string): void {
  clearProgress();
  const line = `${withoutControls(text)}\n`;
  // To a file, process.stdout ignores a short write, so a full disk would cut the result in silence.
  if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, line);
  else process.stdout.write(line);
}

export function printJson(value: unknown): void {
  // JSON.stringify leaves these control characters raw, and a terminal would obey them.
  const spelledOut = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  printText(JSON.stringify(value).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, spelledOut));
}

/** Laid out for a terminal, and left as Markdown for a pipe. */
export async function printMarkdown(markdown: string): Promise<void> {
  if (!process.stdout.isTTY) return printText(markdown);
  const { renderMarkdown } = await import('./terminal-markdown.ts');
  clearProgress();
  process.stdout.write(`${renderMarkdown(markdown, process.stdout.columns || 80)}\n`);
}
