import { countOf, escapeMarkdown, figure } from '../../io/markdown.ts';
import { paragraphs, percent, quote, renderFooter, rowsRead, section } from '../shared/format.ts';
import { ABSENT, type Result } from './definition.ts';

const lines = (matches: Result['matches'] = []): string[] =>
  matches.map((match) => `- ${match.score.toFixed(2)} ${quote(match)}`);

const VERBS: Record<string, [one: string, several: string]> = {
  problem: ['complains about', 'complain about'],
  praise: ['praises', 'praise'],
  [ABSENT]: ['is not about', 'are not about'],
  any: ['is about', 'are about'],
};
export const raisesAs = (kind: string | undefined, count: number): string =>
  (VERBS[kind ?? ''] ?? VERBS.any)[Number(count !== 1)];

const renderRanking = (result: Result): string =>
  paragraphs(
    `The best ${figure(result.match_count)} of ${countOf(result.rows, 'row')} ${result.kind ? `that ${raisesAs(result.kind, result.match_count)}` : 'for'} “${escapeMarkdown(result.query)}”. This is a ranking, not a count of matches: for that, set all.`,
    lines(result.matches).join('\n'),
  );

function renderCount(result: Result): string {
  const { match_count: count, share = 0, by_word = 0, by_meaning = 0 } = result;
  return paragraphs(
    `**${countOf(count, 'row')}** (${percent(share)} of the ${figure(rowsRead(result))} that were read) ${raisesAs(result.kind, count)} “${escapeMarkdown(result.query)}”: ` +
      `${figure(by_word)} by its words, and ${figure(by_meaning)} more by meaning.`,
    result.on_subject !== undefined &&
      `In all, ${countOf(result.on_subject, 'row')} ${raisesAs(undefined, result.on_subject)} it. The sentiment model judged what each says of it, so this count is an estimate.`,
    section('The plainest:', lines(result.matches)),
    section('The most doubtful that were counted:', lines(result.barely_in)),
    section('The nearest that were not:', lines(result.barely_out)),
    by_meaning > 0 && 'The count by meaning is an estimate. Read the doubtful rows before you quote it.',
  );
}

const renderAbsent = ({ match_count: count, on_subject = 0, query }: Result): string =>
  `**${countOf(count, 'row')}** ${raisesAs(ABSENT, count)} “${escapeMarkdown(query)}”. That leaves out an estimated ${countOf(on_subject, 'row')} on the subject.`;

export function render(result: Result): string {
  const renderFound = result.by_word === undefined ? renderRanking : renderCount;
  return paragraphs((result.kind === ABSENT ? renderAbsent : renderFound)(result), renderFooter(result, 'These rows'));
}
