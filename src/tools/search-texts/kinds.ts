// The rows that complain of a subject, or praise it. "Lovely staff, awful parking" complains of only one of its two.
import type { Match } from '../../nlp/search/subject.ts';
import { detectSentiment, type Feeling, type Utterance } from '../../nlp/sentiment/detect.ts';
import type { LanguageProfile } from '../../text/language.ts';
import { keepKnownLanguages, loadReaders } from '../shared/feelings.ts';
import { type Rows, setAside } from '../shared/rows.ts';
import type { ToolContext } from '../shared/tool.ts';
import type { Input } from './definition.ts';

type Kind = NonNullable<Input['kind']>;

const SIDES = { problem: 'negative', praise: 'positive' } as const;

const isOfKind = ({ sentiment, kinds }: Feeling, kind: Kind): boolean =>
  sentiment === SIDES[kind] || (sentiment === 'neutral' && kinds.includes(kind));

/** Those of the `found` rows whose clause on the subject is of this kind. A row in a language that the models lack is left out. */
export async function keepOfKind(
  kind: Kind,
  found: readonly number[],
  matches: readonly Match[],
  { rows: all, prose, languages }: { rows: Rows<string>; prose: Rows<string>; languages: LanguageProfile },
  context: ToolContext,
): Promise<number[]> {
  const { readers } = await loadReaders(context);
  const isFound = new Set(found.map((row) => all.positions[row]));
  const known = await keepKnownLanguages({
    rows: prose.keep((text, position) => (isFound.has(position) ? text : setAside('with_no_match'))),
    languages,
  });
  const utterances = known.scatter<Utterance | undefined>(known.items, undefined);
  const rows = found.flatMap((row) => {
    const whole = utterances[all.positions[row]];
    return whole ? { row, whole, clause: { ...whole, text: matches[row].clause } } : [];
  });
  const ofClauses = await detectSentiment(
    rows.map(({ clause }) => clause),
    readers,
    context.progress,
  );
  // In "I ordered the steak. It was awful", the clause names the subject and the rest judges it.
  const unjudged = rows.filter((_, place) => ofClauses[place].sentiment === 'neutral');
  const ofWholes = await detectSentiment(
    unjudged.map(({ whole }) => whole),
    readers,
    context.progress,
  );
  const kept = new Set([
    ...rows.filter((_, place) => isOfKind(ofClauses[place], kind)),
    ...unjudged.filter((_, place) => ofWholes[place].sentiment === SIDES[kind]),
  ]);
  return rows.filter((each) => kept.has(each)).map(({ row }) => row);
}
