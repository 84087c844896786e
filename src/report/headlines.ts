// The summary: the few findings that a reader with five minutes should have.
import { countOf, figure, roundPercent } from '../io/markdown.ts';
import { isGeneralLabel } from '../nlp/topics/general.ts';
import { capitalised, listed, mean } from './document/wording.ts';
import type { Comparison, Finding, Headline, ReportFacts, TopicFacts } from './facts.ts';

const WANTED = 5;
/** Fewer mentions on one side make no headline. */
const FEWEST_MENTIONS = 3;
const LEAST_SHARE = { negative: 0.2, positive: 0.5 };
/** Under this many rows, a share's interval is wider than 25 points. */
const FEW_ROWS = 50;

type Facts = Pick<ReportFacts, 'topics' | 'sentiment' | 'comparisons' | 'since'>;

function mostRaised({ topics }: Facts, subjects: readonly TopicFacts[]): Headline | undefined {
  const top = subjects
    .slice(0, 3)
    .map(({ label, mentions, share }) => `“${label}” (${countOf(mentions, 'row')}, ${roundPercent(share)})`);
  if (top.length === 0) return undefined;
  const opening = topics.slice(0, top.length).some(({ isGeneral }) => isGeneral)
    ? 'Apart from general comments, the'
    : 'The';
  const raised = top.length > 1 ? 'subjects raised most are' : 'one subject found is';
  return { text: `${opening} ${raised} ${listed(top)}.`, evidence: 'topics' };
}

function overallFeeling({ sentiment }: Facts): Headline | undefined {
  if (!sentiment) return undefined;
  const { analysed, feelings, kinds } = sentiment;
  const share = (count: number): string => roundPercent(count / analysed);
  return {
    text:
      `Of ${countOf(analysed, 'row')}, ${share(feelings.positive)} are positive and ${share(feelings.negative)} are negative. ` +
      `A problem is reported in ${share(kinds.problem)}, and something is asked for in ${share(kinds.request)}.`,
    evidence: 'sentiment',
  };
}

function mostFelt(subjects: readonly TopicFacts[], side: keyof typeof LEAST_SHARE, noun: string): Headline | undefined {
  const countOn = ({ feelings }: TopicFacts): number => feelings?.[side] ?? 0;
  const [first] = subjects
    .filter((topic) => countOn(topic) >= LEAST_SHARE[side] * topic.mentions)
    .sort((a, b) => countOn(b) - countOn(a));
  if (!first || countOn(first) < FEWEST_MENTIONS) return undefined;
  return {
    text: `“${first.label}” draws ${subjects.some((other) => countOn(other) > countOn(first)) ? 'much' : 'the most'} ${noun}: ${figure(countOn(first))} of its ${figure(first.mentions)} mentions are ${side}.`,
    evidence: { topic: first.topic },
  };
}

/** On some surveys 1 is the best score, which a reader would not guess. */
function meaningOf({ comparisons }: Facts, column: string, direction: Finding['kind']): string {
  const negative = comparisons
    .find(({ by, of }) => by === column && of === 'sentiment')
    ?.findings.find(({ label }) => label === 'negative');
  if (!negative) return '';
  return ` That is towards the ${negative.kind === direction ? 'unhappy' : 'happy'} end of the scale.`;
}

function inWords(facts: Facts, comparison: Comparison, { label, statement, kind }: Finding): string {
  const { by, notes } = comparison;
  // A statement opens with its label, which may be cut short or hold a colon itself.
  const figures = statement.slice(statement.indexOf(': ', Math.min(label.length, 58)) + 2);
  const subject = comparison.of === 'topics' ? `“${label}”` : `${capitalised(label)} sentiment`;
  if (comparison.kind === 'category') return `${subject} differs by ${by}: ${figures}.`;
  if (comparison.kind === 'date') {
    const doubt = notes.length > 0 ? ' Read the caution beside its chart first.' : '';
    return `${subject} ${kind === 'spike' ? '' : 'is '}${figures}.${doubt}`;
  }
  const { meanWith = 0, meanWithout = 0 } = comparison.effects.find((effect) => effect.label === label) ?? {};
  const scale = `“${by}” (${comparison.range.map(figure).join(' to ')})`;
  return `Rows that raise ${subject} average ${mean(meanWith)} on ${scale}, and the rest ${mean(meanWithout)}.${meaningOf(facts, by, kind)}`;
}

/** The largest finding of a kind. General praise names nothing to act on, and "is rising" is news before "is falling". */
function largestOf(facts: Facts, kind: Comparison['kind']): Headline | undefined {
  const rankOf = ({ of }: Comparison, finding: Finding): number =>
    (of === 'sentiment' || isGeneralLabel(finding.label) ? 2 : 0) +
    Number(finding.kind === 'falling' || finding.kind === 'less');
  const [first] = facts.comparisons
    .flatMap((comparison, place) =>
      comparison.kind === kind ? comparison.findings.map((finding) => ({ comparison, place, finding })) : [],
    )
    .filter(({ comparison }) => kind !== 'number' || comparison.of === 'topics')
    // Where the mix of people changed, a spike is often one group's batch of forms.
    .filter(({ comparison, finding }) => finding.kind !== 'spike' || comparison.notes.length === 0)
    .sort((a, b) => rankOf(a.comparison, a.finding) - rankOf(b.comparison, b.finding));
  return first && { text: inWords(facts, first.comparison, first.finding), evidence: { comparison: first.place } };
}

/** Who is unhappiest is asked at every meeting, and would else lose its place to a difference in topics. */
function unhappiestGroup(facts: Facts): Headline | undefined {
  const [first] = facts.comparisons.flatMap((comparison, place) => {
    const finding = comparison.findings.find(({ label, kind }) => label === 'negative' && kind === 'more');
    const isOfGroups = comparison.kind === 'category' && comparison.of === 'sentiment';
    return isOfGroups && finding ? { text: inWords(facts, comparison, finding), evidence: { comparison: place } } : [];
  });
  return first;
}

/** That nothing differs is an answer too. */
function nothingFound({ comparisons }: Facts): Headline | undefined {
  const tested = comparisons.filter(({ kind, compared }) => kind !== 'number' && compared >= FEW_ROWS);
  const flat = tested.filter(({ by }) => tested.every((each) => each.by !== by || each.findings.length === 0));
  if (flat.length === 0) return undefined;
  const ways = new Set(flat.map(({ kind, by }) => (kind === 'date' ? 'over time' : `by ${by}`)));
  return {
    text: `No difference in ${[...new Set(flat.map(({ of }) => of))].join(' or ')} ${[...ways].join(' or ')} is beyond chance.`,
    evidence: { comparison: comparisons.indexOf(flat[0]) },
  };
}

function sinceEarlier({ since }: Facts): Headline | undefined {
  if (!since) return undefined;
  const gapOf = ({ share, earlierShare }: (typeof since.changes)[number]): number => Math.abs(share - earlierShare);
  const [first] = since.changes.toSorted((a, b) => gapOf(b) - gapOf(a));
  if (!first)
    return { text: `No topic is new since ${since.earlier}, and none has moved beyond chance.`, evidence: 'changes' };
  const moved =
    first.change === 'new'
      ? `is new, in ${roundPercent(first.share)} of rows`
      : `${first.change} from ${roundPercent(first.earlierShare)} of rows to ${roundPercent(first.share)}`;
  return { text: `Since ${since.earlier}, “${first.label}” ${moved}.`, evidence: 'changes' };
}

export function headlinesOf(facts: Facts, rows: number): Headline[] {
  const subjects = facts.topics.filter(({ isGeneral }) => !isGeneral);
  const opening = [mostRaised(facts, subjects), overallFeeling(facts), mostFelt(subjects, 'negative', 'criticism')];
  const compared = [
    sinceEarlier(facts),
    unhappiestGroup(facts),
    ...(['category', 'date', 'number'] as const).map((kind) => largestOf(facts, kind)),
  ];
  const hasRoom = [...opening, ...compared].filter(Boolean).length < WANTED;
  const praise = hasRoom ? mostFelt(subjects, 'positive', 'praise') : undefined;
  const caution: Headline | undefined =
    rows < FEW_ROWS
      ? { text: `With only ${countOf(rows, 'row')}, these shares are rough. Read the quotes.`, evidence: 'topics' }
      : undefined;
  const all = [...opening, praise, ...compared, nothingFound(facts), caution].filter((each) => each !== undefined);
  return all.filter(({ text }, place) => all.findIndex((other) => other.text === text) === place);
}
