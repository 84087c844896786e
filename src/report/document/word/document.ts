import {
  AlignmentType,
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
import { withoutClock } from '../archive.ts';
import type { Block, Link, Outline } from '../blocks.ts';
import { COLOURS } from '../palette.ts';
import { chartOf } from './charts.ts';
import { A4, MARGIN, STYLES } from './styles.ts';
import { keyFigures, tableOf } from './tables.ts';
import { headingOf, runsOf, styled } from './text.ts';
import { topicOf } from './topic.ts';

const linkTo = ({ anchor, text }: Link): (TextRun | InternalHyperlink)[] => [
  new TextRun(' '),
  new InternalHyperlink({ anchor, children: runsOf(text, { style: 'Hyperlink', size: 18 }) }),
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
      return block.items.map((item, place) =>
        styled('BodyText', item, {
          numbering: { reference: 'points', level: 0 },
          spacing: { after: 60 },
          keepNext: place < block.items.length - 1,
        }),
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
