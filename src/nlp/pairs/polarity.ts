// Words that turn a meaning round, which embeddings barely register.
import { wordSet } from '../../text/words.ts';

export const NEGATIONS = wordSet(`
  not n't no never none nothing nobody nowhere neither nor cannot without unable
  cant dont doesnt didnt isnt arent wasnt werent wont wouldnt couldnt shouldnt hasnt havent hadnt`);

/** The commonest in other languages, for texts that are not English. */
export const FOREIGN_NEGATIONS = wordSet(`
  no non não nao nunca jamás jamais sin sem sans senza mai pas nicht kein keine keinen keinem keiner nie niemals ohne
  niet geen nooit ikke inte ej ei nu nem değil tidak không не нет ні δεν لا لم ليس לא नहीं 안 못`);
export const UNSPACED_NEGATION = /[不没沒未无無]|ない|ません|않|없|ไม่/gu;

/** "It fails" says what "it does not work" says, so one of these may stand for the other text's "not". */
export const IMPLIED_NEGATIONS = wordSet(`
  fail failure break broken stop refuse reject decline deny miss missing lack lose forget avoid prevent stuck wait
  pending wrong incorrect invalid impossible unavailable trouble problem issue error crash down dead empty hardly`);

const OPPOSITE_PAIRS = `
  enable disable, increase decrease, increase reduce, raise lower, add remove, add delete, create delete, open close,
  start stop, start end, begin end, buy sell, import export, upload download, login logout, in out, on off, up down,
  before after, above below, over under, more less, more fewer, most least, high low, higher lower, highest lowest,
  good bad, better worse, best worst, love hate, like hate, win lose, gain lose, rise fall, fast slow, hot cold,
  big small, large small, long short, old new, early late, first last, left right, right wrong, true false, easy hard,
  easy difficult, cheap expensive, send receive, deposit withdraw, accept reject, accept decline, approve reject,
  approve decline, allow block, allow deny, show hide, pass fail, succeed fail, success failure, push pull, dark light,
  maximum minimum, max min, public private, positive negative, include exclude, encrypt decrypt, encode decode,
  upgrade downgrade, input output, inside outside, man woman, male female, boy girl, pro con, always never`;

const OPPOSITES = new Map<string, string[]>();
for (const pair of OPPOSITE_PAIRS.split(',')) {
  const words = pair.trim().split(' ');
  for (const [side, word] of words.entries()) OPPOSITES.set(word, [...(OPPOSITES.get(word) ?? []), words[1 - side]]);
}

const isPrefixed = (word: string, base: string): boolean =>
  base.length > 3 && word.endsWith(base) && /^(?:un|dis|de|non-?|in|im|il|ir)$/.test(word.slice(0, -base.length));

export const areOpposites = (a: string, b: string): boolean =>
  OPPOSITES.get(a)?.includes(b) || isPrefixed(a, b) || isPrefixed(b, a);
