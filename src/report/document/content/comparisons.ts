// Who differs, what is rising or falling, and what goes with a number.
import { countOf, figure } from '../../../io/markdown.ts';
import type { Comparison, Finding, ReportFacts } from '../../facts.ts';
import { type Block, heading, list, note, paragraph, section } from '../blocks.ts';
import { capitalised, listed, mean } from '../wording.ts';
import { anchorOf } from './anchors.ts';
import { meansChart } from './means-chart.ts';
import { panelChart } from './panel-chart.ts';

const MOST_FINDINGS = { topics: 6, sentiment: 4 };
const MOST_SMALL_GROUPS = 8;

export const ASSOCIATION = 'A gap between means is an association, and does not show a cause.';

const SECTIONS: Record<Comparison['kind'], { title: (columns: string[]) => string; anchor: string }> = {
  category: { title: () => 'Who differs', anchor: 'groups' },
  date: { title: () => 'What is rising or falling', anchor: 'trends' },
  number: {
    title: (columns) => `What goes with ${columns.length === 1 ? columns[0] : 'the numbers'}`,
    anchor: 'numbers',
  },
};

export function titleOf({ by, of, kind }: Comparison): string {
  if (kind === 'date') return `${capitalised(of)} over time (${by})`;
  return `${capitalised(of)} ${kind === 'number' ? 'and' : 'by'} ${by}`;
}

export function nothingFound({ kind }: Comparison): string {
  const noun = { category: 'difference', date: 'change', number: 'association' }[kind];
  return `No ${noun} is beyond chance. That does not show that there is none: more rows might reveal one.`;
}

export const statementOf = ({ of }: Comparison, { statement }: Finding): string =>
  `${of === 'sentiment' ? capitalised(statement) : statement}.`;

function opening(comparison: Comparison, shown: number): string {
  const { compared, findings, by } = comparison;
  const findingCount = findings.length;
  const sentences = [];
  if (comparison.kind === 'number' && comparison.of === 'topics') {
    const [lowest, highest] = comparison.range.map(figure);
    sentences.push(
      `In ${countOf(compared, 'row')}, “${by}” runs from ${lowest} to ${highest} and averages ${mean(comparison.mean)}.`,
    );
  } else if (comparison.of === 'topics') {
    sentences.push(`${countOf(compared, 'row')} ${compared === 1 ? 'was' : 'were'} compared.`);
  }
  if (shown === 0) return [...sentences, nothingFound(comparison)].join(' ');
  const found = `There ${findingCount === 1 ? 'is' : 'are'} ${countOf(findingCount, 'finding')} beyond chance`;
  return [...sentences, findingCount > shown ? `${found}. The ${shown} largest:` : `${found}:`].join(' ');
}

export function describeTooSmall({ tooSmall }: Comparison, most: number): string[] {
  if (tooSmall.length === 0) return [];
  const names = tooSmall.slice(0, most).map(({ group, rows }) => `${group} (${countOf(rows, 'row')})`);
  if (tooSmall.length > most) names.push(`${figure(tooSmall.length - most)} more`);
  return [`Too few rows to compare: ${listed(names)}.`];
}

const remarksOn = (comparison: Comparison): string[] => [
  ...describeTooSmall(comparison, MOST_SMALL_GROUPS),
  ...comparison.notes,
];

const chartOf = (comparison: Comparison, findings: readonly Finding[]): Block[] =>
  comparison.kind === 'number' ? meansChart(comparison, findings) : panelChart(comparison, findings);

function describe(comparison: Comparison, all: readonly Comparison[]): Block[] {
  const findings = comparison.findings.slice(0, MOST_FINDINGS[comparison.of]);
  const isBrief = comparison.of === 'sentiment';
  const twin = isBrief ? all.find(({ by, of }) => by === comparison.by && of === 'topics') : undefined;
  const alreadySaid = twin ? remarksOn(twin) : [];
  const remarks = remarksOn(comparison).filter((remark) => !alreadySaid.includes(remark));
  const caution = `${ASSOCIATION} Whether higher is better depends on the scale.`;
  return [
    heading(2, titleOf(comparison), anchorOf({ comparison: all.indexOf(comparison) })),
    paragraph(opening(comparison, findings.length)),
    ...list(findings.map((finding) => statementOf(comparison, finding))),
    ...(comparison.kind === 'number' && !twin ? [paragraph(caution)] : []),
    ...(isBrief && findings.length === 0 ? [] : chartOf(comparison, findings)),
    ...remarks.map(note),
  ];
}

export function comparisonSections({ comparisons }: ReportFacts): Block[] {
  return Object.entries(SECTIONS).flatMap(([kind, { title, anchor }]) => {
    const ofKind = comparisons.filter((comparison) => comparison.kind === kind);
    const columns = [...new Set(ofKind.map(({ by }) => by))];
    const place = ({ by, of }: Comparison): number => 2 * columns.indexOf(by) + Number(of === 'sentiment');
    const body = ofKind.sort((a, b) => place(a) - place(b)).flatMap((each) => describe(each, comparisons));
    return section(heading(1, title(columns), anchor), body);
  });
}
