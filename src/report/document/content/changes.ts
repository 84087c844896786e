import { figure } from '../../../io/markdown.ts';
import type { ReportFacts } from '../../facts.ts';
import { type Block, figureTable, heading, note, paragraph } from '../blocks.ts';
import { capitalised, countAndShare, IN_WORKBOOK } from '../wording.ts';
import { anchorOf } from './anchors.ts';

const MOST_CHANGES = 25;

export const noChangeSince = (earlier: string): string =>
  `No topic is new since ${earlier}, and none has moved beyond chance. That does not show that nothing changed.`;

export function whatChanged({ since }: ReportFacts): Block[] {
  if (!since) return [];
  const { earlier, changes } = since;
  const title = heading(1, 'What changed', anchorOf('changes'));
  if (changes.length === 0) return [title, paragraph(noChangeSince(earlier))];
  const rows = changes
    .slice(0, MOST_CHANGES)
    .map(({ label, change, mentions, share, earlierMentions, earlierShare }) => [
      label,
      capitalised(change),
      countAndShare(earlierMentions, earlierShare),
      countAndShare(mentions, share),
    ]);
  return [
    title,
    paragraph(`These topics are new since ${earlier}, or their share has moved beyond chance.`),
    { type: 'table', table: figureTable(['Topic', 'Change', 'Mentions then', 'Mentions now'], rows) },
    ...(changes.length > rows.length
      ? [note(`These are ${rows.length} of ${figure(changes.length)} changes. ${IN_WORKBOOK}`)]
      : []),
  ];
}
