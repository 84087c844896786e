// Finds the noun phrases that a pronoun could stand for.
import type { Tagger, Token } from '../../text/tagger.ts';
import type { Span } from './problem.ts';
import { lettersOf } from './word-classes.ts';

/** Antecedents are seldom further back than this. */
const REACH = { characters: 400, sentences: 3 };

/** Over the letters of word-classes.ts. A name that follows a verb stands alone, as in "gave Tom money". */
const NOUN_PHRASE = /(?<=V)P+(?:-P+)*|D?(?:[AN]-(?=[AN])|A)*(?:P+(?:-P+)*N*|N+(?:-N+)*)|I/g;

function nounPhrases(text: string, tokens: readonly Token[]): Span[] {
  const phrases = Array.from(lettersOf(tokens).matchAll(NOUN_PHRASE), ({ index, 0: letters }) => ({
    start: tokens[index].start,
    end: tokens[index + letters.length - 1].end,
  }));
  return phrases.flatMap((phrase, index) => {
    const previous = phrases[index - 1];
    const link = previous && text.slice(previous.end, phrase.start);
    // What is owned goes by its owner too: "Sam's drawing". A pair, "Ann and Bo", may be meant together.
    if (link && /^['’]s? $/.test(link)) return { start: previous.start, end: phrase.end };
    return link === ' and ' ? [phrase, { start: previous.start, end: phrase.end }] : phrase;
  });
}

/** The noun phrases before the pronoun, nearest first; with none, those after it, as in "When she left, Ann…". */
export function findMentions(text: string, pronoun: Span, tag: Tagger): string[] {
  const reach = Math.max(0, pronoun.start - REACH.characters);
  const offset = reach === 0 ? 0 : Math.min(pronoun.start, Math.max(reach, text.indexOf(' ', reach)));
  const nearby = text.slice(offset, pronoun.end + REACH.characters);
  const at = pronoun.start - offset;
  const all = tag(nearby);
  const sentence = all.find(({ end }) => end > at)?.sentence ?? 0;
  const tokens = all.filter((token) => token.sentence <= sentence && token.sentence >= sentence - REACH.sentences);
  const phrases = nounPhrases(nearby, tokens);
  const earlier = phrases.filter(({ end }) => end <= at).reverse();
  const chosen = earlier.length > 0 ? earlier : phrases.filter(({ start }) => start > at);
  const wordings = chosen.map(({ start, end }) => nearby.slice(start, end).replace(/\s+/g, ' '));
  // "A patch" is "the patch" when it is next spoken of.
  const things = wordings.map((wording) => wording.toLowerCase().replace(/^(?:an?|the) /, ''));
  return wordings.filter((_, index) => things.indexOf(things[index]) === index);
}
