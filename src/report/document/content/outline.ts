// The order of the document, and its first page.
import { countOf, figure, roundPercent, withoutControls } from '../../../io/markdown.ts';
import type { ReportFacts } from '../../facts.ts';
import { type Block, heading, note, type Outline, paragraph, section } from '../blocks.ts';
import { longDate, MODEL_MARK, sharesOf } from '../wording.ts';
import { anchorOf } from './anchors.ts';
import { whatChanged } from './changes.ts';
import { comparisonSections } from './comparisons.ts';
import { method } from './method.ts';
import { howPeopleFeel, topTopics, whatPeopleRaise } from './overview.ts';
import { topicsInDetail } from './topics.ts';

/** XML can hold no control character, half of a surrogate pair or non-character, so each is shown as �. */
function printable(facts: ReportFacts): ReportFacts {
  const clean = (text: string): string => withoutControls(text).replace(/[\p{Cs}\ufffe\uffff]/gu, '�');
  return JSON.parse(JSON.stringify(facts, (_, value: unknown) => (typeof value === 'string' ? clean(value) : value)));
}

export function subtitleOf({ span, method: { source, rows, filters } }: ReportFacts): string {
  const days = [...new Set(span)].map(longDate).join(' to ');
  const where = filters.length > 0 && `only rows where ${filters.join(' and ')}`;
  return [source, `${countOf(rows.analysed, 'row')} analysed`, days, where].filter(Boolean).join(' · ');
}

/** Says what the mark means, if anything bears it. */
export function modelNotice({ topics, themes, method }: ReportFacts): string | undefined {
  const isMarked =
    [...topics, ...themes].some(({ isNamedByModel, description }) => isNamedByModel || description) ||
    topics.some(({ summary }) => summary);
  if (!isMarked) return undefined;
  const model = method.languageModel ? `the language model ${method.languageModel}` : 'a language model';
  return `Names, descriptions and summaries marked ${MODEL_MARK} were written by ${model}. It wrote none of the quotes.`;
}

function keyFigures({ topics, themes, sentiment, method }: ReportFacts): Block {
  const { analysed } = method.rows;
  const figures = [{ value: figure(analysed), label: analysed === 1 ? 'row analysed' : 'rows analysed' }];
  if (topics.length > 0) {
    const under = themes.length > 0 ? ` in ${countOf(themes.length, 'theme')}` : '';
    figures.push({ value: figure(topics.length), label: `${topics.length === 1 ? 'topic' : 'topics'}${under}` });
  }
  const shares = sharesOf(sentiment?.feelings);
  if (shares) {
    figures.push(
      { value: roundPercent(shares.negative), label: 'negative' },
      { value: roundPercent(shares.positive), label: 'positive' },
    );
  }
  return { type: 'figures', figures };
}

/** A headline links only to a place that the document has. */
function summary({ headlines, topics, method }: ReportFacts, body: readonly Block[]): Block[] {
  const places = new Map<string | undefined, string>();
  for (const block of body) {
    if (block.type === 'heading') places.set(block.anchor, block.text);
    if (block.type === 'topic') places.set(block.anchor, block.name);
  }
  const items = headlines.map(({ text, evidence }) => {
    const anchor = anchorOf(evidence);
    const place = places.get(anchor);
    return { text, link: place === undefined ? undefined : { anchor, text: place } };
  });
  const blocks: Block[] = items.length > 0 ? [{ type: 'summary', items }] : [];
  if (method.rows.analysed === 0) blocks.push(paragraph('There were no rows to analyse.'));
  else if (topics.length === 0) blocks.push(paragraph('No topics were found in these rows.'));
  return section(heading(1, 'Summary', 'summary'), blocks);
}

const SECTIONS = [whatPeopleRaise, howPeopleFeel, comparisonSections, whatChanged, topicsInDetail, method];

export function outline(given: ReportFacts, isOnePage = false): Outline {
  const facts = printable(given);
  const body = isOnePage ? topTopics(facts) : SECTIONS.flatMap((blocksOf) => blocksOf(facts));
  const notice = modelNotice(facts);
  return {
    title: facts.title,
    subtitle: subtitleOf(facts),
    blocks: [keyFigures(facts), ...summary(facts, body), ...(notice ? [note(notice)] : []), ...body],
  };
}
