// Whether rows complain of a subject or praise it.
import { detectSentiment, type Feeling, type Utterance } from '../../nlp/sentiment/detect.ts';
import { feelingsTowards } from '../../nlp/sentiment/towards.ts';
import { ENGLISH, type LanguageProfile } from '../../text/language.ts';
import { loadTagger } from '../../text/tagger.ts';
import { keepKnownLanguages, loadReaders } from './feelings.ts';
import { type Rows, setAside } from './rows.ts';
import type { ToolContext } from './tool.ts';

export type Kind = 'problem' | 'praise';

/** A query takes a side past these sentiment scores. Those who wish for "free parking" are not praising it, so praise needs more. */
const CLEAR_SIDE = { problem: -0.55, praise: 0.8 };

function kindOf({ sentiment, kinds }: Feeling): Kind | undefined {
  if (sentiment === 'positive') return 'praise';
  return sentiment === 'negative' || kinds.includes('problem') ? 'problem' : undefined;
}

interface Searched {
  rows: Rows<string>;
  /** Those that have any prose. */
  prose: Rows<string>;
  languages: LanguageProfile;
}

/** "Rude staff" is a complaint. A query of nouns alone is taken for none, which spares loading the model. */
export async function kindOfQuery(
  query: string,
  { main }: LanguageProfile,
  context: ToolContext,
): Promise<Kind | undefined> {
  if (main !== ENGLISH) return undefined;
  const tokens = (await loadTagger())(query.toLowerCase());
  if (
    !tokens.some(
      ({ pos, text }) => ['ADJ', 'ADV', 'PART'].includes(pos) || (tokens.length > 1 && /(?:ed|en)$/.test(text)),
    )
  )
    return undefined;
  // The model misreads a bare phrase, such as "slow app".
  const remark = { text: `My comment: ${query}.`, isEnglish: true };
  const [{ score }] = await detectSentiment([remark], (await loadReaders(context)).readers);
  if (score <= CLEAR_SIDE.problem) return 'problem';
  return score >= CLEAR_SIDE.praise ? 'praise' : undefined;
}

/** What each of the `found` rows says in its clause on the subject. One in a language that the models lack has no kind. */
export async function kindsOfRows(
  found: readonly number[],
  clauseOf: (row: number) => string,
  { rows: { positions }, prose, languages }: Searched,
  context: ToolContext,
): Promise<Map<number, Kind | undefined>> {
  const isFound = new Set(found.map((row) => positions[row]));
  const known = await keepKnownLanguages({
    rows: prose.keep((text, position) => (isFound.has(position) ? text : setAside('with_no_match'))),
    languages,
  });
  const utterances = known.scatter<Utterance | undefined>(known.items, undefined);
  const mentions = found.flatMap((row) => {
    const whole = utterances[positions[row]];
    return whole ? { ...whole, row, clause: clauseOf(row) } : [];
  });
  const feelings = await feelingsTowards(mentions, (await loadReaders(context)).readers, context.progress);
  return new Map(mentions.map(({ row }, place) => [row, kindOf(feelings[place])]));
}
