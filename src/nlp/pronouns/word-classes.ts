// One letter for each token: Determiner, Adjective or number, Noun, Proper noun, Indefinite pronoun, Verb, hyphen, or a dot.
// The tagger mistakes many words that can be noun or verb, so English's rules of agreement correct it.
import type { Token } from '../../text/tagger.ts';
import { baseForms } from '../../text/wordnet/base-forms.ts';
import { sensesOf } from '../../text/wordnet/wordnet.ts';

const LETTER_BY_TAG: Record<string, string> = {
  DET: 'D',
  ADJ: 'A',
  NUM: 'A',
  NOUN: 'N',
  PROPN: 'P',
  VERB: 'V',
  AUX: 'V',
};
const OPENS_A_PHRASE = /^(?:the|an?|my|your|our|their)$/i;
/** After these, a singular noun can take a bare verb: "made the app crash". */
const TAKES_A_BARE_VERB = /^(?:make|let|see|hear|help|watch|do|can|could|will|would|should|must|may|might)$/;
const ADVERBS = /^(?:right|round|upstairs|downstairs|today|yesterday|tonight|tomorrow)$/;

const wordOf = (token?: Token): string => token?.text.toLowerCase() ?? '';
const isPlural = (token: Token): boolean => /[^su]s$/.test(token.text) && baseForms(wordOf(token), 'n').length > 0;
const canBeNoun = (token: Token): boolean => sensesOf(wordOf(token), 'n').length > 0 && !token.isStopWord;

function letterOf({ text, pos, kind }: Token, index: number, tokens: readonly Token[]): string {
  const [previous, next] = [tokens[index - 1], tokens[index + 1]];
  if (/^(?:my|your|his|her|its|our|their)$/i.test(text)) return 'D';
  if (/^(?:some|any|every)(?:one|body)$/i.test(text)) return 'I';
  if (text === '-') return previous?.end === tokens[index].start ? '-' : '.';
  if (kind === 'punctuation' || kind === 'symbol') return '.';
  const isMidSentence = previous?.sentence === tokens[index].sentence && previous.kind === 'word';
  if (isMidSentence && /^\p{Lu}\p{Ll}/u.test(text) && pos !== 'PRON' && pos !== 'DET') return 'P';
  if (OPENS_A_PHRASE.test(wordOf(previous)) && ['VERB', 'ADJ', 'ADV'].includes(pos))
    return pos === 'ADV' || ['NOUN', 'PROPN', 'ADJ'].includes(next?.pos) ? 'A' : 'N';
  // "Zoom worked", and "the seat covers came".
  if (pos === 'VERB' && next?.pos === 'VERB' && !next.text.endsWith('ing') && !/(?:ed|ing)$/.test(text))
    if (!isMidSentence || ['NOUN', 'DET'].includes(previous.pos) || wordOf(previous) === 'this') return 'N';
  const isPastTense =
    pos === 'NOUN' &&
    !text.endsWith('s') &&
    !text.endsWith('ing') &&
    baseForms(wordOf(tokens[index]), 'v').some((base) => base !== wordOf(tokens[index])) &&
    sensesOf(text, 'n').every(({ tagCount }) => tagCount === 0);
  if (isPastTense && previous?.pos !== 'DET') return 'V';
  return pos === 'NOUN' && ADVERBS.test(text) && previous?.pos === 'NOUN' ? '.' : (LETTER_BY_TAG[pos] ?? '.');
}

/** The letters from the last comma, conjunction or full stop up to a token. */
function clauseBefore(letters: readonly string[], tokens: readonly Token[], index: number): string {
  const start = tokens.slice(0, index).findLastIndex(({ pos, text }) => /CONJ/.test(pos) || /^[,.;:!?]$/.test(text));
  return letters.slice(start + 1, index).join('');
}

function corrected(letters: readonly string[], tokens: readonly Token[], index: number): string {
  const [token, previous, own, next] = [tokens[index], tokens[index - 1], letters[index], letters[index + 1] ?? '.'];
  // "Father-in-law", and "the stand-up".
  if (own === '.' && token.kind === 'word' && (next === '-' || letters[index - 1] === '-')) return 'N';
  const clause = clauseBefore(letters, tokens, index);
  // "A spare key".
  if (own === 'A' && /DA+$/.test(clause) && !/[ANP-]/.test(next) && canBeNoun(token)) return 'N';
  if (!/[NP]$/.test(clause)) return own;
  // "The printer jams", and "the subtitles lag": a subject needs its verb.
  const agrees = isPlural(previous) !== token.text.endsWith('s');
  const canBeVerb = (): boolean => sensesOf(wordOf(token), 'v').length + baseForms(wordOf(token), 'v').length > 0;
  const goesOn = index + 1 < tokens.length && tokens[index + 1].kind !== 'punctuation';
  if (own === 'N' && agrees && goesOn && next !== 'V' && !clause.includes('V') && canBeVerb()) return 'V';
  // "A parking fine", and "the config file": a singular noun takes no bare verb.
  const phrase = clause.match(/D[AN]*N$/)?.[0];
  const mayTakeVerb = phrase && TAKES_A_BARE_VERB.test(tokens[index - phrase.length - 1]?.lemma ?? '');
  if (
    mayTakeVerb &&
    own === 'N' &&
    phrase.startsWith('DN') &&
    tokens[index - phrase.length].lemma === 'the' &&
    !/[NV]/.test(next) &&
    canBeVerb()
  )
    return 'V';
  const isCompound = phrase && !isPlural(previous) && !mayTakeVerb;
  const isBare =
    token.kind === 'word' && token.pos !== 'ADP' && !/(?:ed|ing)$/.test(token.text) && !ADVERBS.test(token.text);
  const isItsVerb = own === 'V' && !clause.includes('V') && next !== 'V';
  return isCompound && isBare && !isItsVerb && token.lemma === wordOf(token) && canBeNoun(token) ? 'N' : own;
}

export function lettersOf(tokens: readonly Token[]): string {
  const letters = tokens.map(letterOf);
  for (const index of letters.keys()) letters[index] = corrected(letters, tokens, index);
  return letters.join('');
}
