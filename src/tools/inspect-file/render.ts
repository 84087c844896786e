import { codeSpan, countOf, figure, markdownTable } from '../../io/markdown.ts';
import { nameList, paragraphs, quote, renderNotes } from '../shared/format.ts';
import type { Result } from './definition.ts';
export function render({
  path,
  rows,
  columns = [],
  column_count = 0,
  files = [],
  file_count,
  ...rest
}: Result): string {
  const subject = path ? codeSpan(path) : 'The list';
  const more = (total: number, shown: number): string | false => total > shown && `…and ${figure(total - shown)} more.`;
  return paragraphs(
    file_count !== undefined && `${subject} holds ${countOf(file_count, 'data file')}.`,
    files.length > 0 &&
      markdownTable(
        ['file', 'bytes'],
        files.map((file) => [file.path, figure(file.bytes)]),
      ),
    more(file_count ?? 0, files.length),
    rows !== undefined && `${subject} has ${countOf(rows, 'row')} and ${countOf(column_count, 'column')}.`,
    columns.length > 0 &&
      markdownTable(
        ['column', 'kind', 'filled', 'distinct', 'example'],
        columns.map(({ name, wording, kind, filled, distinct, example }) => [
          wording ? `${name}: ${wording}` : name,
          kind,
          figure(filled),
          figure(distinct),
          example,
        ]),
      ),
    more(column_count, columns.length),
    columns
      .flatMap(({ name, span }) => (span ? `${nameList([name])} runs from ${span[0]} to ${span[1]}.` : []))
      .join(' '),
    Boolean(rest.text_columns?.length) &&
      `The text is in ${nameList(rest.text_columns ?? [])}${rest.language ? `, in ${rest.language}` : ''}.`,
    rest.samples?.map((sample) => `- ${quote(sample)}`).join('\n'),
    renderNotes(rest.notes),
  );
}
