import { Paragraph } from 'docx';
import { SENTIMENTS } from '../../../nlp/sentiment/labels.ts';
import type { Quote } from '../../facts.ts';
import type { TopicCard } from '../blocks.ts';
import { COLOURS } from '../palette.ts';
import { sourceOf } from '../wording.ts';
import { barLine } from './bars.ts';
import { rule } from './styles.ts';
import { headingOf, isRightToLeft, runsOf, styled } from './text.ts';

const BAR_WIDTH = 2_400;

function quotation(quote: Quote): Paragraph {
  const rightToLeft = isRightToLeft(quote.text) || undefined;
  const source = sourceOf(quote).replaceAll(' ', '\u00a0');
  return new Paragraph({
    style: 'Quote',
    bidirectional: rightToLeft,
    border: { [rightToLeft ? 'right' : 'left']: rule(COLOURS[quote.sentiment ?? 'neutral'], 12, 8) },
    children: [...runsOf(`“${quote.text}” `, { rightToLeft }), ...runsOf(source, { color: COLOURS.muted, size: 16 })],
  });
}

function sentimentBar({ shares, text }: NonNullable<TopicCard['sentiment']>): Paragraph {
  const parts = SENTIMENTS.map((each) => ({ share: shares[each], colour: COLOURS[each] }));
  return barLine(parts, BAR_WIDTH, runsOf(text), 'TopicFigures');
}

export const topicOf = ({
  level,
  name,
  anchor,
  figures,
  sentiment,
  prose,
  keywords,
  quotes,
}: TopicCard): Paragraph[] => [
  headingOf(level, name, anchor),
  styled('TopicFigures', keywords ? `${figures} · ${keywords}` : figures),
  ...(sentiment ? [sentimentBar(sentiment)] : []),
  ...prose.map((text) => styled('ModelText', text)),
  ...quotes.map(quotation),
];
