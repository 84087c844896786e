import { type Facet, NO_TOPIC } from '../data.ts';
import { answersOf, BLANK, mainTopicOf, nameOfAnswer } from './given.ts';

export type Colour = readonly [red: number, green: number, blue: number];

/** One line of a legend. */
export interface Key {
  name: string;
  colour: Colour;
}

const fromHex = (hex: number): Colour => [hex >> 16, (hex >> 8) & 255, hex & 255];

const DISTINCT = [
  0x1f5f8b, 0xd98a2b, 0x2a8477, 0xc4452f, 0x7a5ca3, 0x5ba7d1, 0x8a9a3b, 0xc9699a, 0x8a6244, 0x3d4a5c, 0x6dbf9e,
].map(fromHex);
const SENTIMENTS = [0xc4452f, 0xb4bcc6, 0x2a8477].map(fromHex);
/** A scale's good end is unknown, so it runs from light to dark and not from red to green. */
const SCALE = [0xe6b94e, 0x4fa79b, 0x173f66].map(fromHex);
const WHITE = fromHex(0xffffff);
const INK = fromHex(0x1b2430);
const GREY = fromHex(0xa3abb6);
const PALE_GREY = fromHex(0xd3d8de);

function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (place: number): number => Math.round(from[place] + share * (to[place] - from[place]));
  return [channel(0), channel(1), channel(2)];
}

const TOPIC_COLOURS = [
  ...DISTINCT,
  ...DISTINCT.map((colour) => mix(colour, WHITE, 0.3)),
  ...DISTINCT.map((colour) => mix(colour, INK, 0.3)),
];

export const colourOfTopic = (topic: number): Colour =>
  topic === NO_TOPIC ? GREY : TOPIC_COLOURS[topic % TOPIC_COLOURS.length];

function paletteOf({ kind, values }: Facet): Colour[] {
  if (kind === 'sentiment') return SENTIMENTS;
  if (kind === 'category') return DISTINCT.slice(0, values.length);
  return values.map((_, place) => {
    const along = (2 * place) / (values.length - 1);
    return along < 1 ? mix(SCALE[0], SCALE[1], along) : mix(SCALE[1], SCALE[2], along - 1);
  });
}

export interface Colouring {
  facet?: Facet;
  /** Topics have none, since the list of topics is their legend. */
  keys: Key[];
  keyOf?(row: number): Key;
  colourOf(row: number): Colour;
}

export const BY_TOPIC: Colouring = { keys: [], colourOf: (row) => colourOfTopic(mainTopicOf(row)) };

/** A row with several answers has the colour of its first. */
export function byFacet(facet: Facet): Colouring {
  const named = paletteOf(facet).map((colour, answer) => ({ name: nameOfAnswer(facet, answer), colour }));
  const others = { name: '(others)', colour: GREY };
  const blank = { name: nameOfAnswer(facet, BLANK), colour: PALE_GREY };
  const keyOf = (row: number): Key => {
    const [answer] = answersOf(facet, row);
    return answer === BLANK ? blank : (named[answer] ?? others);
  };
  return { facet, keys: [...named, others, blank], keyOf, colourOf: (row) => keyOf(row).colour };
}
