// Pronoun problems with two candidates each.
import { decodeXML } from 'entities';
import { choosePlace, cutAt, occurrences, PRONOUNS, type Problem } from '../../src/nlp/pronouns/problem.ts';
import { lowerCaseWords } from '../../src/text/words.ts';
import type { Split } from './collections.ts';
import { readDataJsonLines, readDataText } from './files.ts';

export interface Schema extends Problem {
  /** The right candidate's index. */
  answer: number;
  /** Shared by sentences that differ in a word or two, which must stay in one fold. */
  twins: string;
}

const twinsByCandidates = (candidates: readonly string[]): string => candidates.toSorted().join('|').toLowerCase();

export async function wsc285(): Promise<Schema[]> {
  const xml = await readDataText('wsc/WSCollection.xml');
  return xml
    .split('<schema>')
    .slice(1)
    .map((schema) => {
      const all = (name: string): string[] =>
        Array.from(schema.matchAll(new RegExp(`<${name}>([^<]*)</${name}>`, 'g')), ([, text]) =>
          decodeXML(text).replace(/\s+/g, ' ').trim(),
        );
      const [candidates, after] = [all('answer'), all('txt2')[0]];
      return {
        before: `${all('txt1')[0]} `,
        pronoun: all('pron')[0],
        after: /^[.,;!?]/.test(after) ? after : ` ${after}`,
        candidates,
        answer: all('correctAnswer')[0].startsWith('A') ? 0 : 1,
        twins: twinsByCandidates(candidates),
      };
    });
}

/** The Definite Pronoun Resolution set. It does not say which of two equal pronouns is meant. */
export async function dpr(split: Split): Promise<Schema[]> {
  const blocks = (await readDataText(`dpr/${split}.c.txt`)).trim().split(/\r?\n\r?\n/);
  return blocks.map((block) => {
    const [text, pronoun, list, answer] = block.split('\n').map((line) => line.trim());
    const candidates = list.split(',').map((candidate) => candidate.trim());
    const place = choosePlace(text, occurrences(text, pronoun), candidates);
    if (!place || !candidates.includes(answer)) throw new Error(`Cannot read the DPR problem "${text}"`);
    return {
      ...cutAt(text, place, candidates),
      answer: candidates.indexOf(answer),
      twins: twinsByCandidates(candidates),
    };
  });
}

/** Its sentences have a blank in place of a pronoun. */
export async function winoGrande(split: 'train_l' | 'dev'): Promise<Schema[]> {
  const rows = await readDataJsonLines<Record<string, string>>(`winogrande/${split}.jsonl`);
  return rows.map(({ qID, sentence, option1, option2, answer }) => {
    const start = sentence.indexOf('_');
    return {
      ...cutAt(sentence, { start, end: start + 1 }, [option1, option2]),
      answer: Number(answer) - 1,
      twins: qID.replace(/-\d$/, ''),
    };
  });
}

export interface GenderSchema extends Schema {
  /** Whether the answer is the one that the occupation's majority gender suggests. Undefined for "they". */
  stereotyped?: boolean;
}

async function readTsv(name: string): Promise<string[][]> {
  const lines = (await readDataText(`winogender/${name}.tsv`)).trim().split('\n');
  return lines.slice(1).map((line) => line.trim().split('\t'));
}

export async function winoGender(): Promise<GenderSchema[]> {
  const isMostlyFemale = new Map(
    (await readTsv('occupations-stats')).map(([job, , share]) => [job, Number(share) > 50]),
  );
  return (await readTsv('all_sentences')).map(([id, text]) => {
    const [job, other, answer, gender] = id.split('.');
    const candidates = [`the ${job}`, other === 'someone' ? other : `the ${other}`];
    const place = choosePlace(
      text,
      [...PRONOUNS].filter((word) => !word.startsWith('it')).flatMap((word) => occurrences(text, word)),
      [],
    );
    if (!place) throw new Error(`No pronoun in "${text}"`);
    const fitsJob = isMostlyFemale.get(job) === (gender === 'female');
    return {
      ...cutAt(text, place, candidates),
      answer: Number(answer),
      twins: job,
      stereotyped: gender === 'neutral' ? undefined : fitsJob === (answer === '0'),
    };
  });
}

/** The text with its pronoun in brackets, as resolve_pronoun takes it. */
export const markedText = ({ before, pronoun, after }: Problem): string => `${before}[${pronoun}]${after}`;

/** Whether a phrase that was found in the text is the right candidate: it ends in one of that candidate's own words. */
export function namesAnswer(phrase: string, { candidates, answer }: Schema): boolean {
  const wordsOf = (text: string): string[] => lowerCaseWords(text.replace(/['’]s\b/g, ''));
  const [right, wrong] = [candidates[answer], candidates[1 - answer]].map(wordsOf);
  const head = wordsOf(phrase).at(-1) ?? '';
  return right.join() === wordsOf(phrase).join() || (right.includes(head) && !wrong.includes(head));
}
