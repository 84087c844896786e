// What is seen of a guess: its words, what stands round them, and how near they are. Their weights are learnt.
import { type Option, plainOption } from '../../../ml/choice-model.ts';
import type { Learnt } from '../learning/learn.ts';
import { fineShapeOf } from '../learning/shapes.ts';
import { wordsIn } from '../mentions/names.ts';
import { isContent, overlap, type Piece } from '../pieces.ts';
import { isRowNoun } from '../vocabulary.ts';
import { nearnessOf } from './likeness.ts';
import { type MeasuredMatch, mentionOf } from './matches.ts';
import { columnOf, keyOf, type Target } from './targets.ts';

/** Cosines are small numbers, so their weights would else be slow to learn. */
const COSINE_SCALE = 10;
const OPENS_FREE_TEXT = /^(?:about|mention|search|into|call|rename|name|title)/;

export interface Scene {
  /** The request's words, with the mentions that the finders made. */
  pieces: readonly Piece[];
  file: string;
  targets: readonly Target[];
  matches: readonly MeasuredMatch[];
  learnt: Learnt;
}

const holding = (signs: Record<string, boolean>): string[] => Object.keys(signs).filter((sign) => signs[sign]);
const sizeOf = ({ stems }: Target): string => `name of ${Math.min(stems.length, 5)}`;

function signsOfWords({ text }: Piece, { file, targets, learnt }: Scene): string[] {
  const words = text.split(' ');
  const isIn = (names: readonly string[], word: string): boolean => names.map(learnt.stem).includes(learnt.stem(word));
  const headers = targets.filter(({ value, telling }) => !value && isIn(telling, words[0]));
  return [
    words.every(learnt.isEveryday) ? 'everyday' : words.every(learnt.isKnown) ? 'known' : 'unknown',
    `${Math.min(words.length, 3)} words`,
    `in ${Math.min(headers.length, 3)} headers`,
    ...words.map((word) => `is ${learnt.stem(word)}`),
    ...(/(?:ed|ing|est)$/.exec(text) ?? []).map((ending) => `ends in ${ending}`),
    ...holding({
      'names the rows': words.some(isRowNoun),
      'names the file': words.some((word) => isIn(wordsIn(file.replaceAll('.', ' ')), word)),
      'has a digit': /\d/.test(text),
    }),
  ];
}

function signsOfPlace(mention: Piece, { pieces, learnt }: Scene): string[] {
  const before = pieces.filter(({ end }) => end <= mention.start);
  const after = pieces.filter(({ start }) => start >= mention.end);
  const shape = (piece?: Piece): string => (piece ? fineShapeOf(piece) : 'nothing');
  const isOwn = (piece?: Piece): boolean => piece !== undefined && columnOf(piece) === columnOf(mention);
  const isRare = (piece?: Piece): boolean => piece !== undefined && isContent(piece) && !learnt.isEveryday(piece.text);
  return [
    `after ${shape(before.at(-1))}`,
    `led by ${shape(before.findLast(({ text }) => !/^(?:the|an?|our|their)$/.test(text)))}`,
    `after ${shape(before.at(-2))} ${shape(before.at(-1))}`,
    `before ${shape(after[0])}`,
    ...[...before, ...after].filter(isOwn).map(({ kind }) => `its ${kind} is named too`),
    ...holding({
      'rare word at side 0': isRare(before.at(-1)),
      'rare word at side 1': isRare(after[0]),
      'beside its column': isOwn(before.at(-1)) || isOwn(after[0]),
      'in free text': before.some(({ text }) => OPENS_FREE_TEXT.test(text)),
    }),
  ];
}

/** The other matches that want the same words. */
function signsOfRivals(match: MeasuredMatch, { matches }: Scene): string[] {
  const rivals = matches.filter((other) => other !== match && other.words.some((word) => match.words.includes(word)));
  const nearer = rivals.filter((rival) => nearnessOf(rival.likeness) > nearnessOf(match.likeness));
  const sortOf = (rival: MeasuredMatch): string =>
    `rival ${rival.how} ${mentionOf(rival).kind} of ${Math.sign(rival.words.length - match.words.length)}`;
  return [
    `${Math.min(nearer.length, 3)} nearer`,
    ...rivals.filter((rival) => rival.how !== 'meaning' || nearer.includes(rival)).map(sortOf),
  ];
}

/** Each sign has a weight for every one of `sorts`, the sorts of guess that this one belongs to. */
function optionOf(sorts: readonly string[], signs: readonly string[], amounts: [string, number][] = []): Option {
  const all = [...['always', ...signs].map((sign) => [sign, 1] as const), ...amounts];
  return plainOption(new Map(all.flatMap(([sign, amount]) => sorts.map((sort) => [`${sign} | ${sort}`, amount]))));
}

export function describeMatch(match: MeasuredMatch, scene: Scene): Option {
  const { words, targets, how, likeness } = match;
  const mention = mentionOf(match);
  const replaced = scene.pieces.filter((piece) => piece.kind !== 'word' && overlap(piece, mention));
  const signs = [
    ...signsOfWords(mention, scene),
    ...signsOfPlace(mention, scene),
    ...signsOfRivals(match, scene),
    ...replaced.map((piece) => `replaces ${fineShapeOf(piece)}${keyOf(piece) === keyOf(mention) ? ' alike' : ''}`),
    `${Math.min(targets.length, 3)} targets`,
    sizeOf(targets[0]),
    ...holding({ 'opens the name': targets[0].stems[0] === scene.learnt.stem(words[0].text) }),
    `nearness ${Math.round(COSINE_SCALE * nearnessOf(likeness))}`,
  ];
  const cosines = Object.entries(likeness).map(([name, cosine]): [string, number] => [name, COSINE_SCALE * cosine]);
  return optionOf(['any', `${how} ${mention.kind}`, fineShapeOf(mention)], signs, cosines);
}

export const describeUndoing = (found: Piece, target: Target, scene: Scene): Option =>
  optionOf(
    ['plain', 'plain word', `plain ${fineShapeOf(found)}`],
    [...signsOfWords(found, scene), ...signsOfPlace(found, scene), sizeOf(target)],
  );
