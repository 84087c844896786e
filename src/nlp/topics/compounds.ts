// The tagger parts "top-up" and "top up" into their words, and neither half can stand in a heading.
import type { Token } from '../../text/tagger.ts';

const PARTICLE = /^(?:up|out|off|in|on)s?$/i;
/** Nouns that are often written with a space. */
const SPACED = new RegExp(
  `^(?:${[
    '(?:back|boot|check|clean|follow|mix|pick|pop|set|sign|start|top) ups?',
    '(?:call|check|log|opt|pay|sign|time) outs?',
    '(?:check|log|sign|walk) ins?',
    '(?:cut|drop) offs?',
    'add ons?',
  ].join('|')})$`,
  'i',
);

export interface Compound extends Token {
  /** Its words, less any particle, so that "top-up" counts with "topped up". */
  parts: string[];
}

const joined = (first: Compound, joint: string, last: Token): Compound => {
  const isParticle = PARTICLE.test(last.text);
  return {
    ...first,
    text: first.text + joint + last.text,
    end: last.end,
    pos: isParticle ? 'NOUN' : last.pos,
    parts: isParticle ? first.parts : [...first.parts, last.text],
  };
};

/** Every token, with those of a compound made one. */
export function withCompounds(tokens: readonly Token[]): Compound[] {
  const compounds: Compound[] = [];
  for (const token of tokens) {
    const [last, beforeLast] = [compounds.at(-1), compounds.at(-2)];
    const isHyphenated =
      last?.text === '-' &&
      beforeLast?.end === last.start &&
      last.end === token.start &&
      [beforeLast, token].every(({ kind }) => kind === 'word');
    if (isHyphenated) compounds.splice(-2, 2, joined(beforeLast, '-', token));
    else if (last && last.pos !== 'VERB' && SPACED.test(`${last.text} ${token.text}`))
      compounds.splice(-1, 1, joined(last, ' ', token));
    else compounds.push({ ...token, parts: [token.text] });
  }
  return compounds;
}
