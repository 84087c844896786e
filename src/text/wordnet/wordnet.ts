// Miller, "WordNet: a lexical database for English", 1995. Version 3.0, whose offsets the other wordnets use.
import { databaseFile, lineAt, linesStartingWith } from './database.ts';

/** Noun, verb, adjective (satellites too) and adverb. */
export const PARTS_OF_SPEECH = ['n', 'v', 'a', 'r'] as const;
export type PartOfSpeech = (typeof PARTS_OF_SPEECH)[number];

const DATA_FILES = { n: 'data.noun', v: 'data.verb', a: 'data.adj', r: 'data.adv' };
const POS_BY_SENSE_TYPE: Record<string, PartOfSpeech> = { 1: 'n', 2: 'v', 3: 'a', 4: 'r', 5: 'a' };

export interface Synset {
  /** Its offset and part of speech: 08420278-n. */
  id: string;
  pos: PartOfSpeech;
  /** In WordNet's order and case, with spaces between words. */
  lemmas: string[];
  definition: string;
  examples: string[];
  /** The ids of what it is a kind, or an instance, of. */
  hypernyms: string[];
  /** Every link to another synset, under WordNet's symbol: @ hypernym, ~ hyponym, + derivation, & similar. */
  pointers: { symbol: string; id: string }[];
}

export interface Sense {
  /** In lower case, with spaces between words. */
  lemma: string;
  /** The synset's id. */
  id: string;
  pos: PartOfSpeech;
  /** Its place among the lemma's senses with this part of speech, from 1, the commonest first. */
  number: number;
  /** How often it was tagged in the semantic concordances. */
  tagCount: number;
}

function parseSense(line: string): Sense {
  const [key, offset, number, tagCount] = line.split(' ');
  const mark = key.indexOf('%');
  const pos = POS_BY_SENSE_TYPE[key[mark + 1]];
  const lemma = key.slice(0, mark).replaceAll('_', ' ');
  return { lemma, id: `${offset}-${pos}`, pos, number: Number(number), tagCount: Number(tagCount) };
}

const synsetId = (offset: string, type: string): string => `${offset}-${type === 's' ? 'a' : type}`;

function parseSynset(line: string): Synset {
  const bar = line.indexOf(' | ');
  const fields = line.slice(0, bar).split(' ');
  const id = synsetId(fields[0], fields[2]);
  const lemmaCount = Number.parseInt(fields[3], 16);
  const lemmas = Array.from({ length: lemmaCount }, (_, index) =>
    fields[4 + 2 * index].replace(/\((?:a|p|ip)\)$/, '').replaceAll('_', ' '),
  );
  const first = 5 + 2 * lemmaCount;
  const pointers = Array.from({ length: Number(fields[first - 1]) }, (_, index) => ({
    symbol: fields[first + 4 * index],
    id: synsetId(fields[first + 4 * index + 1], fields[first + 4 * index + 2]),
  }));
  const gloss = line.slice(bar + 3).trim();
  const cut = gloss.search(/[;:] *"/);
  return {
    id,
    pos: id.at(-1) as PartOfSpeech,
    lemmas,
    definition: (cut < 0 ? gloss : gloss.slice(0, cut)).replace(/[; ]+$/, ''),
    examples: cut < 0 ? [] : Array.from(gloss.slice(cut).matchAll(/"([^"]+)"/g), ([, example]) => example),
    hypernyms: pointers.filter(({ symbol }) => symbol[0] === '@').map((pointer) => pointer.id),
    pointers,
  };
}

/** The senses of exactly this lemma, in any case: nouns, verbs, adjectives, adverbs, each in WordNet's order. */
export function sensesOf(lemma: string, pos?: PartOfSpeech): Sense[] {
  const key = lemma.trim().toLowerCase().replace(/\s+/g, '_');
  return linesStartingWith(databaseFile('index.sense'), `${key}%`)
    .map(parseSense)
    .filter((sense) => !pos || sense.pos === pos)
    .sort((a, b) => PARTS_OF_SPEECH.indexOf(a.pos) - PARTS_OF_SPEECH.indexOf(b.pos) || a.number - b.number);
}

/** Undefined for an id that WordNet 3.0 does not have. */
export function findSynset(id: string): Synset | undefined {
  const [, offset, pos] = id.match(/^(\d{8})-([nvar])$/) ?? [];
  if (!offset) return undefined;
  const line = lineAt(databaseFile(DATA_FILES[pos as PartOfSpeech]), Number(offset));
  return line.startsWith(`${offset} `) ? parseSynset(line) : undefined;
}

/** The synset with an id that came from WordNet itself. */
export function synsetOf(id: string): Synset {
  const synset = findSynset(id);
  if (!synset) throw new Error(`WordNet 3.0 has no synset ${id}`);
  return synset;
}

function* entriesOf(file: string): Generator<string> {
  const bytes = databaseFile(file);
  for (let start = 0; start < bytes.length; ) {
    const line = lineAt(bytes, start);
    // The licence at the top of a file is indented.
    if (line[0] !== ' ') yield line;
    start += line.length + 1;
  }
}

export function* allSynsets(): Generator<Synset> {
  for (const pos of PARTS_OF_SPEECH) for (const line of entriesOf(DATA_FILES[pos])) yield parseSynset(line);
}

export function* allSenses(): Generator<Sense> {
  for (const line of entriesOf('index.sense')) yield parseSense(line);
}
