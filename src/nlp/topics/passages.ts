// The stretches of text in which subjects are looked for.
import type { Encoder } from '../../encoder/encoder.ts';
import { closenessScale } from '../../encoder/similarity-scale.ts';
import { bytesOfTexts, Kept } from '../../io/kept.ts';
import type { ReportProgress } from '../../io/progress.ts';
import { loadClauseSplitter } from '../../text/clauses.ts';
import type { LanguageProfile } from '../../text/language.ts';
import { embedPassages, splitShortTexts } from '../clauses.ts';
import { distinctTexts, type Texts } from './corpus.ts';
import { sparingForTopics } from './doubts.ts';
import { wordRemover } from './shared-words.ts';
import { chooseUnit, type Unit } from './unit.ts';

/** Clauses would otherwise be grouped for being about a "she". */
const withoutGender = (clause: string): string =>
  clause.replace(
    /\b(?:(s?he)|him|(his|her))\b/gi,
    (_, subject, owner) => (subject && 'they') || (owner && 'their') || 'them',
  );

export interface Passages extends Texts {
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

const kept = new Kept<Passages>();

/** The passages of cleaned texts, in an order that does not depend on the rows'. */
export async function readPassages(rows: readonly string[], options: ReadingOptions, unit?: Unit): Promise<Passages> {
  const key = [options.encoder, options.languages.all, options.sharedWords, rows];
  const chosen = kept.get(key);
  const known = chosen && (unit ?? chosen.unit) === chosen.unit ? chosen : kept.get([...key, unit]);
  if (known) return known;
  const passages = await readAfresh(rows, options, unit);
  const { vectors, written } = passages;
  const bytes = 3 * bytesOfTexts(written) + Float32Array.BYTES_PER_ELEMENT * vectors.rows * vectors.columns;
  return kept.set(unit ? [...key, unit] : key, passages, bytes);
}

async function readAfresh(rows: readonly string[], options: ReadingOptions, given?: Unit): Promise<Passages> {
  const { encoder, languages, progress } = options;
  const { texts, counts, positions } = distinctTexts(rows);
  const masked = wordRemover(options.sharedWords);
  const split = await loadClauseSplitter(languages.all);
  const unit = given ?? (await chooseUnit(texts.map(masked), split, encoder));

  const wholes = unit !== 'clauses' ? texts : [];
  const written = unit === 'clauses' ? texts.map(split) : await splitShortTexts(texts, languages.all);
  const firstAside = unit !== 'clauses' ? wholes.length : written.reduce((sum, own) => sum + own.length, 0);
  const maskedWholes = wholes.map(masked);
  const embedded = await embedPassages(
    maskedWholes,
    written.map((own) => own.map((clause) => withoutGender(masked(clause)))),
    encoder,
    { progress, ...sparingForTopics(unit, maskedWholes, firstAside) },
  );
  const ofText = embedded.clausesOf.map((own, text) => (unit !== 'clauses' ? [text, ...own] : own));
  return {
    unit,
    texts: embedded.texts,
    written: [...wholes, ...written.flat()],
    counts: [...counts.slice(0, wholes.length), ...written.flatMap((own, text) => own.map(() => counts[text]))],
    vectors: embedded.vectors,
    closeness: await closenessScale(encoder),
    owners: unit === 'clauses' ? written.flatMap((own, text) => own.map(() => text)) : undefined,
    firstAside,
    ofRow: Array.from(positions, (text) => ofText[text] ?? []),
  };
}
