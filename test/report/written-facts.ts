// Facts for the report's tests, written out so that no model need run.
import type { Cell, Comparison, ReportFacts, TopicFacts } from '../../src/report/facts.ts';

export const HOSTILE = [
  '</script><img src=x onerror="window.owned=1">',
  '=SUM(A1)',
  '[a](b) https://example.com www.example.com',
  '{a|b} {c} {@d} $&',
  '# 1. *not* a | heading #',
  '1. ]]> &amp; _x000D_ <!--',
];

const topic = (place: number, label: string, mentions: number, rest: Partial<TopicFacts> = {}): TopicFacts => ({
  topic: place,
  theme: 0,
  label,
  isNamedByModel: false,
  isGeneral: false,
  mentions,
  share: mentions / 2000,
  feelings: { negative: 0.6 * mentions, neutral: 0.1 * mentions, positive: 0.3 * mentions },
  keywords: ['parcel', 'late'],
  quotes: [{ text: `A word on topic ${place}`, reference: `row ${place + 7}`, sentiment: 'negative' }],
  ...rest,
});

export const cellsOf = (labels: string[], groups: string[]): Cell[] =>
  groups.flatMap((group, column) =>
    labels.map((label, row) => {
      const share = (41 - ((7 * column + 11 * row) % 37)) / 100;
      const isBeyondChance = row + column === 0;
      return {
        label,
        group,
        count: Math.round(500 * share),
        groupRows: 500,
        share,
        low: share - 0.03,
        high: share + 0.04,
        isBeyondChance,
      };
    }),
  );

function comparisons(labels: string[], groups: string[], by: string): Comparison[] {
  const finding = { label: labels[0], group: groups[0], count: 205, share: 0.41, interval: [0.38, 0.45], p: 0.001 };
  const common = { of: 'topics' as const, compared: 2000, findings: [], tooSmall: [], notes: [] };
  return [
    {
      ...common,
      kind: 'category',
      by,
      cells: cellsOf(labels, groups),
      findings: [{ ...finding, kind: 'more', statement: `${labels[0]}: 41% of ${groups[0]}, 31% of the rest` }],
      tooSmall: [{ group: 'fax', rows: 4 }],
    },
    {
      ...common,
      kind: 'date',
      by: 'created',
      period: 'month',
      cells: cellsOf(labels, ['2024-01', '2024-02', '2024-03']),
    },
    {
      ...common,
      kind: 'number',
      by: 'rating',
      mean: 3.2,
      range: [1, 5],
      effects: labels.map((label) => ({
        label,
        count: 200,
        meanWith: 2.137,
        meanWithout: 3.42,
        isBeyondChance: false,
      })),
    },
    { ...common, kind: 'category', by, of: 'sentiment', cells: cellsOf(['negative', 'positive'], groups) },
  ];
}

export function someFacts(
  labels = ['Late parcels', 'Refunds'],
  groups = ['email', 'chat', 'phone'],
  by = 'channel',
): ReportFacts {
  const topics = labels.map((label, place) => topic(place, label, place === 0 ? 1230 : 50));
  topics[0].quotes.push(
    { text: 'Dear all,\nIt never came.', reference: 'march.csv, row 12' },
    { text: 'الطرد لم يصل بعد (3 أيام)!', reference: 'row 40' },
  );
  Object.assign(topics[topics.length - 1], {
    isNamedByModel: true,
    description: 'Money that is owed.',
    summary: 'People wait for weeks.',
  });
  return {
    title: 'What customers say',
    span: ['2024-01-01', '2024-03-31'],
    headlines: [
      { text: 'Parcels are raised most.', evidence: 'topics' },
      { text: 'Most rows are negative.', evidence: 'sentiment' },
      { text: 'The last topic is small.', evidence: { topic: topics.length - 1 } },
      { text: 'Channels feel alike.', evidence: { comparison: 3 } },
      { text: 'Parcels grew.', evidence: 'changes' },
    ],
    sentiment: {
      analysed: 2000,
      feelings: { negative: 1100, neutral: 340, positive: 560 },
      kinds: { problem: 900, praise: 20 },
    },
    themes: [
      { theme: 0, label: 'Orders', isNamedByModel: false, mentions: 1260, share: 0.63, feelings: topics[0].feelings },
    ],
    topics,
    comparisons: comparisons(labels, groups, by),
    since: {
      earlier: 'last-year.csv',
      changes: [
        { label: labels[0], change: 'grew', mentions: 1230, share: 0.615, earlierMentions: 333, earlierShare: 0.18 },
      ],
    },
    method: {
      source: 'tickets.csv',
      textColumns: ['body'],
      rows: { read: 2600, selected: 2012, analysed: 2000 },
      filters: ['country = UK'],
      setAside: [{ reason: 'blank', rows: 12 }],
      covered: 1900,
      hasChosenColumns: true,
      models: [{ job: 'Topics', name: 'A clustering', accuracy: 'A mean F1 of 0.41.' }],
      languageModel: 'tiny-model',
      notes: ['Two rows were repeated.'],
      command: "glossa write-report tickets.csv --where 'country = UK'",
    },
  };
}

/** Has one text wherever a user's or a model's can stand. */
export function factsSaying(text: string): ReportFacts {
  const facts = someFacts([text, 'Refunds'], [text, 'chat'], text);
  Object.assign(facts.topics[0], { keywords: [text], summary: text, quotes: [{ text, reference: text }] });
  Object.assign(facts.method, { source: text, filters: [text], notes: [text], command: text });
  facts.title = facts.themes[0].label = facts.headlines[0].text = text;
  return facts;
}

export function largeFacts(topics: number): ReportFacts {
  const long = (noun: string, count: number): string[] =>
    Array.from({ length: count }, (_, place) => `${noun} ${place}${' with a rather long name'.repeat(place % 5)}`);
  const facts = someFacts(long('Topic', topics), long('Group', 30));
  const months = Array.from({ length: 60 }, (_, month) => new Date(Date.UTC(2020, month)).toISOString().slice(0, 7));
  Object.assign(facts.comparisons[1], { cells: cellsOf(long('Topic', topics), months) });
  return facts;
}

export const NO_ROWS: ReportFacts = {
  title: 'Nothing',
  headlines: [],
  themes: [],
  topics: [],
  comparisons: [],
  method: {
    ...someFacts().method,
    rows: { read: 0, selected: 0, analysed: 0 },
    covered: 0,
    textColumns: [],
    filters: [],
    setAside: [],
    models: [],
    notes: [],
    languageModel: undefined,
  },
};
