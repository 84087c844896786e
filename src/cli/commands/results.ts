import { relative } from 'node:path';
import { UserError } from '../../io/errors.ts';
import { glossaFolders } from '../../io/folders.ts';
import { codeSpan, countOf, markdownTable } from '../../io/markdown.ts';
import { isEdited, type KeptResult, listResults, removeResult } from '../../tables/result-list.ts';
import { printJson, printMarkdown } from '../output.ts';

const DAY_MS = 86_400_000;
const DEFAULT_DAYS = 30;

export interface PruneFlags {
  olderThan?: number;
  all?: boolean;
  dryRun?: boolean;
}

function sizeOf(results: readonly KeptResult[]): string {
  const bytes = results.reduce((sum, result) => sum + result.bytes, 0);
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

const total = (results: readonly KeptResult[]): string => `${countOf(results.length, 'result')} (${sizeOf(results)})`;

function tableOf(results: readonly KeptResult[]): string {
  const rows = results.map((result) => [
    relative(glossaFolders().results, result.path),
    sizeOf([result]),
    result.made.toLocaleDateString('sv-SE'),
    result.origins.slice(0, 3).join(', '),
  ]);
  return rows.length > 0 ? `${markdownTable(['result', 'size', 'made', 'from'], rows)}\n\n` : '';
}

export async function showResults({ json }: { json?: boolean }): Promise<void> {
  const results = listResults();
  if (json) return printJson({ results });
  const next = results.length > 0 ? ` \`glossa results prune\` removes those over ${DEFAULT_DAYS} days old.` : '';
  await printMarkdown(`${tableOf(results)}${codeSpan(glossaFolders().results)} holds ${total(results)}.${next}`);
}

export async function pruneResults({ olderThan, all, dryRun }: PruneFlags): Promise<void> {
  if (all && olderThan !== undefined)
    throw new UserError('conflicting_arguments', 'Both --all and --older-than were given. Give one of them.');
  const days = all ? 0 : (olderThan ?? DEFAULT_DAYS);
  const results = listResults();
  const old = results.filter(({ made }) => days === 0 || Date.now() - made.getTime() >= days * DAY_MS);
  const unwanted = old.filter((result) => !isEdited(result));
  if (!dryRun) for (const result of unwanted) removeResult(result);
  const sentences = [
    `${dryRun ? `${tableOf(unwanted)}Would remove` : 'Removed'} ${total(unwanted)}.`,
    old.length > unwanted.length && `Kept ${countOf(old.length - unwanted.length, 'result')} that you have edited.`,
    results.length > old.length &&
      `Kept ${results.length - old.length} from the last ${countOf(days, 'day')}, which --all would remove.`,
  ];
  await printMarkdown(sentences.filter(Boolean).join(' '));
}
