import { escapeUTF8 } from 'entities';
import { escapeMarkdown, markdownTable, withoutControls } from '../io/markdown.ts';
import { round } from '../ml/round.ts';
import { Tally } from '../ml/tally.ts';
import type { Judged } from './judge.ts';
import type { Outcome } from './run.ts';

const figure = (value: number): string => value.toFixed(Math.abs(value) < 100 ? 3 : 0);

function bound({ floor, ceiling, recorded }: Judged): string {
  const limit = floor !== undefined ? `≥ ${round(floor)}` : ceiling !== undefined && `≤ ${ceiling}`;
  return [limit, recorded !== undefined && `was ${figure(recorded)}`].filter(Boolean).join('; ');
}

export function tally(outcomes: readonly Outcome[]): string {
  const counts = Tally.from(outcomes.map(({ status }) => status));
  const others = (['missed', 'not run'] as const).filter((status) => counts.has(status));
  return (['passed', 'failed', ...others] as const).map((status) => `${counts.of(status)} ${status}`).join(', ');
}

/** One suite's outcomes, as Markdown. */
export function toTable(outcomes: readonly Outcome[]): string {
  const rows = outcomes.map((outcome) => {
    if (outcome.status === 'not run') return [outcome.data, '', '', '', '', '', '', outcome.status];
    const { data, method, metric, value, interval, size, status } = outcome;
    return [
      data,
      method,
      metric,
      figure(value),
      interval.map(figure).join(' – '),
      size,
      bound(outcome),
      status === 'measured' ? '' : status,
    ];
  });
  const reasons = outcomes.flatMap((outcome) =>
    outcome.status === 'not run' ? [`- ${escapeMarkdown(`${outcome.data}: ${outcome.reason}`)}`] : [],
  );
  const details = outcomes
    .flatMap((outcome) => ('details' in outcome ? (outcome.details ?? []) : []))
    .map((line) => `- ${escapeMarkdown(line)}`);
  const table = markdownTable(['data', 'method', 'metric', 'score', '95% interval', 'n', 'bound', 'result'], rows);
  return [`**${escapeMarkdown(outcomes[0]?.suite ?? '')}**`, table, [...reasons, ...details].join('\n')]
    .filter(Boolean)
    .join('\n\n');
}

export function toJunit(outcomes: readonly Outcome[]): string {
  const xml = (text: string): string => escapeUTF8(withoutControls(text));
  const testCase = (outcome: Outcome): string => {
    const opening = (name: string): string => `    <testcase classname="${xml(outcome.suite)}" name="${xml(name)}">`;
    if (outcome.status === 'not run')
      return `${opening(outcome.data)}<skipped message="${xml(outcome.reason)}"/></testcase>`;
    const detail = xml(
      `${figure(outcome.value)} (${outcome.interval.map(figure).join(' to ')}) ${bound(outcome)}`.trim(),
    );
    const body = outcome.status === 'failed' ? `<failure message="${detail}"/>` : `<system-out>${detail}</system-out>`;
    return `${opening(`${outcome.data}: ${outcome.method}: ${outcome.metric}`)}${body}</testcase>`;
  };
  const suites = [...new Set(outcomes.map(({ suite }) => suite))].map((name) => {
    const own = outcomes.filter(({ suite }) => suite === name);
    const count = (status: Outcome['status']): number => own.filter((outcome) => outcome.status === status).length;
    const opening = `  <testsuite name="${xml(name)}" tests="${own.length}" failures="${count('failed')}" skipped="${count('not run')}">`;
    return [opening, ...own.map(testCase), '  </testsuite>'].join('\n');
  });
  return ['<?xml version="1.0" encoding="UTF-8"?>', '<testsuites>', ...suites, '</testsuites>', ''].join('\n');
}
