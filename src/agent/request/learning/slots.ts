// Which words of a request give which argument: a tagger for each job.
import { Random } from '../../../ml/random.ts';
import { fitTagger, type Items, type Tagger, tagSequence } from '../../../ml/sequence-tagger.ts';
import { FUNCTION_WORDS } from '../../../text/stop-words.ts';
import type { Piece, Slot } from '../pieces.ts';
import type { Example } from './examples.ts';
import { fineShapeOf, RARE } from './shapes.ts';

const OUTSIDE = '';
/** A tag is one of these, and then its slot. */
const [OPENS, GOES_ON] = ['+', '-'];
const VARIANTS = 5;
/** A subject or a name may hold a word that the file also has as a value or a column, as "app crashes" may. */
const STAND_INS = ['<value>', '<category-column>', '<text-column>', '<rated>', '<kind>', RARE, RARE];
const CHANCE = { standIn: 0.12, rareOutside: 0.06 };

type IsCommon = (word: string) => boolean;

interface Token {
  shape: string;
  tag: string;
}

const tokenOf = (piece: Piece, isCommon: IsCommon): string =>
  piece.kind === 'word' && /[\p{L}\p{N}]/u.test(piece.text) && !isCommon(piece.text) ? RARE : fineShapeOf(piece);

function classOf(shape: string): string {
  if (FUNCTION_WORDS.has(shape)) return 'function';
  return /^\p{L}/u.test(shape) ? 'common' : shape;
}

function featuresOf(shapes: readonly string[]): Items {
  const at = (place: number): string => shapes[place] ?? (place < 0 ? '^' : '$');
  return shapes.map((shape, place) => {
    const [before, next, sort] = [at(place - 1), at(place + 1), classOf(shape)];
    const lead = shapes.slice(0, place).findLast((each) => !each.startsWith('<')) ?? '^';
    const earlier = [...new Set(shapes.slice(0, place))];
    return [
      'bias',
      `is ${shape}`,
      `sort ${sort}`,
      `before ${before}`,
      `next ${next}`,
      `two before ${at(place - 2)}`,
      `two after ${at(place + 2)}`,
      `pair before ${before} ${shape}`,
      `pair next ${shape} ${next}`,
      `lead ${lead} ${sort}`,
      `both before ${at(place - 2)} ${before}`,
      `both next ${next} ${at(place + 2)}`,
      `sorts ${classOf(before)} ${sort} ${classOf(next)}`,
      `nth ${shapes.slice(0, place).filter((each) => each === shape).length} ${sort}`,
      // What a number or a mention is for may be said anywhere in the request.
      ...(shape.startsWith('<') && shape !== RARE ? shapes.map((each) => `with ${each} ${shape}`) : []),
      ...earlier.map((each) => `after ${each}`),
    ];
  });
}

const keyOf = ({ name, value }: Slot): string => (value === undefined ? name : `${name}=${value}`);
const isFreeText = ({ value, pieces }: Slot): boolean =>
  value === undefined && pieces.some(({ kind }) => kind === 'word');

/** The example, and with `random`, a variant of it: other examples' free texts, and some words unknown. */
function tokensOf({ pieces, slots }: Example, others: readonly Slot[], isCommon: IsCommon, random?: Random): Token[] {
  return pieces.flatMap((piece): Token[] => {
    const slot = slots.find((each) => each.pieces.includes(piece));
    if (!slot) {
      const isHidden =
        random && piece.kind === 'word' && classOf(piece.text) === 'common' && random.next() < CHANCE.rareOutside;
      return [{ shape: isHidden ? RARE : tokenOf(piece, isCommon), tag: OUTSIDE }];
    }
    if (piece !== slot.pieces[0]) return [];
    const alike =
      random && isFreeText(slot) ? others.filter((other) => other.name === slot.name && isFreeText(other)) : [];
    const filling = random && alike.length > 0 ? alike[random.below(alike.length)] : slot;
    return filling.pieces.map((each, place) => {
      const standsIn = random && filling !== slot && !FUNCTION_WORDS.has(each.text) && random.next() < CHANCE.standIn;
      return {
        shape: standsIn ? STAND_INS[random.below(STAND_INS.length)] : tokenOf(each, isCommon),
        tag: (place === 0 ? OPENS : GOES_ON) + keyOf(slot),
      };
    });
  });
}

export function fitSlots(examples: readonly Example[], isCommon: IsCommon): Tagger {
  const random = new Random(0);
  const all = examples.flatMap(({ slots }) => slots);
  const variants = examples.flatMap((example) => [
    tokensOf(example, all, isCommon),
    ...Array.from({ length: all.some(isFreeText) ? VARIANTS : 1 }, () => tokensOf(example, all, isCommon, random)),
  ]);
  const sequences = variants.map((tokens) => ({
    items: featuresOf(tokens.map(({ shape }) => shape)),
    tags: tokens.map(({ tag }) => tag),
  }));
  return fitTagger(sequences, OUTSIDE);
}

export function findSlots(tagger: Tagger, pieces: readonly Piece[], isCommon: IsCommon): Slot[] {
  const tags = tagSequence(tagger, featuresOf(pieces.map((piece) => tokenOf(piece, isCommon))));
  const slots: Slot[] = [];
  for (const [place, tag] of tags.entries()) {
    if (tag === OUTSIDE) continue;
    const [, name, value] = tag.match(/^.(\w+)(?:=(.*))?$/) ?? [];
    if (tag.startsWith(GOES_ON) && tags[place - 1]?.slice(1) === tag.slice(1))
      slots[slots.length - 1].pieces.push(pieces[place]);
    else slots.push({ name, value, pieces: [pieces[place]] });
  }
  return slots;
}
