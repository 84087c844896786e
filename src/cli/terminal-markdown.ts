// Markdown as styled lines of a given width.
import { styleText } from 'node:util';
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { withoutControls } from '../io/markdown.ts';

const COLUMN_GAP = '  ';
const NARROWEST_COLUMN = 6;

export const usesColour = (): boolean => !process.env.NO_COLOR && process.env.TERM !== 'dumb';

const style = (name: 'bold' | 'italic' | 'dim' | 'cyan', text: string): string =>
  usesColour() ? styleText(name, text, { validateStream: false }) : text;

const wrap = (text: string, width: number): string => wrapAnsi(text, Math.max(width, 2), { hard: true });

function inline(tokens: Token[] = []): string {
  return (tokens as MarkedToken[])
    .map((token) => {
      if (token.type === 'strong') return style('bold', inline(token.tokens));
      if (token.type === 'em') return style('italic', inline(token.tokens));
      if (token.type === 'codespan') return style('cyan', token.text);
      if (token.type === 'escape') return token.text;
      if (token.type === 'br') return '\n';
      if (token.type === 'link' && token.raw.startsWith('[')) return `${inline(token.tokens)} (${token.href})`;
      return token.type === 'text' && token.tokens ? inline(token.tokens) : token.raw;
    })
    .join('');
}

/** Narrows the widest columns until the table fits. */
function fitWidths(natural: readonly number[], width: number): number[] {
  const widths = natural.map((wanted) => Math.min(wanted, width));
  const available = width - COLUMN_GAP.length * (widths.length - 1);
  while (widths.reduce((sum, each) => sum + each, 0) > available && Math.max(...widths) > NARROWEST_COLUMN) {
    widths[widths.indexOf(Math.max(...widths))]--;
  }
  return widths;
}

function table({ header, rows, align }: Tokens.Table, width: number): string {
  const cells = [header, ...rows].map((row) => row.map((cell) => inline(cell.tokens)));
  const natural = header.map((_, column) => Math.max(...cells.map((row) => stringWidth(row[column]))));
  const widths = fitWidths(natural, width);
  const isCramped = widths.some((each, column) => each < Math.min(natural[column], 12));
  if (isCramped) {
    const record = (row: string[]): string[] =>
      row.flatMap((cell, column) => (cell ? [wrap(`${style('dim', `${cells[0][column]}:`)} ${cell}`, width)] : []));
    return cells
      .slice(1)
      .map((row) => record(row).join('\n'))
      .join('\n\n');
  }
  const lines = cells.map((row) => {
    const wrapped = row.map((cell, column) => wrap(cell, widths[column]).split('\n'));
    return Array.from({ length: Math.max(...wrapped.map((cell) => cell.length)) }, (_, line) =>
      wrapped
        .map((cell, column) => {
          const padding = ' '.repeat(Math.max(0, widths[column] - stringWidth(cell[line] ?? '')));
          return align[column] === 'right' ? padding + (cell[line] ?? '') : (cell[line] ?? '') + padding;
        })
        .join(COLUMN_GAP)
        .trimEnd(),
    ).join('\n');
  });
  const rule = style('dim', widths.map((each) => '─'.repeat(each)).join(COLUMN_GAP));
  return [style('bold', lines[0]), rule, ...lines.slice(1)].join('\n');
}

function list({ items, ordered, start }: Tokens.List, width: number, depth: number): string {
  return items
    .map((item, index) => {
      const marker = ordered ? `${Number(start) + index}. ` : depth > 0 ? '  ' : '• ';
      const body = blocks(item.tokens, width - marker.length, depth + 1).join('\n');
      return marker + body.replaceAll('\n', `\n${' '.repeat(marker.length)}`);
    })
    .join('\n');
}

function blocks(tokens: Token[], width: number, depth = 0): string[] {
  return (tokens as MarkedToken[])
    .filter((token) => token.type !== 'space')
    .map((token) => {
      if (token.type === 'table') return table(token, width);
      if (token.type === 'list') return list(token, width, depth);
      if (token.type === 'code') return style('cyan', token.text);
      if (token.type === 'heading') return wrap(style('bold', inline(token.tokens)), width);
      if (token.type === 'blockquote')
        return blocks(token.tokens, width - 2)
          .join('\n')
          .replace(/^/gm, style('dim', '│ '));
      // A word longer than the line, such as a path, is left for the terminal to fold, so that it can be copied.
      return wrapAnsi(token.type === 'paragraph' ? inline(token.tokens) : inline([token]), Math.max(width, 2));
    });
}

export function renderMarkdown(markdown: string, width: number): string {
  return blocks(Lexer.lex(withoutControls(markdown)), width).join('\n\n');
}
