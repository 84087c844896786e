import {
  AlignmentType,
  Bookmark,
  Document,
  Footer,
  InternalHyperlink,
  LevelFormat,
  Packer,
  PageNumber,
  Paragraph,
  type Table,
  TextRun,
} from 'docx';
import type { Quote } from '../../facts.ts';
import { withoutClock } from '../archive.ts';
import type { Block, Link, Outline, TopicCard } from '../blocks.ts';
import { COLOURS } from '../palette.ts';
import { SENTIMENTS } from '../wording.ts';
import { chartOf } from './charts.ts';
import { A4, MARGIN, rule, STYLES } from './styles.ts';
import { keyFigures, tableOf } from './tables.ts';
import { isRightToLeft, runsOf, styled } from './text.ts';

const HEADINGS = { 1: 'Heading1', 2: 'Heading2', 3: 'Heading3' } as const;
const SPACES_IN_A_BAR = 50;

const headingOf = (level: 1 | 2 | 3, text: string, anchor?: string): Paragraph =>
  new Paragraph({
    heading: HEADINGS[level],
    children: anchor ? [new Bookmark({ id: anchor, children: runsOf(text) })] : runsOf(text),
  });

const linkTo = ({ anchor, text }: Link): (TextRun | InternalHyperlink)[] => [
  new TextRun(' '),
  new InternalHyperlink({ anchor, children: runsOf(text, { style: 'Hyperlink', size: 18 }) }),
];

function quotation({ text, reference, sentiment }: Quote): Paragraph {
  const source = runsOf(`  ${reference}${sentiment ? ` · ${sentiment}` : ''}`, { color: COLOURS.muted, size: 16 });
  return new Paragraph({
    style: 'Quote',
    bidirectional: isRightToLeft(text),
    border: { left: rule(COLOURS[sentiment ?? 'neutral'], 12, 8) },
    children: [...runsOf(`“${text}”`, { rightToLeft: isRightToLeft(text) }), ...source],
  });
}

/** Shaded spaces, since a chart for each topic would make the file slow to open. */
function sentimentBar({ shares, text }: NonNullable<TopicCard['sentiment']>): Paragraph {
  const parts = SENTIMENTS.map(
    (each) =>
      new TextRun({
        text: '\u00a0'.repeat(Math.round(SPACES_IN_A_BAR * shares[each])),
        shading: { fill: COLOURS[each] },
      }),
  );
  return new Paragraph({ style: 'Note', keepNext: true, children: [...parts, new TextRun(`  ${text}`)] });
}

const topicOf = ({ level, name, anchor, figures, sentiment, prose, keywords, quotes }: TopicCard): Paragraph[] => [
  headingOf(level, name, anchor),
  styled('Note', keywords ? `${figures} · ${keywords}` : figures, { keepNext: true }),
  ...(sentiment ? [sentimentBar(sentiment)] : []),
  ...prose.map((text) => styled('BodyText', text)),
  ...quotes.map(quotation),
];

function render(block: Block, next?: Block): (Paragraph | Table)[] {
  switch (block.type) {
    case 'heading':
      return [headingOf(block.level, block.text, block.anchor)];
    case 'paragraph':
      return [styled('BodyText', block.text, { keepNext: next?.type !== 'heading' })];
    case 'note':
      return [styled('Note', block.text, { keepNext: next?.type === 'topic' })];
    case 'code':
      return [styled('Code', block.text)];
    case 'figures':
      return [keyFigures(block.figures)];
    case 'summary':
      return block.items.map(
        ({ text, link }) =>
          new Paragraph({
            style: 'Headline',
            numbering: { reference: 'summary', level: 0 },
            children: [...runsOf(text), ...(link ? linkTo(link) : [])],
          }),
      );
    case 'list':
      return block.items.map((item) =>
        styled('BodyText', item, { numbering: { reference: 'points', level: 0 }, spacing: { after: 60 } }),
      );
    case 'table':
      return [tableOf(block.table)];
    case 'chart':
      return chartOf(block);
    case 'topic':
      return topicOf(block);
  }
}

const numbering = (reference: string, format: (typeof LevelFormat)['DECIMAL' | 'BULLET'], text: string) => ({
  reference,
  levels: [
    {
      level: 0,
      format,
      text,
      style: { run: { bold: true, color: COLOURS.accent }, paragraph: { indent: { left: 360, hanging: 360 } } },
    },
  ],
});

export async function renderWord({ title, subtitle, blocks }: Outline): Promise<Buffer> {
  const pageNumber = new Paragraph({
    style: 'Note',
    alignment: AlignmentType.RIGHT,
    children: [...runsOf(title), new TextRun({ children: [' · ', PageNumber.CURRENT] })],
  });
  const document = new Document({
    title,
    creator: 'glossa',
    lastModifiedBy: 'glossa',
    styles: STYLES,
    numbering: {
      config: [numbering('summary', LevelFormat.DECIMAL, '%1'), numbering('points', LevelFormat.BULLET, '•')],
    },
    sections: [
      {
        properties: {
          page: { size: A4, margin: { top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN, footer: MARGIN / 2 } },
        },
        footers: { default: new Footer({ children: [pageNumber] }) },
        children: [
          styled('Title', title),
          styled('Subtitle', subtitle),
          ...blocks.flatMap((block, place) => render(block, blocks[place + 1])),
        ],
      },
    ],
  });
  return withoutClock(await Packer.toBuffer(document));
}
