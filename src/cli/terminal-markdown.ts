// Markdown as styled lines of a given width.
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import wrapAnsi from 'wrap-ansi';
import { withoutControls } from '../io/markdown.ts';
import { style, wrap } from './terminal-style.ts';
import { layOutTable } from './terminal-table.ts';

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
      if (token.type === 'table')
        return layOutTable(
          [token.header, ...token.rows].map((row) => row.map((cell) => inline(cell.tokens))),
          token.align,
          width,
        );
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
