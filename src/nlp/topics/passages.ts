// The stretches of text in which subjects are looked for.
import type { Encoder } from '../../encoder/encoder.ts';
import { closenessScale } from '../../encoder/similarity-scale.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { stackRows } from '../../ml/matrix.ts';
import { loadClauseSplitter } from '../../text/clauses.ts';
import type { LanguageProfile } from '../../text/language.ts';
import { embedClauses, splitShortTexts } from '../clauses.ts';
import { type Corpus, distinctTexts } from './corpus.ts';
import { wordRemover } from './shared-words.ts';
import { chooseUnit, type Unit } from './unit.ts';

/** Clauses would otherwise be grouped for being about a "she". */
const withoutGender = (clause: string): string =>
  clause.replace(
    /\b(?:(s?he)|him|(his|her))\b/gi,
    (_, subject, owner) => (subject && 'they') || (owner && 'their') || 'them',
  );

export interface Passages extends Corpus {
  unit: Unit;
  /** `texts` lacks the shared words. These are as the rows have them. */
  written: string[];
  /** The passages before this one form topics. The rest are asides. */
  firstAside: number;
  /** Each row's passages. Rows with the same text share one list. */
  ofRow: number[][];
}

export interface ReadingOptions {
  encoder: Encoder;
  languages: LanguageProfile;
  sharedWords: readonly string[];
  progress?: ReportProgress;
}

/** The passages of cleaned texts, in an order that does not depend on the rows'. */
export async function readPassages(rows: readonly string[], options: ReadingOptions, given?: Unit): Promise<Passages> {
  const { encoder, languages, progress } = options;
  const { texts, counts, positions } = distinctTexts(rows);
  const masked = wordRemover(options.sharedWords);
  const split = await loadClauseSplitter(languages.all);
  const unit = given ?? (await chooseUnit(texts.map(masked), split, encoder));

  const wholes = unit !== 'clauses' ? texts : [];
  const written = unit === 'clauses' ? texts.map(split) : await splitShortTexts(texts, languages.all);
  const wholeVectors = await encoder.embed(wholes.map(masked), progress);
  const clauses = await embedClauses(
    written.map((own) => own.map((clause) => withoutGender(masked(clause)))),
    encoder,
    progress,
  );
  const ofText = clauses.ofText.map((own, text) => [
    ...(unit !== 'clauses' ? [text] : []),
    ...own.map((clause) => wholes.length + clause),
  ]);
  return {
    unit,
    texts: [...wholes.map(masked), ...clauses.texts],
    written: [...wholes, ...written.flat()],
    counts: [...counts.slice(0, wholes.length), ...written.flatMap((own, text) => own.map(() => counts[text]))],
    vectors: stackRows(wholeVectors, clauses.vectors),
    closeness: await closenessScale(encoder),
    owners: unit === 'clauses' ? written.flatMap((own, text) => own.map(() => text)) : undefined,
    firstAside: unit !== 'clauses' ? wholes.length : clauses.texts.length,
    ofRow: Array.from(positions, (text) => ofText[text] ?? []),
  };
}
