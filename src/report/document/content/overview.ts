// What people raise, and how they feel.
import { countOf, figure, roundPercent } from '../../../io/markdown.ts';
import { SENTIMENTS } from '../../../nlp/sentiment/labels.ts';
import type { ReportFacts, ThemeFacts, TopicFacts } from '../../facts.ts';
import { type Bar, type Block, type Chart, figureTable, heading, note, paragraph, section } from '../blocks.ts';
import { COLOURS } from '../palette.ts';
import { capitalised, countAndShare, describeFeelings, IN_WORKBOOK, nameOf, sharesOf } from '../wording.ts';
import { anchorOf } from './anchors.ts';

const MOST_RANKED = { theme: 12, topic: 20, onOnePage: 8 };

export const SHARES_OVERLAP = 'A row can raise several topics, so the shares can add up to more than 100%.';

export const KIND_NAMES: Record<string, string> = {
  problem: 'Reports a problem',
  request: 'Asks for something',
  question: 'Asks a question',
  praise: 'Gives praise',
};

function barOf(subject: ThemeFacts | TopicFacts): Bar {
  const { mentions, share } = subject;
  const feelings = sharesOf(subject.feelings);
  const parts = feelings
    ? SENTIMENTS.map((sentiment) => ({ share: share * feelings[sentiment], colour: COLOURS[sentiment] }))
    : [{ share, colour: COLOURS.accent }];
  return { label: nameOf(subject), caption: countAndShare(mentions, share), parts };
}

function ranking(noun: 'theme' | 'topic', all: readonly (ThemeFacts | TopicFacts)[]): Block[] {
  if (all.length === 0) return [];
  const shown = all.slice(0, MOST_RANKED[noun]);
  const sentiments = shown.some(({ feelings }) => sharesOf(feelings)) ? SENTIMENTS : [];
  const rows = shown.map((subject) => {
    const feelings = sharesOf(subject.feelings);
    const split = sentiments.map((sentiment) => (feelings ? roundPercent(feelings[sentiment]) : '–'));
    return [nameOf(subject), figure(subject.mentions), roundPercent(subject.share), ...split];
  });
  const chart: Chart = {
    type: 'chart',
    title: `${capitalised(noun)}s, by mentions and share of rows`,
    legend: sentiments.map((sentiment) => ({ name: capitalised(sentiment), colour: COLOURS[sentiment] })),
    plot: { kind: 'bars', bars: shown.map(barOf) },
    table: figureTable([capitalised(noun), 'Mentions', 'Share', ...sentiments.map(capitalised)], rows),
  };
  if (shown.length === all.length) return [chart];
  return [chart, note(`These are the ${shown.length} most mentioned of ${countOf(all.length, noun)}. ${IN_WORKBOOK}`)];
}

export function whatPeopleRaise({ themes, topics, method }: ReportFacts): Block[] {
  if (topics.length === 0) return [];
  const under = themes.length > 0 ? `, which fall under ${countOf(themes.length, 'theme')}` : '';
  return [
    heading(1, 'What people raise', anchorOf('topics')),
    paragraph(
      `The rows raise ${countOf(topics.length, 'topic')}${under}. A share is of the ${countOf(method.rows.analysed, 'row')} analysed. ` +
        SHARES_OVERLAP,
    ),
    ...ranking('theme', themes),
    ...ranking('topic', topics),
  ];
}

/** All that a one-page report has after its summary. */
export function topTopics({ topics }: ReportFacts): Block[] {
  const shown = topics.slice(0, MOST_RANKED.onOnePage);
  const which =
    shown.length < topics.length ? `These are the ${shown.length} most mentioned of ${topics.length} topics. ` : '';
  return section(heading(1, 'What people raise', anchorOf('topics')), [
    ...ranking('topic', shown),
    ...(shown.length > 0
      ? [note(`${which}${SHARES_OVERLAP} Models read the rows, so the figures are estimates.`)]
      : []),
  ]);
}

interface Tally {
  label: string;
  count: number;
  share: number;
  colour: string;
}

function tallyChart(title: string, column: string, tallies: readonly Tally[]): Chart {
  const bars = tallies.map(({ label, count, share, colour }) => ({
    label,
    caption: countAndShare(count, share),
    parts: [{ share, colour }],
  }));
  const rows = tallies.map(({ label, count, share }) => [label, figure(count), roundPercent(share)]);
  return {
    type: 'chart',
    title,
    legend: [],
    plot: { kind: 'bars', bars },
    table: figureTable([column, 'Rows', 'Share'], rows),
  };
}

export function howPeopleFeel({ sentiment }: ReportFacts): Block[] {
  const shares = sharesOf(sentiment?.feelings);
  if (!sentiment || !shares) return [];
  const feelings = SENTIMENTS.map((each) => ({
    label: capitalised(each),
    count: sentiment.feelings[each],
    share: shares[each],
    colour: COLOURS[each],
  }));
  const kinds = Object.entries(sentiment.kinds)
    .sort(([, a], [, b]) => b - a)
    .map(([kind, count]) => ({
      label: KIND_NAMES[kind] ?? capitalised(kind),
      count,
      share: count / sentiment.analysed,
      colour: COLOURS.accent,
    }));
  return [
    heading(1, 'How people feel', anchorOf('sentiment')),
    paragraph(
      `Sentiment was read in ${countOf(sentiment.analysed, 'row')}, each taken as a whole: ${describeFeelings(shares)}.`,
    ),
    tallyChart('Sentiment, by rows', 'Sentiment', feelings),
    ...(kinds.length > 0 ? [tallyChart('Kinds of feedback, of which a row can be several', 'Kind', kinds)] : []),
  ];
}
