// How a report was made, in enough detail to make it again.

import { homedir } from 'node:os';
import { basename } from 'node:path';
import { DEFAULT_ENCODER } from '../../encoder/catalog.ts';
import { resolvePath, stepsInto } from '../../io/access.ts';
import { shellQuote } from '../../io/shell.ts';
import { BUILTIN } from '../../llm/model-choice.ts';
import { ENCODERS } from '../../nlp/sentiment/model.ts';
import { readWeights } from '../../nlp/weights.ts';
import type { Method } from '../../report/facts.ts';
import { maskContacts } from '../../text/masking.ts';
import { accuracyInWords } from '../shared/feelings.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input } from './definition.ts';

/** As `glossa eval coding` measures it. */
export const CODE_RECOVERY = 0.41;
const PATHS = ['path', 'like', 'out'];

export async function modelsUsed(
  encoder: string,
  hasSentiment: boolean,
  labelColumn?: string,
): Promise<Method['models']> {
  const given = labelColumn && {
    job: 'Topics',
    name: `The labels in “${labelColumn}”`,
    accuracy: 'The rows had them already, and their counts are as good as those labels.',
  };
  const topics = given || {
    job: 'Topics',
    name: `Clustering on ${basename(encoder)}`,
    accuracy:
      encoder === DEFAULT_ENCODER
        ? `On patients' survey answers, its topics matched the codes that people gave with a mean F1 of ${CODE_RECOVERY}, where 1 is perfect. Treat counts as estimates.`
        : "It has not been measured against people's codes with this encoder. Treat counts as estimates.",
  };
  if (!hasSentiment) return [topics];
  const name = `${basename(ENCODERS.english.name)}, tuned to feedback`;
  return [topics, { job: 'Sentiment', name, accuracy: accuracyInWords((await readWeights('sentiment')).scores) }];
}

const forShell = (word: string): string => (/^[\w./:=,+@%-]+$/.test(word) ? word : shellQuote(word));

/** A report is sent to others, who need not learn where the home folder is. */
function shortPath(path: string, base: string): string {
  const absolute = resolvePath(base, path);
  const [here, home] = [base, homedir()].map((folder) => stepsInto(folder, absolute)?.join('/'));
  if (here !== undefined) return /^[-~]|^$/.test(here) ? `./${here}` : here;
  return home === undefined ? absolute : `~/${home}`;
}

export function commandFor(input: Input, { access, model }: ToolContext): string {
  const shown = (name: string, value: string): string =>
    PATHS.includes(name) ? shortPath(value, access.base) : name === 'where' ? maskContacts(value) : value;
  const { path = '', ...named } = { ...input, model: model === BUILTIN ? undefined : model };
  const flags = Object.entries(named).flatMap(([name, given = []]) => {
    const flag = `--${name.replaceAll('_', '-')}`;
    if (typeof given === 'boolean') return given ? flag : [];
    return [given].flat().flatMap((value) => [flag, shown(name, value)]);
  });
  return ['glossa', 'write-report', shown('path', path), ...flags].map(forShell).join(' ');
}
