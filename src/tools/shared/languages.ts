// What tools do about text that is not English. A file's main language picks the encoder, or is refused by a model
// that knows only English. In an English file, such a model passes over the rows that are clearly in another language.

import { bridgedEncoder } from '../../encoder/bridge.ts';
import { DEFAULT_ENCODER, MULTILINGUAL_ENCODER } from '../../encoder/catalog.ts';
import type { Encoder } from '../../encoder/encoder.ts';
import { UserError } from '../../io/errors.ts';
import { bytesOfTexts, Kept } from '../../io/kept.ts';
import { countOf } from '../../io/markdown.ts';
import { Random } from '../../ml/random.ts';
import type { TextPair } from '../../nlp/pairs/pairs.ts';
import { loadClauseSplitter } from '../../text/clauses.ts';
import type { LanguageProfile } from '../../text/language.ts';
import { ENGLISH, languageName, loadLanguageDetector, profileLanguages } from '../../text/language.ts';
import { findStrays } from '../../text/stray-languages.ts';
import type { Prose } from './prose.ts';
import { type Rows, setAside } from './rows.ts';
import type { Selection } from './selection.ts';
import type { ToolContext } from './tool.ts';

/** From this share of other languages, a file is mixed. Under it, the English encoder's better topics count for more. */
const MIXED = 0.03;
const ANCHORS = 800;

/** The encoder that was asked for, or else the one for the text's language. */
export function chooseEncoder(selection: Selection, { main }: LanguageProfile, named: string | undefined): string {
  if (named || main === ENGLISH) return named ?? DEFAULT_ENCODER;
  selection.note(`The text is mostly not English (${languageName(main)} leads), so the multilingual encoder was used.`);
  return MULTILINGUAL_ENCODER;
}

/** For tools that sort rows by subject, and would otherwise sort them by language. */
export function chooseEncoderForAll(
  selection: Selection,
  languages: LanguageProfile,
  named: string | undefined,
): string {
  if (named || languages.main !== ENGLISH || languages.foreignShare < MIXED)
    return chooseEncoder(selection, languages, named);
  selection.note('The text is in several languages, so the multilingual encoder was used.');
  return MULTILINGUAL_ENCODER;
}

/** Whether the model knows only English because that was the default, not because the user chose it. */
export const isEnglishByDefault = (encoder: string, named: string | undefined): boolean =>
  !named && encoder === DEFAULT_ENCODER;

interface Bridged {
  encoder: Encoder;
  /** The rows in other languages. */
  strays: number;
}

async function bridgeToStrays(texts: readonly string[], encoder: Encoder, context: ToolContext): Promise<Bridged> {
  const strays = await findStrays(texts);
  if (strays.count === 0 || strays.english.length === 0) return { encoder, strays: 0 };
  const sampleOf = (all: string[]): string[] => new Random(0).sample(all.length, ANCHORS).map((at) => all[at]);
  const split = await loadClauseSplitter([ENGLISH]);
  return {
    strays: strays.count,
    encoder: await bridgedEncoder({
      english: encoder,
      multilingual: await context.loadEncoder(MULTILINGUAL_ENCODER),
      anchors: sampleOf([...new Set(sampleOf(strays.english.sort()).flatMap(split))]),
      isForeign: strays.isStray,
    }),
  };
}

const bridges = new Kept<Bridged>();

/** The encoder that `chooseEncoderForAll` names. If that is the English one, it can read the file's other rows too. */
export async function loadEncoderForAll(
  { rows, languages }: Prose,
  named: string | undefined,
  context: ToolContext,
): Promise<Encoder> {
  const plain = await context.loadEncoder(chooseEncoderForAll(rows.selection, languages, named));
  plain.expect?.(rows.items);
  if (!isEnglishByDefault(plain.name, named)) return plain;
  const key = [plain, rows.items];
  const { encoder, strays } =
    bridges.get(key) ?? bridges.set(key, await bridgeToStrays(rows.items, plain, context), bytesOfTexts(rows.items));
  if (strays > 0) rows.selection.note(`The multilingual encoder read ${countOf(strays, 'row')} in other languages.`);
  return encoder;
}

export async function requireEnglish(subject: string, texts: readonly string[]): Promise<void> {
  const { main } = await profileLanguages(texts.filter(Boolean));
  if (main === ENGLISH) return;
  throw new UserError(
    'unsuitable',
    `${subject} knows only English, and this text is ${texts.length > 1 ? 'mostly ' : ''}${languageName(main)}. ` +
      'Translate it, or select the English rows with where.',
  );
}

/**
 * The detector takes some short English for other languages. A tool that can still give a rough answer therefore
 * wants a second sign before it gives none.
 */
export interface ForeignTests {
  text(text: string): boolean;
  /** The second sign is another script, or that both texts are foreign. */
  pair(pair: TextPair): boolean;
  /** The second sign is a letter that English lacks, or that the file has other languages. */
  among(text: string, languages: LanguageProfile): boolean;
}

export async function loadForeignTests(): Promise<ForeignTests> {
  const detect = await loadLanguageDetector();
  const isForeign = (text: string): boolean => (detect(text) ?? ENGLISH) !== ENGLISH;
  return {
    text: isForeign,
    pair: ({ a, b }) =>
      [a, b].some((text) => /(?!\p{sc=Latin})\p{L}/u.test(text) && isForeign(text)) || [a, b].every(isForeign),
    among: (text, { all }) => (all.length > 1 || /[^\p{ASCII}\P{L}]/u.test(text)) && isForeign(text),
  };
}

/** For a model that knows only English. */
export async function keepEnglish<Item>(
  tool: string,
  rows: Rows<Item>,
  textOf: (item: Item) => string,
): Promise<Rows<Item>> {
  await requireEnglish(tool, rows.scatter(rows.items.map(textOf), ''));
  const isForeign = await loadForeignTests();
  return rows.keep((item) => (isForeign.text(textOf(item)) ? setAside('not_english') : item));
}
