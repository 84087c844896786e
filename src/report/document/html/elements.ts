import { SENTIMENTS } from '../../../nlp/sentiment/labels.ts';
import type { Quote } from '../../facts.ts';
import type { Table, TopicCard } from '../blocks.ts';
import { sourceOf } from '../wording.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (mark) => ENTITIES[mark]);

/** The text is escaped. The attributes are not, so they never hold users' text. */
export const element = (tag: string, text: string, attributes?: string): string =>
  `<${tag}${attributes ? ` ${attributes}` : ''}>${escapeHtml(text)}</${tag}>`;

export function tableOf({ columns, rows }: Table): string {
  const alignment = (column: number): string => (columns[column].isFigure ? 'class="figure"' : '');
  const header = columns.map(({ name }, column) => element('th', name, `scope="col" ${alignment(column)}`.trim()));
  const cell = (text: string, column: number): string =>
    column === 0 ? element('th', text, 'scope="row"') : element('td', text, alignment(column));
  const body = rows.map((row) => `<tr>${row.map(cell).join('')}</tr>`);
  const kind = columns.some(({ isFigure }) => isFigure) ? 'of-figures' : 'of-words';
  return `<div class="table ${kind}"><table><thead><tr>${header.join('')}</tr></thead><tbody>${body.join('\n')}</tbody></table></div>`;
}

function quotation(quote: Quote): string {
  const { text, sentiment } = quote;
  const source = element('footer', sourceOf(quote));
  return `<blockquote class="${sentiment ?? 'neutral'}">${element('p', text, 'dir="auto"')} ${source}</blockquote>`;
}

function sentimentBar({ shares, text }: NonNullable<TopicCard['sentiment']>): string {
  const parts = SENTIMENTS.map((each) => `<i class="${each}" style="width:${(100 * shares[each]).toFixed(1)}%"></i>`);
  return `<div class="split" aria-hidden="true">${parts.join('')}</div>${element('p', text, 'class="note"')}`;
}

export function topicCard({ anchor, level, name, figures, sentiment, prose, keywords, quotes }: TopicCard): string {
  const about = [
    element(`h${level + 1}`, name),
    element('p', figures),
    sentiment ? sentimentBar(sentiment) : '',
    keywords ? element('p', keywords, 'class="note"') : '',
  ];
  const said = [...prose.map((text) => element('p', text, 'class="by-model" dir="auto"')), ...quotes.map(quotation)];
  return `<article id="${anchor}"><div>${about.join('')}</div>\n<div>${said.join('\n')}</div></article>`;
}
