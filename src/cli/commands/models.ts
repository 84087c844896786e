import { DEFAULT_ENCODER, DISTILBERT, MULTILINGUAL_ENCODER, ROBERTA } from '../../encoder/catalog.ts';
import { downloadedBytes, fetchCheckpoint } from '../../encoder/checkpoint.ts';
import { hubCacheFolder } from '../../io/hub.ts';
import { codeSpan, markdownTable } from '../../io/markdown.ts';
import { printMarkdown, printNotice, printProgress } from '../output.ts';

const USES: Record<string, string> = {
  [DEFAULT_ENCODER]: 'English text, and the built-in planner',
  [MULTILINGUAL_ENCODER]: 'Other languages',
  [ROBERTA]: 'Sarcasm and pronouns',
  [DISTILBERT]: 'Sarcasm, classic method',
};

export async function showModels(): Promise<void> {
  const rows = Object.entries(USES).map(async ([name, use]) => {
    const bytes = await downloadedBytes(name);
    return [name, use, bytes ? `${Math.round(bytes / 1e6)} MB` : 'not downloaded'];
  });
  const table = markdownTable(['model', 'used for', 'on disk'], await Promise.all(rows));
  await printMarkdown(
    `${table}\n\nThey are kept in ${codeSpan(hubCacheFolder())}. Each is fetched on first use, or by \`glossa models pull\`.`,
  );
}

export async function pullModels(names: readonly string[]): Promise<void> {
  for (const name of names.length > 0 ? names : Object.keys(USES)) {
    await fetchCheckpoint(name, printProgress);
    printNotice(`${name} is ready for offline use.`);
  }
}
