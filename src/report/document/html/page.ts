// One file, which loads nothing, and runs nothing unless it holds the explorer.
import { readFile } from 'node:fs/promises';
import { packageFile } from '../../../io/folders.ts';
import type { Block, Outline } from '../blocks.ts';
import { element, escapeHtml, tableOf, topicCard } from './elements.ts';
import { figureOf } from './figure.ts';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";
const EXPLORER_POLICY = `${POLICY}; script-src 'unsafe-inline'`;
const EXPLORER = { anchor: 'explorer-section', text: 'Explore the rows' };

function render(block: Block): string {
  switch (block.type) {
    case 'heading':
      return element(`h${block.level + 1}`, block.text, block.anchor && `id="${block.anchor}"`);
    case 'paragraph':
      return element('p', block.text);
    case 'note':
      return element('p', block.text, 'class="note"');
    case 'code':
      return `<pre>${element('code', block.text)}</pre>`;
    case 'figures': {
      const items = block.figures.map(({ value, label }) => `<li>${element('b', value)} ${escapeHtml(label)}</li>`);
      return `<ul class="figures">${items.join('')}</ul>`;
    }
    case 'summary': {
      const items = block.items.map(
        ({ text, link }) =>
          `<li>${escapeHtml(text)} ${link ? element('a', link.text, `href="#${link.anchor}"`) : ''}</li>`,
      );
      return `<ol class="summary">${items.join('\n')}</ol>`;
    }
    case 'list':
      return `<ul class="points">${block.items.map((item) => element('li', item)).join('\n')}</ul>`;
    case 'table':
      return tableOf(block.table);
    case 'chart':
      return figureOf(block);
    case 'topic':
      return topicCard(block);
  }
}

function contents(blocks: readonly Block[], hasExplorer: boolean): string {
  const sections = blocks.flatMap((block) => (block.type === 'heading' && block.level === 1 ? [block] : []));
  const links = [...sections, ...(hasExplorer ? [EXPLORER] : [])].map(({ anchor, text }) =>
    element('a', text, `href="#${anchor}"`),
  );
  return `<nav aria-label="Contents">${links.join('\n')}</nav>`;
}

export async function renderHtml({ title, subtitle, blocks }: Outline, explorer?: string): Promise<Buffer> {
  const style = await readFile(packageFile('assets', 'report.css'), 'utf8');
  const explorerSection = explorer
    ? `<section class="report-explorer">${element('h2', EXPLORER.text, `id="${EXPLORER.anchor}"`)}\n${explorer}</section>`
    : '';
  return Buffer.from(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${explorer ? EXPLORER_POLICY : POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${element('title', title)}
<style>
${style}</style>
</head>
<body>
<main>
<div class="report">
<header>${element('h1', title)}${element('p', subtitle)}${contents(blocks, Boolean(explorer))}</header>
${blocks.map(render).join('\n')}
</div>
${explorerSection}
</main>
</body>
</html>
`);
}
