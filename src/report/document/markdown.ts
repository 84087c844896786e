import { codeBlock, escapeMarkdown } from '../../io/markdown.ts';
import type { Quote } from '../facts.ts';
import type { Block, Link, Outline, Table, TopicCard } from './blocks.ts';

/** Also stops a bare address from becoming a link, and a line's first or last marks from making a block of it. */
const plain = (text: string): string =>
  escapeMarkdown(text)
    .trim()
    .replace(/:(?=\/\/)|(?<=www)\.|@|^[-+>=#]|(?<=^\d+)[.)](?= |$)|(?<= )#(?=#*$)/gi, '\\$&');

const headingLine = (level: number, text: string, anchor?: string): string =>
  `${anchor ? `<a id="${anchor}"></a>\n\n` : ''}${'#'.repeat(level + 1)} ${plain(text)}`;

/** Some readers of Markdown undo a bracket's escape inside a link, so there it is an entity. */
const linkTo = ({ text, anchor }: Link): string =>
  `[${plain(text).replaceAll('\\[', '&#91;').replaceAll('\\]', '&#93;')}](#${anchor})`;

function table({ columns, rows }: Table): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  return [
    line(columns.map(({ name }) => plain(name))),
    line(columns.map(({ isFigure }) => (isFigure ? '---:' : '---'))),
    ...rows.map((row) => line(row.map(plain))),
  ].join('\n');
}

function quotation({ text, reference }: Quote): string {
  const lines = `“${text}” (${reference})`.split('\n').map(plain);
  // Two spaces at its end keep a line's break.
  return lines.map((line, place) => `> ${line}${line && lines[place + 1] ? '  ' : ''}`).join('\n');
}

function topic({ level, name, anchor, figures, sentiment, prose, keywords, quotes }: TopicCard): string {
  const facts = [figures, sentiment?.text, keywords].filter(Boolean).join(' · ');
  return [headingLine(level, name, anchor), plain(facts), ...prose.map(plain), ...quotes.map(quotation)].join('\n\n');
}

function render(block: Block): string {
  switch (block.type) {
    case 'heading':
      return headingLine(block.level, block.text, block.anchor);
    case 'paragraph':
    case 'note':
      return plain(block.text);
    case 'code':
      return codeBlock(block.text, 'sh');
    case 'figures':
      return block.figures.map(({ value, label }) => `**${value}** ${label}`).join(' · ');
    case 'summary':
      return block.items
        .map(({ text, link }, place) => `${place + 1}. ${plain(text)}${link ? ` See ${linkTo(link)}.` : ''}`)
        .join('\n');
    case 'list':
      return block.items.map((item) => `- ${plain(item)}`).join('\n');
    case 'table':
      return table(block.table);
    case 'chart':
      return `**${plain(block.title)}**\n\n${table(block.table)}`;
    case 'topic':
      return topic(block);
  }
}

export const renderMarkdown = ({ title, subtitle, blocks }: Outline): Buffer =>
  Buffer.from(`${[headingLine(0, title), plain(subtitle), ...blocks.map(render)].join('\n\n')}\n`);
