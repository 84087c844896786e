// Pronouns in ordinary prose, where distance and grammar say more than they do in Winograd's puzzles.
import { cutAt, type Problem } from '../../src/nlp/pronouns/problem.ts';
import { ownLines, readDataJsonLines, readDataText } from './files.ts';
import type { Schema } from './winograd.ts';

/** The rows of GAP in which one of the two names is the answer. */
export async function gap(split: 'development' | 'validation'): Promise<Schema[]> {
  const lines = (await readDataText(`gap/gap-${split}.tsv`)).trim().split('\n').slice(1);
  return lines.flatMap((line) => {
    const [id, text, pronoun, offset, a, , isA, b, , isB] = line.split('\t');
    const place = { start: Number(offset), end: Number(offset) + pronoun.length };
    return isA === isB ? [] : { ...cutAt(text, place, [a, b]), answer: Number(isB === 'TRUE'), twins: id };
  });
}

interface Mention {
  /** Its sentence, and its first token there. */
  start: [number, number];
  end: [number, number];
  text: string;
  form: string;
  entity: string | null;
}

const FAMILIES = [/^(?:he|him|his)$/i, /^(?:she|her)$/i, /^(?:they|them|their)$/i];
const MOST = { sentencesBack: 2, tokensBack: 60, words: 3 };

const detokenized = (text: string): string =>
  text.replace(/ ?_ ?/g, ' ').replace(/ (?=[.,;:!?)”]|['’](?:s|d|ll|re|ve|m)\b|n['’]t\b)|(?<=[(“]) /g, '');

/** Its rivals are those nearby whom the book elsewhere calls by the same pronoun. */
function schemasOfBook({
  id,
  sentences,
  mentions,
}: {
  id: string;
  sentences: string[];
  mentions: Mention[];
}): Schema[] {
  const tokens = sentences.map((sentence) => sentence.split(' '));
  const placeOf = ([sentence, token]: readonly number[]): number => tokens.slice(0, sentence).flat().length + token;
  const words = tokens.flat();
  const named = mentions
    .filter(({ form, text }) => form !== 'PRON' && text.split(' ').length <= MOST.words)
    .map((mention) => ({ ...mention, place: placeOf(mention.start) }))
    .sort((a, b) => a.place - b.place);
  return FAMILIES.flatMap((family) => {
    const pronouns = mentions.filter(({ text, entity }) => entity && family.test(text));
    const entities = new Set(pronouns.map(({ entity }) => entity));
    return pronouns.flatMap(({ start, text: pronoun, entity }) => {
      const [at, first] = [placeOf(start), placeOf([Math.max(0, start[0] - MOST.sentencesBack), 0])];
      const from = Math.max(first, at - MOST.tokensBack);
      const near = named.filter(({ place, entity: own }) => place >= from && place < at - 1 && entities.has(own));
      const nearest = new Map(near.map((mention) => [mention.entity, detokenized(mention.text)]));
      const candidates = [...nearest.values()];
      if (nearest.size < 2 || !nearest.has(entity) || new Set(candidates).size < nearest.size) return [];
      const before = detokenized(`${words.slice(from, at).join(' ')} `);
      const after = detokenized(` ${tokens[start[0]].slice(start[1] + 1).join(' ')}`);
      return { before, pronoun, after, candidates, answer: [...nearest.keys()].indexOf(entity), twins: id };
    });
  });
}

export const litBank = async (): Promise<Schema[]> =>
  (await readDataJsonLines<Parameters<typeof schemasOfBook>[0]>('litbank/coref.jsonl.gz')).flatMap(schemasOfBook);

export interface Passage extends Problem {
  antecedent: string;
}

/** Model-written tickets, reviews and notes, a line each, with the [pronoun] and its {antecedent} marked. */
export async function writtenPassages(split: 'train' | 'test'): Promise<Passage[]> {
  const lines = await ownLines('pronouns', `${split}.txt`);
  return lines.map((line) => {
    const [before, pronoun, after] = line.replace(/[{}]/g, '').split(/[[\]]/);
    return { before, pronoun, after, candidates: [], antecedent: line.split(/[{}]/)[1] };
  });
}

/** Whether a phrase that was found in the text has the antecedent's last word for its own. */
export function namesAntecedent(phrase: string, { antecedent }: Passage): boolean {
  const lastWord = (text: string): string | undefined =>
    text
      .toLowerCase()
      .replace(/['’]s?$/, '')
      .split(' ')
      .at(-1);
  return lastWord(phrase) === lastWord(antecedent);
}
