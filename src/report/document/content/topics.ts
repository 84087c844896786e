// Each topic with its quotes, under its theme.
import { countOf, figure, roundPercent } from '../../../io/markdown.ts';
import type { ReportFacts, ThemeFacts, TopicFacts } from '../../facts.ts';
import { type Block, heading, note, paragraph, section, type TopicCard } from '../blocks.ts';
import { describeFeelings, IN_WORKBOOK, marked, nameOf, sharesOf } from '../wording.ts';
import { anchorOf } from './anchors.ts';

const MOST_TOPICS = 100;

const sizeOf = ({ mentions, share }: ThemeFacts | TopicFacts): string =>
  `${countOf(mentions, 'mention')}, ${roundPercent(share)} of rows`;

function cardOf(topic: TopicFacts, level: TopicCard['level']): TopicCard {
  const shares = sharesOf(topic.feelings);
  return {
    type: 'topic',
    anchor: anchorOf({ topic: topic.topic }),
    level,
    name: nameOf(topic),
    figures: topic.isGeneral ? `${sizeOf(topic)}. Names no subject` : sizeOf(topic),
    sentiment: shares && { shares, text: describeFeelings(shares) },
    prose: [topic.description, topic.summary].flatMap((text) => (text ? [marked(text)] : [])),
    keywords: topic.keywords.length > 0 ? `Key words: ${topic.keywords.join(', ')}` : undefined,
    quotes: topic.quotes,
  };
}

function themeWith(theme: ThemeFacts, topics: readonly TopicFacts[]): Block[] {
  if (topics.length === 0) return [];
  const shares = sharesOf(theme.feelings);
  return [
    heading(2, nameOf(theme)),
    note(`${sizeOf(theme)}${shares ? `: ${describeFeelings(shares)}` : ''}.`),
    ...(theme.description ? [paragraph(marked(theme.description))] : []),
    ...topics.map((topic) => cardOf(topic, 3)),
  ];
}

function repeatsItsTopic({ theme, label, description }: ThemeFacts, topics: readonly TopicFacts[]): boolean {
  const own = topics.filter((topic) => topic.theme === theme);
  return own.length === 1 && own[0].label === label && !description;
}

export function topicsInDetail({ topics, themes, headlines }: ReportFacts): Block[] {
  if (topics.length === 0) return [];
  const cited = new Set(headlines.map(({ evidence }) => anchorOf(evidence)));
  const shown = topics.filter(({ topic }, rank) => rank < MOST_TOPICS || cited.has(anchorOf({ topic })));
  const groupings = themes.filter((theme) => !repeatsItsTopic(theme, topics));
  const loose = shown.filter((topic) => !groupings.some(({ theme }) => theme === topic.theme));
  const under = ({ theme }: ThemeFacts): TopicFacts[] => shown.filter((topic) => topic.theme === theme);
  const themed = groupings.flatMap((theme) => themeWith(theme, under(theme)));
  const others = loose.map((topic) => cardOf(topic, themed.length > 0 ? 3 : 2));
  const sentences = [
    topics.some(({ quotes }) => quotes.length > 0) &&
      'Quotes are as people wrote them, apart from masked details and an ellipsis where a long text was cut.',
    topics.some(({ feelings }) => feelings) && 'Sentiment here is towards the topic.',
    shown.length < topics.length && `Shown: ${shown.length} of the ${figure(topics.length)} topics. ${IN_WORKBOOK}`,
  ];
  return [
    heading(1, 'The topics in detail', 'detail'),
    paragraph(sentences.filter(Boolean).join(' ')),
    ...themed,
    ...(themed.length > 0 ? section(heading(2, 'Topics that stand alone'), others) : others),
  ];
}
